// A table for two: the clock, the tab's title, and keeping your place when the other player moves.
import { onCoverChange, retitle } from "../intermission/cover.js";
import { play } from "../sound.js";
import { nameOf, slotOf } from "../table/hand.js";
import { ask, isAway, sayGoodbye } from "./news.js";
import { countDown } from "./timer.js";

// After the other's discard has landed.
const CHIME_MS = 600;
const AGAINST = "Against ";

const turn = () => document.getElementById("turn");
let prefix = turn().dataset.title;
let place = {};

function showTurn() {
  countDown(turn().querySelector("time"), ask);
  const wanted = turn().dataset.title;
  if (wanted && !prefix) setTimeout(play, CHIME_MS, "turn");
  const old = prefix;
  retitle((title) => title.replace(old + AGAINST, wanted + AGAINST));
  prefix = wanted;
}

function notePlace() {
  const slot = document.activeElement.closest(".slot");
  place = {
    card: slot && nameOf(slot),
    dialog: document.querySelector("#table :popover-open")?.id,
  };
}

function restorePlace() {
  document.getElementById(place.dialog)?.showPopover();
  slotOf(place.card)?.focus({ preventScroll: true });
  place = {};
}

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (detail.target.id === "table" && detail.requestConfig.elt.id === "news") notePlace();
});

document.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target.id !== "table") return;
  showTurn();
  restorePlace();
});

// A part that holds a button is left alone unless it differs, or a press on it could be lost.
document.addEventListener("htmx:oobBeforeSwap", (event) => {
  const { target, fragment } = event.detail;
  const isSame = target.textContent.trim() === fragment.textContent.trim();
  if (isSame && "keeps" in target.dataset) event.preventDefault();
});

document.addEventListener("htmx:oobAfterSwap", ({ target }) => target.id === "turn" && showTurn());

document.addEventListener("visibilitychange", () => isAway() && sayGoodbye());
onCoverChange((covered) => covered && sayGoodbye());
showTurn();
