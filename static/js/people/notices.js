// Keeps the bell's count and the tab's title current, and shows a new notice.
import { csrfToken } from "../forms.js";
import { isCovered, onCoverChange, retitle } from "../intermission/cover.js";
import { play } from "../sound.js";
import { untilSilent, updates } from "../updates.js";

const SHOWN_MS = 8000;
// For a page that has no stream. A hidden one gives up after an hour, and leaves it to push.
const POLL_MS = 10_000;
const HIDDEN_POLLS_APART = 6;
const HIDDEN_POLLS = 360;

const bell = document.getElementById("bell");
const toast = document.getElementById("toast");
let hiding;
let polls = 0;

function showCount(unread) {
  bell.dataset.notices = bell.querySelector("b").textContent = unread;
  retitle((title) => (unread ? `(${unread}) ` : "") + title.replace(/^\(\d+\) /, ""));
}

function show({ text, address }) {
  const isAtTable = document.body.classList.contains("at-table");
  const line = document.createElement(isAtTable ? "span" : "a");
  toast.replaceChildren(Object.assign(line, { textContent: text, href: address }));
  play("turn");
  clearTimeout(hiding);
  hiding = setTimeout(() => toast.replaceChildren(), SHOWN_MS);
  document.body.dispatchEvent(new Event("told"));
}

async function check() {
  const sight = isCovered() ? "covered" : document.visibilityState;
  const fields = { sight, beside: bell.dataset.beside, csrfmiddlewaretoken: csrfToken() };
  // After a failure the count stays as it is, until the next update or poll.
  const answer = await fetch(bell.dataset.check, {
    method: "POST",
    body: new URLSearchParams(fields),
  })
    .then((response) => response.ok && response.json())
    .catch(() => null);
  if (!answer) return;
  const hasChanged = answer.unread !== Number(bell.dataset.notices);
  showCount(answer.unread);
  if (answer.untold.length) show(answer.untold[0]);
  if (answer.untold.length || hasChanged) document.body.dispatchEvent(new Event("notices"));
}

function poll() {
  polls = document.hidden ? polls + 1 : 0;
  if (untilSilent() < 0 && polls % HIDDEN_POLLS_APART === 0 && polls <= HIDDEN_POLLS) check();
}

if (bell?.dataset.check) {
  showCount(Number(bell.dataset.notices));
  updates.addEventListener("notices", check);
  document.addEventListener("visibilitychange", () => document.hidden || check());
  onCoverChange((covered) => covered || check());
  setInterval(poll, POLL_MS);
}
