// Shift and an arrow move the card that has the focus along your hand.
import { isForTheCards } from "../keys.js";
import { say } from "../speech.js";
import { cardIn, layOut, moved, nameOf, sliding, slots } from "./hand.js";
import { STEPS } from "./keyboard.js";
import { keepOrder } from "./own-order.js";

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

document.addEventListener("keydown", (event) => {
  if (event.key in STEPS && event.shiftKey && isForTheCards(event)) moveCard(STEPS[event.key]);
});
