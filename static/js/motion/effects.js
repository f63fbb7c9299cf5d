// The Herald, the fireworks and the banner. Classic and reduced motion keep only their sounds.
import { isOn } from "../settings.js";
import { play } from "../sound.js";
import { animate, cue, wantsMotion } from "./timeline.js";

const HERALD_MS = 1500;
const STRIKES = [0.36, 0.6];
const BURSTS = [
  [22, 30, "#f3cf7d"],
  [76, 24, "#ff8a7a"],
  [50, 16, "#fbf6e9"],
  [14, 62, "#7fdcff"],
  [84, 58, "#f3cf7d"],
  [42, 72, "#ff8a7a"],
];
const SPARKS = 16;

/** Fades a template in over the cloth and out again. Null where there is no pageantry. */
function stage(cloth, name, at, duration) {
  if (isOn("classic") || !wantsMotion()) return null;
  const effect = document.getElementById(name).content.firstElementChild.cloneNode(true);
  cloth.append(effect);
  const frames = { opacity: [0, 1, 1, 0], offset: [0, 0.12, 0.85, 1] };
  animate(effect, frames, { at, duration }, () => effect.remove());
  return effect;
}

function herald(cloth, at) {
  const staff = stage(cloth, "herald", at, HERALD_MS)?.querySelector(".staff");
  for (const strike of STRIKES) {
    const lands = at + strike * HERALD_MS;
    const frames = { translate: ["0 0", "0 -16px", "0 0"], offset: [0, 0.7, 1] };
    if (staff) animate(staff, frames, { at: lands - 300, duration: 300, fill: "none" });
    cue(lands, () => play("knock"));
  }
  return at + HERALD_MS;
}

function burst(sky, [left, top, color], at) {
  const reach = Math.min(sky.clientWidth, sky.clientHeight) * 0.24;
  for (let index = 0; index < SPARKS * 2; index++) {
    const spark = sky.appendChild(document.createElement("i"));
    Object.assign(spark.style, { left: `${left}%`, top: `${top}%`, color });
    const isInner = index % 2;
    const turn = `rotate(${index / (SPARKS * 2)}turn)`;
    const frames = {
      transform: [`${turn} translateX(0)`, `${turn} translateX(${reach / (1 + isInner * 0.7)}px)`],
      opacity: [1, 1, 1, 0],
    };
    animate(spark, frames, { at, duration: 1000, easing: "ease-out", fill: "none" });
  }
}

function fireworks(cloth, at) {
  const sky = stage(cloth, "fireworks", at, 2400);
  if (sky) for (const [index, one] of BURSTS.entries()) burst(sky, one, at + 150 + index * 230);
  cue(at, () => play("fanfare"));
}

function banner(cloth, winner, at) {
  const effect = stage(cloth, "banner", at, 2200);
  if (!effect) return;
  effect.querySelector(".who").textContent = winner;
  effect.classList.toggle("yours", winner === "You");
  const frames = { clipPath: ["inset(0 0 88% 0)", "inset(0)"] };
  animate(effect.querySelector("svg"), frames, { at: at + 200, duration: 700, easing: "ease-out" });
}

/** Marks whatever `after` announces that `before` had not. */
export function celebrate(before, { cloth, outcome, winner, phase }, at) {
  const isNews = outcome && !before.outcome;
  const isCounted = phase !== "layoff" && (isNews || before.phase === "layoff");
  if (isNews && outcome.endsWith("gin")) fireworks(cloth, at);
  const afterKnock = isNews && ["knock", "undercut"].includes(outcome) ? herald(cloth, at) : at;
  if (isCounted && outcome === "undercut") banner(cloth, winner, afterKnock);
}
