// Your cards as they lie in the page: two rows of slots, which a wide screen shows as one.
import { slide } from "../motion/travel.js";

// As on the server: seven targets of 44 px fill the narrowest phone.
const LONGEST_ROW = 7;

export const boxOf = (element) => element.getBoundingClientRect();
export const rows = () => [...document.querySelectorAll("#table .hand .row")];
export const slots = () => [...document.querySelectorAll("#table .slot")];
export const cardIn = (slot) => slot.querySelector(".card");
export const nameOf = (slot) => cardIn(slot).dataset.card;
export const slotOf = (name) => slots().find((slot) => nameOf(slot) === name);

/** The cards' names, row by row. */
export const order = () => rows().map((row) => [...row.children].map(nameOf));

/** Puts the cards in this order. Any that it does not name go at the end. */
export function layOut([upper, lower]) {
  const focused = document.activeElement;
  const [above, below] = [upper, lower].map((names) => names.map(slotOf).filter(Boolean));
  const line = [...new Set([...above, ...below, ...slots()])];
  const cut = Math.min(Math.max(above.length, line.length - LONGEST_ROW), LONGEST_ROW);
  rows()[0].append(...line.slice(0, cut));
  rows()[1].append(...line.slice(cut));
  if (line.includes(focused)) focused.focus({ preventScroll: true });
}

/** Makes a change to the hand, and has the cards slide to wherever that puts them. */
export function sliding(change, except) {
  const cards = slots().filter((slot) => slot !== except);
  slide(cards.map(cardIn), change);
}

/** The order with one card at `index` of the whole line, and the same number in each row. */
export function moved(name, index) {
  const [upper, lower] = order();
  const line = [...upper, ...lower].filter((other) => other !== name).toSpliced(index, 0, name);
  return [line.slice(0, upper.length), line.slice(upper.length)];
}
