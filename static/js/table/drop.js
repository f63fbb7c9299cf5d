// Dropping a card on the pile presses the card's own button, so the server says what that means.
import { choose } from "./confirm.js";
import { boxOf } from "./hand.js";

// The pile's dashed ring lies this far outside it.
const REACH_PX = 12;

function isWithinReach({ left, right, top, bottom }, x, y) {
  return Math.max(left - x, x - right, top - y, y - bottom) < REACH_PX;
}

/** Some people aim the pointer, and some the middle of the card. Either will do. */
export function isOverPile({ x, y }, card) {
  const pile = boxOf(document.querySelector("#table .pile"));
  // On a phone's side the pile is just above the hand, where a card may be on its way along.
  if (y >= boxOf(document.querySelector("#table .hand")).top) return false;
  return (
    isWithinReach(pile, x, y) ||
    isWithinReach(pile, card.left + card.width / 2, card.top + card.height / 2)
  );
}

/** Carrying a card to the pile is confirmation enough. */
export function playOnPile(slot) {
  choose(slot);
  slot.click();
}
