// Tells a screen reader what changed: everything marked data-say, with cards by name.

const announcer = document.getElementById("announcer");

function spoken(element) {
  const copy = element.cloneNode(true);
  for (const card of copy.querySelectorAll("[role=img]")) card.textContent = card.ariaLabel;
  return copy.textContent
    .replace(/\s+/g, " ")
    .trim()
    .replace(/[^.!?]$/, "$&.");
}

export function say(text) {
  // A new node is announced even when it says the same as the last.
  announcer.replaceChildren(Object.assign(document.createElement("p"), { textContent: text }));
}

const isShown = (line) => getComputedStyle(line).visibility === "visible";

let said = new Set();
let lines = [];

/** One answer may change several parts, and they are said together. */
function note({ target }) {
  if (lines.length === 0) queueMicrotask(sayLines);
  lines.push(...[...target.querySelectorAll("[data-say]")].filter(isShown));
}

function sayLines() {
  const texts = new Map(lines.map((line) => [spoken(line), line.dataset.say === "once"]));
  lines = [];
  if (texts.size === 0) return;
  const fresh = [...texts].filter(([text, isOnce]) => !(isOnce && said.has(text)));
  said = new Set(texts.keys());
  if (fresh.length) say(fresh.map(([text]) => text).join(" "));
}

document.addEventListener("htmx:afterSwap", note);
