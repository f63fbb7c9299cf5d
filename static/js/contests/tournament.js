// Keeps a tournament's page current. The server sends the part again only if it has changed.
import { countDown } from "../friends/timer.js";
import { untilSilent, updates } from "../updates.js";

// Asking also tells the referee that the site can still be reached.
const HEARD_MS = 15_000;
const SILENT_MS = 3000;
// A room full of pages hears of a result together, and must not ask together.
const SPREAD_MS = { tournament: 1500, watched: 200 };
const REST_MS = 800;

const region = document.getElementById("updating");
const announcer = document.getElementById("announcer");
let timer;
let dueAt = Infinity;
let isAsking = false;

function askIn(wait) {
  if (Date.now() + wait >= dueAt) return;
  clearTimeout(timer);
  dueAt = Date.now() + wait;
  timer = setTimeout(ask, wait);
}

/** A keyboard that is up, or a press half made, would be lost with its element. */
const isInUse = () =>
  region.querySelector(":is(a, button, summary):active") ||
  [...region.querySelectorAll("input[type=number]")].some((it) => it === document.activeElement);

const headline = () => region.querySelector(".next-step h2, .caption")?.textContent.trim();
const startTimer = () => countDown(region.querySelector("[data-seconds]"), () => askIn(500));

/** Swaps the part, and keeps the reader's place in it: focus, folds, typing and scrolling. */
function show(html) {
  const [before, focused] = [headline(), document.activeElement.id];
  const kept = [...region.querySelectorAll("details, input[type=number], [role=region]")];
  const scrolls = kept.map((old) => old.scrollLeft);
  region.innerHTML = html;
  for (const [index, { id, open, value }] of kept.entries()) {
    const fresh = document.getElementById(id);
    if (fresh) Object.assign(fresh, { open, value, scrollLeft: scrolls[index] });
  }
  document.getElementById(focused)?.focus({ preventScroll: true });
  if (headline() !== before) announcer.textContent = headline();
  startTimer();
}

async function fetchPart() {
  const address = new URL(location);
  address.searchParams.set("seen", region.firstElementChild.dataset.version);
  const options = { headers: { "HX-Request": "true" }, signal: AbortSignal.timeout(HEARD_MS) };
  const response = await fetch(address, options);
  return response.status === 200 && response.text();
}

async function ask() {
  dueAt = Infinity;
  if (document.hidden) return;
  if (isAsking) return askIn(REST_MS);
  isAsking = true;
  // After a failure the page stays as it is, and the next round tries again.
  const html = await fetchPart().catch(() => "");
  const isHeld = html && isInUse();
  if (html && !isHeld) show(html);
  askIn(html === "" || isHeld || untilSilent() < 0 ? SILENT_MS : HEARD_MS);
  setTimeout(() => {
    isAsking = false;
  }, REST_MS);
}

for (const [topic, spread] of Object.entries(SPREAD_MS)) {
  updates.addEventListener(topic, () => askIn(Math.random() * spread));
}
document.addEventListener("visibilitychange", () => askIn(0));
// Back may bring the page out of the browser's memory, as it was.
addEventListener("pageshow", (event) => event.persisted && askIn(0));
startTimer();
askIn(SILENT_MS);
