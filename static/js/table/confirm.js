// With "Confirm discards" on, the first tap only lifts a card.
import { isOn } from "../settings.js";
import { say } from "../speech.js";

export function choose(slot) {
  document.querySelector(".is-chosen[name=move]")?.classList.remove("is-chosen");
  slot.classList.toggle("is-chosen", isOn("confirm"));
}

document.addEventListener("click", (event) => {
  const slot = event.target.closest(".slot[name=move]");
  if (!slot || !isOn("confirm") || slot.matches(".is-chosen")) return;
  event.preventDefault();
  choose(slot);
  const instruction = `Tap the ${slot.querySelector(".card").ariaLabel} again to play it.`;
  document.querySelector(".prompt b").textContent = instruction;
  say(instruction);
});
