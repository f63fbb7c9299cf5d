// The table's scripts. They know no rules: the server says what is legal.
import { closeDialogs } from "./dialogs.js";
import "./motion/director.js";
import "./table/confirm.js";
import { onRearranged } from "./table/drag.js";
import "./table/keyboard.js";
import "./table/notices.js";
import "./table/nudge.js";
import { keepOrder } from "./table/own-order.js";

onRearranged(keepOrder);

// Back may bring a page out of the browser's memory, showing a table that has since moved on.
addEventListener("pageshow", (event) => {
  if (event.persisted) location.reload();
});

document.addEventListener("submit", closeDialogs);
