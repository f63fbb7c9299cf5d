// Shows that a press on a move has become a hold, which taps.js will not let play it.
import { HOLD_MS, MOVE } from "../taps.js";

let timer;

export function endHold() {
  clearTimeout(timer);
  document.querySelector(".is-held")?.classList.remove("is-held");
}

addEventListener("pointerdown", ({ target, isPrimary, button }) => {
  if (!isPrimary || button !== 0) return;
  endHold();
  const control = target.closest(MOVE);
  if (control) timer = setTimeout(() => control.classList.add("is-held"), HOLD_MS);
});

for (const name of ["pointerup", "pointercancel"]) {
  addEventListener(name, ({ isPrimary }) => isPrimary && endHold());
}
