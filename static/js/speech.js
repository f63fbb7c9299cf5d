// Tells a screen reader what changed: everything marked data-say, with cards by name.

const announcer = document.getElementById("announcer");

function spoken(element) {
  const copy = element.cloneNode(true);
  for (const card of copy.querySelectorAll("[role=img]")) card.textContent = card.ariaLabel;
  return copy.textContent.replace(/\s+/g, " ").trim().replace(/\.?$/, ".");
}

export function say(text) {
  // A new node is announced even when it says the same as the last.
  announcer.replaceChildren(Object.assign(document.createElement("p"), { textContent: text }));
}

let said = new Set();

document.addEventListener("htmx:afterSwap", ({ target }) => {
  const lines = [...target.querySelectorAll("[data-say]")].map((line) => [line, spoken(line)]);
  if (!lines.length) return;
  const fresh = lines.filter(([line, text]) => line.dataset.say !== "once" || !said.has(text));
  said = new Set(lines.map(([, text]) => text));
  say(fresh.map(([, text]) => text).join(" "));
});
