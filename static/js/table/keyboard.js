// Keeps the focus on the next thing to do, and moves it, or the card that has it, along your hand.
import { onCoverChange } from "../intermission/cover.js";
import { isForTheCards, isShortcut } from "../keys.js";
import { say } from "../speech.js";
import { cardIn, layOut, moved, nameOf, sliding, slots } from "./hand.js";
import { keepOrder } from "./own-order.js";

const NEXT_THING = [
  ".is-hinted:enabled",
  "[data-action=continue]",
  ".is-gin",
  ".slot[name=move]",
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
  const stops = inTable(":is(button[name=move]:enabled, .slot:not(.is-dimmed))");
  const index = stops.indexOf(document.activeElement);
  stops.at(index < 0 ? Math.min(step, 0) : (index + step) % stops.length)?.focus();
}

function moveCard(step) {
  const slot = document.activeElement;
  if (!slots().includes(slot)) return slots().at(-1)?.focus();
  const index = slots().indexOf(slot) + step;
  if (!slots()[index]) return;
  const passed = cardIn(slots()[index]).ariaLabel;
  sliding(() => layOut(moved(nameOf(slot), index)));
  keepOrder();
  const side = step < 0 ? "before" : "after";
  say(`${cardIn(slot).ariaLabel}: ${index + 1} of ${slots().length}, ${side} the ${passed}.`);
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
  else if (event.key in STEPS && isForTheCards(event)) {
    (event.shiftKey ? moveCard : moveFocus)(STEPS[event.key]);
  } else if (isShortcut(event) && event.key.toLowerCase() === "r") readCards();
});

document.addEventListener("htmx:afterSettle", ({ target }) => {
  if (target.id === "table") focusNextThing();
});
onCoverChange((covered) => covered || focusNextThing());
