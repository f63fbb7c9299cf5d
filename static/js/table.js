// The table's scripts. They know no rules: the server says what is legal.
import { closeDialogs } from "./dialogs.js";
import "./motion/director.js";
import "./table/confirm.js";
import "./table/drag.js";
import "./table/keyboard.js";
import "./table/nudge.js";

// Back may bring a page out of the browser's memory, showing a table that has since moved on.
addEventListener("pageshow", (event) => {
  if (event.persisted) location.reload();
});

document.addEventListener("submit", closeDialogs);
