// A puzzle's table. The cards keep their places, so one can be dragged only to the pile.
import "./table/confirm.js";
import "./table/drag.js";
import "./table/keyboard.js";
import "./table/notices.js";

// Back may bring a page out of the browser's memory, still asking what has since been answered.
addEventListener("pageshow", (event) => {
  if (event.persisted) location.reload();
});
