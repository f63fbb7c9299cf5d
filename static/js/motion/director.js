// Reads the cloth before and after each swap, and plays the difference.
import { celebrate } from "./effects.js";
import { readScene } from "./scene.js";
import "./skipping.js";
import { skip } from "./timeline.js";
import { deal, travel } from "./travel.js";

const cloth = () => document.querySelector("[data-moves]");
const holdsCloth = (element) => element.contains(cloth());
let before;

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (!detail.shouldSwap || !holdsCloth(detail.target)) return;
  skip();
  before = readScene(cloth());
});

document.addEventListener("htmx:afterSwap", ({ target }) => {
  if (!before || !holdsCloth(target)) return;
  const after = readScene(cloth());
  if (after.hand !== before.hand && after.stock) deal(after);
  else celebrate(after.hand === before.hand ? before : {}, after, travel(before, after) / 2);
  before = null;
});

if (cloth().dataset.moves === "0" || cloth().dataset.phase === "upcard") deal(readScene(cloth()));
