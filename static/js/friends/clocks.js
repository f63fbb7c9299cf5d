// Keeps the strip of running clocks current, on every page.
import { countDown } from "./timer.js";

const POLL_MS = 3000;
// Asking is also what keeps a Live seek up, so a hidden tab goes on with that.
const HIDDEN_MS = 20_000;
const strip = document.getElementById("clocks");
let timer;

const wording = (clocks) =>
  [...clocks.querySelectorAll("a")].map((a) => a.href + a.firstElementChild.textContent);

/** The links stay unless their words have changed, or a press on one could be lost. */
function show(fresh) {
  for (const name of ["data-may-change", "data-seeking"]) {
    strip.toggleAttribute(name, fresh.hasAttribute(name));
  }
  const times = [...fresh.querySelectorAll("time")];
  if (String(wording(fresh)) === String(wording(strip))) {
    for (const time of strip.querySelectorAll("time")) time.replaceWith(times.shift());
  } else {
    strip.replaceChildren(...fresh.children);
  }
  startTimers();
}

async function ask() {
  if (document.hidden && !("seeking" in strip.dataset)) return;
  // After a failure the strip stays as it is, and the next round tries again.
  const html = await fetch(strip.dataset.address)
    .then((response) => response.ok && response.text())
    .catch(() => "");
  if (html) show(new DOMParser().parseFromString(html, "text/html").getElementById("clocks"));
  plan();
}

function startTimers() {
  for (const time of strip.querySelectorAll("time")) countDown(time);
}

function plan() {
  clearTimeout(timer);
  if ("mayChange" in strip.dataset) timer = setTimeout(ask, document.hidden ? HIDDEN_MS : POLL_MS);
}

// A game may have begun in another tab.
document.addEventListener("visibilitychange", ask);
document.body.addEventListener("notices", ask);
startTimers();
plan();
