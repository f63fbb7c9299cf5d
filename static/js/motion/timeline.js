// Every animation and timed cue runs through here, so that all can be paced, paused and skipped.
import { isCovered, onCoverChange } from "../intermission/cover.js";
import { setting } from "../settings.js";

const PACES = { slow: 1.6, normal: 1, fast: 0.5 };
const running = new Set();

export const paced = (ms) => ms * PACES[setting("speed")];
export const wantsMotion = () => !matchMedia("(prefers-reduced-motion: reduce)").matches;

/** `onEnd` is told whether the animation was skipped. */
export function animate(element, keyframes, { at = 0, duration, ...options }, onEnd = () => {}) {
  const timing = { delay: paced(at), duration: paced(duration), fill: "backwards", ...options };
  const animation = new Animation(new KeyframeEffect(element, keyframes, timing));
  const entry = { animation, onEnd };
  running.add(entry);
  animation.onfinish = () => running.delete(entry) && onEnd(false);
  animation.play();
  if (isCovered()) animation.pause();
}

export function cue(at, action) {
  animate(null, null, { duration: at }, (skipped) => skipped || action());
}

export function skip() {
  for (const { animation, onEnd } of running) {
    animation.cancel();
    onEnd(true);
  }
  running.clear();
}

onCoverChange((covered) => {
  for (const { animation } of running) {
    if (covered) animation.pause();
    else animation.play();
  }
});
