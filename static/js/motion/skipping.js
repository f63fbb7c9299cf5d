// A tap or a key that ends an effect does nothing else. Cards in flight hold nobody up: they land
// at once, and the tap goes on to whatever it was aimed at.
import { isCovered } from "../intermission/cover.js";
import { isForTheCards } from "../keys.js";
import { catchTaps } from "../taps.js";
import { skip } from "./timeline.js";

const NOT_A_PRESS = ["Alt", "Control", "Meta", "Shift", "Tab"];

const isShowingEffect = () => document.querySelector(".cloth > .effect") !== null;

catchTaps((target) => {
  // No effect hides the top bar, so a tap there means what it says.
  if (isCovered() || target.closest(".bar :is(a, button, .dialog)")) return false;
  const endsEffect = isShowingEffect();
  skip();
  return endsEffect;
});

function keyPressed(event) {
  const isPress = isForTheCards(event) && !NOT_A_PRESS.includes(event.key);
  if (!isPress || isCovered() || !isShowingEffect()) return;
  event.preventDefault();
  event.stopPropagation();
  skip();
}

document.addEventListener("keydown", keyPressed, { capture: true });
