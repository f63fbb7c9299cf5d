// Keeps the focus on the next thing to do, and moves it along your hand.
import { onCoverChange } from "../intermission/cover.js";
import { isForTheCards, isShortcut } from "../keys.js";
import { say } from "../speech.js";
import { cardIn, slots } from "./hand.js";

const NEXT_THING = [
  ".is-hinted:enabled",
  "[data-action=continue]",
  ".is-gin",
  ".slot[name=move]",
  ".stock:enabled",
  ".pile:enabled",
];
export const STEPS = { ArrowLeft: -1, ArrowRight: 1 };

const inTable = (selector) => [...document.querySelectorAll(`#table ${selector}`)];

function focusNextThing() {
  if (document.activeElement !== document.body) return;
  // The last card is the highest loose one, and so the likeliest discard.
  NEXT_THING.map((selector) => inTable(selector).at(-1))
    .find(Boolean)
    ?.focus({ preventScroll: true });
}

function moveFocus(step) {
  const stops = inTable(":is(button[name=move]:enabled, .slot:not(.is-dimmed))");
  const index = stops.indexOf(document.activeElement);
  stops.at(index < 0 ? Math.min(step, 0) : (index + step) % stops.length)?.focus();
}

function readCards() {
  const names = slots().map(
    (slot) =>
      cardIn(slot).ariaLabel +
      (slot.matches(".ends-group") ? `: ${slot.matches(".melded") ? "a meld" : "loose"}.` : ","),
  );
  if (names.length) say(`${names.join(" ")} ${inTable(".adds-up")[0].textContent}.`);
}

document.addEventListener("keydown", (event) => {
  // A held key would play one move after another.
  if (event.repeat && ["Enter", " "].includes(event.key)) event.preventDefault();
  else if (event.key in STEPS && !event.shiftKey && isForTheCards(event)) {
    moveFocus(STEPS[event.key]);
  } else if (isShortcut(event) && event.key.toLowerCase() === "r") readCards();
});

document.addEventListener("htmx:afterSettle", ({ target }) => {
  if (target.id === "table") focusNextThing();
});
onCoverChange((covered) => covered || focusNextThing());
