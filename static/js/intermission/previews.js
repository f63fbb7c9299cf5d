import { dateCover } from "../cover-dates.js";
import { change, onChange, setting } from "../settings.js";

const buttons = document.querySelectorAll("button[data-cover]");

function markChosen() {
  for (const button of buttons) {
    const isChosen = button.dataset.cover === setting("cover");
    button.ariaPressed = isChosen;
    button.textContent = isChosen ? "In use" : "Use this";
    button.classList.toggle("gold", isChosen);
  }
}

for (const button of buttons) {
  button.addEventListener("click", () => change("cover", button.dataset.cover));
}
onChange("cover", markChosen);
markChosen();
dateCover(document.querySelector(".covers"));
