// Dragging a card, by finger or mouse. Its slot moves along the hand, and the card follows the
// pointer from wherever the slot is.
import { onCoverChange } from "../intermission/cover.js";
import { skip } from "../motion/timeline.js";
import { spendTap } from "../taps.js";
import { cardIn, layOut, moved, nameOf, order, rows, sliding, slotOf, slots } from "./hand.js";
import { keepOrder } from "./own-order.js";

// A tap may wander this far. A finger wanders more than a mouse.
const SLACK_PX = { touch: 10, pen: 8, mouse: 6 };
// A card is that much readier to stay where it is, so that it does not flicker between two places.
const STICKY_PX = 8;

// It outlives the table's swaps, and so can keep hold of the pointer through one.
const place = document.querySelector(".table-place");
let grip = null;

const boxOf = (element) => element.getBoundingClientRect();
const nearest = (items, distance) => items.toSorted((a, b) => distance(a) - distance(b))[0];

function orderWithCardAt(slot, { left, top }) {
  const name = nameOf(slot);
  const leeway = (isHome) => (isHome ? STICKY_PX : 0);
  const gapTo = (other) => Math.abs(boxOf(other).left - left) - leeway(other === slot);
  const levels = rows().map((row) => boxOf(row.firstElementChild).top);
  if (Math.abs(levels[0] - levels[1]) < STICKY_PX) {
    return moved(name, slots().indexOf(nearest(slots(), gapTo)));
  }
  const isHomeRow = (index) => rows()[index].contains(slot);
  const row = nearest([0, 1], (index) => Math.abs(levels[index] - top) - leeway(isHomeRow(index)));
  const neighbours = [...rows()[row].children];
  const index = isHomeRow(row)
    ? neighbours.indexOf(nearest(neighbours, gapTo))
    : neighbours.filter((other) => boxOf(other).left < left).length;
  const others = order().map((names) => names.filter((other) => other !== name));
  return others.with(row, others[row].toSpliced(index, 0, name));
}

function follow() {
  const slot = slotOf(grip.name);
  const corner = { left: grip.x - grip.offsetX, top: grip.y - grip.offsetY };
  const wanted = orderWithCardAt(slot, corner);
  slot.classList.add("is-dragged");
  if (JSON.stringify(wanted) !== JSON.stringify(order())) sliding(() => layOut(wanted), slot);
  const home = boxOf(slot);
  cardIn(slot).style.transform =
    `translate(${corner.left - home.left}px, ${corner.top - home.top}px) scale(1.06)`;
}

function lift(pointerId) {
  skip();
  spendTap();
  place.setPointerCapture(pointerId);
  grip.before = order();
}

function letGo({ keep }) {
  const { name, before } = grip ?? {};
  grip = null;
  const slot = before && slotOf(name);
  if (!slot) return;
  sliding(() => {
    if (!keep) layOut(before);
    slot.classList.remove("is-dragged");
    cardIn(slot).style.transform = "";
  });
  if (keep && JSON.stringify(order()) !== JSON.stringify(before)) keepOrder();
}

place.addEventListener("pointerdown", (event) => {
  const slot = event.target.closest(".slot");
  if (!slot || !event.isPrimary || event.button !== 0) return;
  const { clientX: x, clientY: y, pointerId } = event;
  const { left, top } = boxOf(slot);
  grip = { name: nameOf(slot), pointerId, x, y, offsetX: x - left, offsetY: y - top };
});

addEventListener("pointermove", ({ clientX: x, clientY: y, pointerId, pointerType }) => {
  if (pointerId !== grip?.pointerId) return;
  if (!grip.before) {
    if (Math.hypot(x - grip.x, y - grip.y) < SLACK_PX[pointerType]) return;
    lift(pointerId);
  }
  Object.assign(grip, { x, y });
  follow();
});

for (const [name, keep] of Object.entries({ pointerup: true, pointercancel: false })) {
  addEventListener(name, ({ pointerId }) => pointerId === grip?.pointerId && letGo({ keep }));
}
document.addEventListener("keydown", ({ key }) => key === "Escape" && letGo({ keep: false }));
onCoverChange(() => letGo({ keep: false }));

// Her reply may arrive in mid-drag. The card stays in your fingers, if you still hold it.
document.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target.id !== "table" || !grip) return;
  if (!slotOf(grip.name)) {
    grip = null;
  } else if (grip.before) {
    lift(grip.pointerId);
    follow();
  }
});
