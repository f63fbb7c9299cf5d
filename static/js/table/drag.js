// Dragging a card, by finger or mouse: along the hand to rearrange it, or to the pile to play it.
// Its slot moves along the hand, and the card follows the pointer from wherever the slot is.
import { onCoverChange } from "../intermission/cover.js";
import { skip } from "../motion/timeline.js";
import { spendTap } from "../taps.js";
import { isOverPile, playOnPile } from "./drop.js";
import { boxOf, cardIn, layOut, nameOf, order, sliding, slotOf } from "./hand.js";
import { endHold } from "./hold.js";
import { orderWithCardAt } from "./placing.js";

// A tap may wander this far. A finger wanders more than a mouse.
const SLACK_PX = { touch: 10, pen: 8, mouse: 6 };

// It outlives the table's swaps, and so can keep hold of the pointer through one.
const place = document.querySelector(".table-place");
let grip = null;
let keepOrder = null;

/** Lets a drag rearrange the hand, and calls `keep` when one has. */
export function onRearranged(keep) {
  keepOrder = keep;
}

const isOrder = (wanted) => JSON.stringify(wanted) === JSON.stringify(order());

function follow() {
  const slot = slotOf(grip.name);
  const { width, height } = boxOf(slot);
  const card = new DOMRect(grip.x - grip.offsetX, grip.y - grip.offsetY, width, height);
  const isAimed = isOverPile(grip, card);
  // A card taken out of the hand leaves it as it was, whichever cards it passed on the way.
  const isInHand = !isAimed && card.bottom > boxOf(slot.closest(".hand")).top;
  const wanted = keepOrder && isInHand ? orderWithCardAt(slot, card) : grip.before;
  slot.classList.add("is-dragged");
  slot.classList.toggle("is-over-pile", isAimed);
  if (!isOrder(wanted)) sliding(() => layOut(wanted), slot);
  const home = boxOf(slot);
  cardIn(slot).style.transform =
    `translate(${card.left - home.left}px, ${card.top - home.top}px) scale(1.06)`;
}

function lift(pointerId) {
  skip();
  spendTap();
  endHold();
  place.setPointerCapture(pointerId);
  grip.before = order();
}

function putDown(slot, wanted = order()) {
  sliding(() => {
    layOut(wanted);
    slot.classList.remove("is-dragged", "is-dropped");
    cardIn(slot).style.transform = "";
  });
}

/** The card lies on the pile until the answer comes, and goes back if that brings no new table. */
function drop(slot) {
  slot.classList.replace("is-dragged", "is-dropped");
  const goBack = () => slot.isConnected && putDown(slot);
  slot.form.addEventListener("htmx:afterRequest", goBack, { once: true });
  playOnPile(slot);
}

function letGo({ keep }) {
  const { name, before } = grip ?? {};
  grip = null;
  const slot = before && slotOf(name);
  if (!slot) return;
  const isPlayed = keep && slot.matches(".is-over-pile[name=move]");
  slot.classList.remove("is-over-pile");
  if (isPlayed) return drop(slot);
  putDown(slot, keep ? order() : before);
  if (!isOrder(before)) keepOrder();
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
