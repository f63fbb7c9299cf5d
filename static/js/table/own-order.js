// Saves the order that you gave your cards. The server says where the gold bars go.
import { outbox } from "../outbox.js";
import { layOut, nameOf, order, sliding, slotOf, slots } from "./hand.js";

const table = () => document.getElementById("table");

/** The order on screen, for as long as the server may draw a table without it. */
let unsaved = null;
let isMoveInFlight = false;

const asText = () =>
  order()
    .map((row) => row.join(" "))
    .join(" / ");

/** In place, since replacing a card would lose a tap or a drag that has begun on it. */
function copyBars(html) {
  const drawn = new DOMParser().parseFromString(html, "text/html").querySelectorAll(".slot");
  if ([...drawn].map(nameOf).join() !== slots().map(nameOf).join()) return;
  for (const model of drawn) {
    const slot = slotOf(nameOf(model));
    for (const name of ["melded", "ends-group"]) {
      slot.classList.toggle(name, model.classList.contains(name));
    }
    slot.ariaLabel = slot.ariaLabel.replace(slot.dataset.group, model.dataset.group);
    slot.dataset.group = model.dataset.group;
  }
}

const save = outbox({
  address: () => document.getElementById("play").action,
  offline: "No connection. Your order will be saved when you are back.",
  waiting: () => (unsaved?.isSent === false ? unsaved.fields : null),
  settled(fields, html) {
    if (fields !== unsaved?.fields) return;
    // A move that crossed with this may yet come back in the old order.
    unsaved = isMoveInFlight ? { ...unsaved, isSent: true } : null;
    if (html) sliding(() => copyBars(html), document.querySelector(".is-dragged"));
  },
});

export function keepOrder() {
  const { hand, moves } = table().dataset;
  const fields = { do: "arrange", hand, order: `${moves}: ${asText()}` };
  unsaved = { fields, rows: order(), isSent: false };
  table().querySelector(".sort").hidden = false;
  save();
}

document.addEventListener("htmx:beforeRequest", ({ detail }) => {
  if (detail.target.id !== "table") return;
  if (detail.requestConfig.triggeringEvent?.submitter?.matches(".sort")) unsaved = null;
  isMoveInFlight = true;
  detail.xhr.addEventListener("loadend", () => {
    isMoveInFlight = false;
  });
});

// On the way down, so that the cards are in their places before their motion is worked out.
document.addEventListener(
  "htmx:afterSwap",
  ({ target }) => {
    if (target.id !== "table") return;
    if (unsaved?.fields.hand !== table().dataset.hand || slots().length === 0) unsaved = null;
    if (!unsaved) return;
    layOut(unsaved.rows);
    keepOrder();
  },
  { capture: true },
);
