// Cards travel from where they were. Each function returns when it will be done, in ms.
import { play } from "../sound.js";
import { animate, cue, skip, wantsMotion } from "./timeline.js";

const FLIGHT = 300;
const BEAT = 480;
const SLIDE = 160;
const easing = "cubic-bezier(0.25, 0.7, 0.3, 1)";

/** The transform that puts an element laid out at `home` over `box`. */
function over(box, home) {
  const x = box.left + box.width / 2 - (home.left + home.width / 2);
  const y = box.top + box.height / 2 - (home.top + home.height / 2);
  return `translate(${x}px, ${y}px) scale(${box.width / home.width})`;
}

function arrive({ element, box }, from, at, { unseen = false, above = false } = {}) {
  if (!wantsMotion()) return;
  const zIndex = above ? 2 : "auto";
  const start = { transform: over(from, box), zIndex, opacity: unseen ? 0 : 1 };
  const frames = [start, { opacity: 1, offset: 0.15 }, { transform: "none", zIndex }];
  animate(element, frames, { at, duration: FLIGHT, easing });
}

/** Makes a change, and slides each card from where it was, even in mid-slide, to its new place. */
export function slide(cards, change) {
  const before = cards.map((card) => card.getBoundingClientRect());
  skip();
  change();
  if (!wantsMotion()) return;
  for (const [index, card] of cards.entries()) {
    const transform = [over(before[index], card.getBoundingClientRect()), "none"];
    animate(card, { transform }, { duration: SLIDE, easing });
  }
}

/** Flies a copy of a card that is no longer on the table through `stops`, one beat each. */
function passBy(cloth, card, stops, at, { waits = true } = {}) {
  if (!wantsMotion()) return;
  const ghost = card.cloneNode(true);
  ghost.removeAttribute("data-card");
  ghost.ariaHidden = true;
  ghost.classList.add("ghost");
  ghost.style.width = `${stops[0].width}px`;
  cloth.append(ghost);
  const home = ghost.getBoundingClientRect();
  const frames = stops.map((box) => ({ transform: over(box, home), easing, opacity: 1 }));
  const timing = { at, duration: BEAT * (stops.length - 1), fill: waits ? "backwards" : "none" };
  animate(ghost, frames, timing, () => ghost.remove());
}

export function deal(scene) {
  const held = [...scene.cards.values()].filter(({ zone }) => zone !== "pile");
  const backs = [...scene.cloth.querySelectorAll("[data-zone=hers] .back")].map((element) => ({
    element,
    box: element.getBoundingClientRect(),
  }));
  for (const cards of [held, backs]) {
    for (const [index, card] of cards.entries()) {
      arrive(card, scene.stock, index * 45, { unseen: true });
    }
  }
  for (const at of [0, 150, 300]) cue(at, () => play("draw"));
}

/** Her draw, and then her discard: two beats, of which a person's move may bring only one. */
function herTurn(before, after) {
  const yours = [...before.cards].filter(([, { zone }]) => zone === "yours");
  const thrown = yours.find(([name]) => !after.cards.has(name))?.[1];
  const drawnAt = countIn(before, "yours") > countIn(after, "yours") ? BEAT : 0;
  if (!before.hasHerDraw) herDraw(before, after, thrown, drawnAt);
  if (after.hasHerDraw) return;
  const at = before.hasHerDraw ? 0 : drawnAt + BEAT;
  arrive(after.cards.get(after.pileTop), after.herBacks, at, { unseen: true, above: true });
  cue(at + FLIGHT / 2, () => play("discard"));
}

function herDraw(before, after, thrown, at) {
  if (after.herDraw === "stock") {
    const back = after.cloth.querySelector("[data-zone=stock] .card");
    passBy(after.cloth, back, [after.stock, after.herBacks], at, { waits: false });
  } else if (thrown) {
    passBy(after.cloth, thrown.element, [thrown.box, after.pile, after.herBacks], 0);
  } else if (before.pileTop) {
    passBy(after.cloth, before.cards.get(before.pileTop).element, [after.pile, after.herBacks], at);
  }
  cue(at, () => play("draw"));
}

/** When the hands are shown, cards go to their melds one after another. */
function formUp(before, after) {
  for (const [index, [name, card]] of [...after.cards].entries()) {
    const from = before.cards.get(name)?.box;
    arrive(card, from ?? before.herBacks, (index % 10) * 40, { unseen: !from });
  }
  return 400 + FLIGHT;
}

const countIn = (scene, zone) => [...scene.cards.values()].filter((c) => c.zone === zone).length;

export function travel(before, after) {
  if (before.herBacks && !after.herBacks) return formUp(before, after);
  const sheReplied = after.herDraw && after.moves > before.moves;
  for (const [name, card] of after.cards) {
    const was = before.cards.get(name);
    if (sheReplied && !after.hasHerDraw && name === after.pileTop) continue;
    if (was) arrive(card, was.box, 0, { above: was.zone !== card.zone });
    else if (card.zone !== "pile" && after.stock) arrive(card, after.stock, 0, { above: true });
  }
  const gained = ["yours", "hers"].reduce((n, z) => n + countIn(after, z) - countIn(before, z), 0);
  if (gained) play(gained > 0 ? "draw" : "discard");
  if (sheReplied) herTurn(before, after);
  return FLIGHT;
}
