// The ways into and out of the Intermission.
import { isTyping } from "../keys.js";
import { isOn, setting } from "../settings.js";
import { isCovered, lower, raise } from "./cover.js";

const CHARACTERS = { Backquote: "`", Backslash: "\\", F2: "F2" };
const DOUBLE_PRESS_MS = 500;
let lastEscape = -Infinity;
let wasFullScreen = false;

function toggle(fullScreen) {
  if (isCovered()) lower();
  else raise({ fullScreen });
}

function isPanicKey(event) {
  const code = setting("panic-key");
  const isChord = event.metaKey || (event.ctrlKey && !event.getModifierState("AltGraph"));
  // By position too: on many layouts the key left of 1 types something else, or nothing.
  return (event.code === code || event.key === CHARACTERS[code]) && !isChord && !isTyping(event);
}

/** The browser keeps the Escape that leaves full screen, but it still counts as the first of two. */
function noticeFullScreen({ timeStamp }) {
  const isFullScreen = Boolean(document.fullscreenElement);
  if (wasFullScreen && !isFullScreen && isCovered()) lastEscape = timeStamp;
  wasFullScreen = isFullScreen;
}

function escapePressed({ timeStamp }) {
  // A quick second press is heard before the news that the first one left full screen.
  noticeFullScreen({ timeStamp });
  const isSecond = timeStamp - lastEscape < DOUBLE_PRESS_MS;
  lastEscape = isSecond ? -Infinity : timeStamp;
  if (isSecond) toggle(false);
}

function keyPressed(event) {
  if (isCovered()) event.stopPropagation();
  if (event.repeat) return;
  if (event.key === "Escape") {
    escapePressed(event);
  } else if (isPanicKey(event)) {
    event.preventDefault();
    toggle(isOn("full-screen"));
  }
}

document.addEventListener("fullscreenchange", noticeFullScreen);

// On the way down, so that under the cover no key reaches the game.
addEventListener("keydown", keyPressed, { capture: true });
document.getElementById("intermit").addEventListener("click", () => toggle(isOn("full-screen")));
document.getElementById("resume").addEventListener("click", lower);
