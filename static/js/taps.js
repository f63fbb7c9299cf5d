// A tap does one thing, and only to what was under the finger before it came down.
// Any other click is stopped here, before a button, a link or another script hears of it.

const DOUBLE_TAP_MS = 450;
// Nobody can see a new button and press it sooner than this.
const REACTION_MS = 300;
// A slow tap is over well before this. A longer press is a hold, and plays no move.
export const HOLD_MS = 850;
export const MOVE = "#table [name=move]:enabled";
const FINGER_PX = 32;
const LAST_TAP = "last-tap";

const catchers = [];
let press = null;
let lastTap = null;
let changedAt = -Infinity;

/** `catcher(target)` may use a press up, to close or skip something, and then returns true. */
export function catchTaps(catcher) {
  catchers.push(catcher);
}

/** The press under way has turned into something else, such as a drag. */
export function spendTap() {
  if (press) press.isSpent = true;
}

const controlAt = (target) => target.closest?.("a, button, label, input, select, summary");

// By id too, so that the viewer's Next can be pressed quickly though each step replaces it.
const isSame = (one, other) => one === other || (Boolean(one?.id) && one.id === other?.id);

function isNear(one, other) {
  // Leaving full screen moves the page under a still finger, and moving the window does not.
  const apart = (axis) =>
    Math.hypot(one[`${axis}X`] - other[`${axis}X`], one[`${axis}Y`] - other[`${axis}Y`]);
  return Math.min(apart("client"), apart("screen")) < FINGER_PX;
}

/** The second half of a double tap, whose first half has changed what lies there. */
function isEcho(tap) {
  if (!lastTap || changedAt < lastTap.at || !isNear(tap, lastTap)) return false;
  if (tap.control?.id && isSame(tap.control, lastTap.control)) return false;
  return tap.at < Math.max(lastTap.at + DOUBLE_TAP_MS, changedAt + REACTION_MS);
}

function noteChange() {
  changedAt = Date.now();
}

function pressed(event) {
  if (!event.isPrimary) return;
  const { clientX, clientY, screenX, screenY, target, timeStamp } = event;
  // When the finger came down, which on a busy page is well before this runs.
  const at = Date.now() - Math.max(0, Math.round(performance.now() - timeStamp));
  press = { clientX, clientY, screenX, screenY, at, timeStamp, control: controlAt(target) };
  const isUrgent = target.closest?.("[data-urgent]");
  if (!isUrgent && isEcho(press)) return spendTap();
  lastTap = press;
  if (!isUrgent && catchers.some((catcher) => catcher(target))) {
    spendTap();
    noteChange();
    event.stopPropagation();
  }
}

function stop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function clicked(event) {
  const { isSpent, isHold, control, endedAt = Infinity } = press ?? {};
  // Keys, scripts and screen readers click with no press of their own.
  if (event.detail === 0 || event.timeStamp > endedAt + DOUBLE_TAP_MS) return;
  press = null;
  const hasStrayed = control && !isSame(control, controlAt(event.target));
  if (isSpent || hasStrayed || (isHold && event.target.closest(MOVE))) stop(event);
}

function released({ timeStamp, isPrimary }) {
  if (!press || !isPrimary) return;
  press.endedAt = timeStamp;
  press.isHold = timeStamp - press.timeStamp >= HOLD_MS;
}

function forgetLastTap() {
  lastTap = null;
}

const FIRST = { capture: true };
addEventListener("pointerdown", pressed, FIRST);
addEventListener("pointerup", released, FIRST);
addEventListener("pointercancel", released, FIRST);
addEventListener("mousedown", (event) => press?.isSpent && stop(event), FIRST);
addEventListener("click", clicked, FIRST);
addEventListener("keydown", forgetLastTap, FIRST);
for (const name of ["htmx:afterSwap", "beforetoggle", "intermission"]) {
  addEventListener(name, noteChange, FIRST);
}

// The second half of a double tap on Deal the cards must not make the first move.
addEventListener("pagehide", () => {
  const isRecent = lastTap && Date.now() < lastTap.at + 10 * DOUBLE_TAP_MS;
  if (isRecent) sessionStorage.setItem(LAST_TAP, JSON.stringify({ ...lastTap, control: null }));
});
const [arrival] = performance.getEntriesByType("navigation");
if (document.getElementById("table") && arrival?.type === "navigate") {
  lastTap = JSON.parse(sessionStorage.getItem(LAST_TAP));
  noteChange();
}
sessionStorage.removeItem(LAST_TAP);
