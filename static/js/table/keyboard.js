// Keeps the focus on the next thing to do, and moves it along your cards.
import { onCoverChange } from "../intermission/cover.js";
import { isForTheCards, isShortcut } from "../keys.js";
import { say } from "../speech.js";

const NEXT_THING = [
  ".is-hinted:enabled",
  "[data-action=continue]",
  ".slot:enabled",
  ".stock:enabled",
  ".pile:enabled",
];
const STEPS = { ArrowLeft: -1, ArrowRight: 1 };

const inTable = (selector) => [...document.querySelectorAll(`#table ${selector}`)];

function focusNextThing() {
  if (document.activeElement !== document.body) return;
  // The last card is the highest loose one, and so the likeliest discard.
  NEXT_THING.map((selector) => inTable(selector).at(-1))
    .find(Boolean)
    ?.focus({ preventScroll: true });
}

function moveFocus(step) {
  const moves = inTable("button[name=move]:enabled");
  const index = moves.indexOf(document.activeElement);
  moves.at(index < 0 ? Math.min(step, 0) : (index + step) % moves.length)?.focus();
}

function readCards() {
  const names = inTable(".slot").map(
    (slot) =>
      slot.querySelector(".card").ariaLabel +
      (slot.matches(".ends-group") ? `: ${slot.matches(".melded") ? "a meld" : "loose"}.` : ","),
  );
  if (names.length) say(`${names.join(" ")} ${inTable(".count")[0].textContent}.`);
}

document.addEventListener("keydown", (event) => {
  // A held Enter would play one move after another.
  if (event.repeat && event.key === "Enter") event.preventDefault();
  else if (event.key in STEPS && isForTheCards(event)) moveFocus(STEPS[event.key]);
  else if (isShortcut(event) && event.key.toLowerCase() === "r") readCards();
});

document.addEventListener("htmx:afterSettle", ({ target }) => {
  if (target.id === "table") focusNextThing();
});
onCoverChange((covered) => covered || focusNextThing());
