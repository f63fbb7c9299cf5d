// Arrow keys and autoplay for the viewer. Both only follow its links.
import { isPlain } from "./keys.js";

const KEYS = { ArrowLeft: "previous", ArrowRight: "next", Home: "first", End: "last" };
const BEAT = 1400;
let playing = false;
let timer;

const link = (name) => document.getElementById(`step-${name}`);

function setPlaying(wanted) {
  playing = wanted && link("next") !== null;
  document.getElementById("autoplay").textContent = playing ? "Pause" : "Play";
  clearTimeout(timer);
  if (playing) timer = setTimeout(() => link("next").click(), BEAT);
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
  if (!isPlain(event) || !(event.key in KEYS) || event.target.matches("input")) return;
  event.preventDefault();
  setPlaying(false);
  link(KEYS[event.key])?.click();
});

document.addEventListener("htmx:afterSettle", ({ target }) => {
  if (target.id === "viewer") setPlaying(playing);
});
