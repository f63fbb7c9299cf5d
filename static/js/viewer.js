// Arrow keys and autoplay for the viewer. Both only follow its links. A review has no autoplay.
import { isCovered, onCoverChange } from "./intermission/cover.js";
import { isForTheCards } from "./keys.js";
import "./motion/director.js";
import { paced } from "./motion/timeline.js";
import "./speech.js";

const KEYS = { ArrowLeft: "previous", ArrowRight: "next", Home: "first", End: "last" };
const BEAT = 1400;
const READING_MS_A_LETTER = 28;
let playing = false;
let timer;
let unfolded = [];

const link = (name) => document.getElementById(`step-${name}`);
const button = () => document.getElementById("autoplay");

function setPlaying(wanted) {
  if (!button()) return;
  playing = wanted && link("next") !== null;
  button().textContent = playing ? "Pause" : "Play";
  clearTimeout(timer);
  const letters = document.querySelector(".caption .reason")?.textContent.length ?? 0;
  const wait = paced(BEAT + letters * READING_MS_A_LETTER);
  if (playing && !isCovered()) timer = setTimeout(() => link("next").click(), wait);
}

document.addEventListener("click", ({ target, isTrusted }) => {
  if (target.closest("#autoplay")) {
    if (playing) return setPlaying(false);
    playing = true;
    (link("next") ?? link("first"))?.click();
  } else if (isTrusted && target.closest("#viewer a")) {
    setPlaying(false);
  }
});

document.addEventListener("keydown", (event) => {
  if (!(event.key in KEYS && isForTheCards(event))) return;
  event.preventDefault();
  setPlaying(false);
  link(KEYS[event.key])?.click();
});

document.addEventListener("htmx:beforeSwap", ({ target }) => {
  if (target.id === "viewer") unfolded = [...target.querySelectorAll("details[id][open]")];
});

document.addEventListener("htmx:afterSettle", ({ target }) => {
  if (target.id !== "viewer") return;
  for (const { id } of unfolded) document.getElementById(id)?.setAttribute("open", "");
  setPlaying(playing);
  // The link that had the focus is gone when the hand's first or last step is reached.
  const heir = button() ?? target.querySelector(".trail a") ?? target.querySelector(".steps a");
  if (document.activeElement === document.body) heir?.focus({ preventScroll: true });
});

onCoverChange(() => setPlaying(playing));
setPlaying(button()?.hasAttribute("data-autoplays"));
