// A puzzle's table. The cards keep their places, so there is no dragging and no motion.
import "./table/confirm.js";
import "./table/keyboard.js";

// Back may bring a page out of the browser's memory, still asking what has since been answered.
addEventListener("pageshow", (event) => {
  if (event.persisted) location.reload();
});
