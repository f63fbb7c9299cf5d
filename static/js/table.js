// The table's scripts. They know no rules: the server says what is legal.
import "./motion/director.js";
import { setting } from "./settings.js";
import "./table/confirm.js";
import "./table/keyboard.js";

// Back may bring a page out of the browser's memory, showing a table that has since moved on.
addEventListener("pageshow", (event) => {
  if (event.persisted) location.reload();
});

document.addEventListener("submit", () => {
  for (const dialog of document.querySelectorAll(":popover-open")) dialog.hidePopover();
});

// The server sorts the hand, so a new order is fetched once the setting is saved.
let looseOrder = setting("loose-order");
document.getElementById("settings-form").addEventListener("htmx:afterRequest", ({ detail }) => {
  if (!detail.successful || setting("loose-order") === looseOrder) return;
  looseOrder = setting("loose-order");
  htmx.ajax("GET", location.pathname, { source: ".table-place", target: "#table" });
});
