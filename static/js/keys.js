// Single-key shortcuts. A control claims a key with data-key, so the server decides what is live.
import { isDialogOpen } from "./dialogs.js";
import { isOn } from "./settings.js";

export function isTyping({ target }) {
  const fields = "textarea, input:not([type=checkbox], [type=radio], [type=range])";
  return target instanceof Element && target.matches(fields) && !target.readOnly;
}

/** Whether a key press is meant for the cards, rather than the browser, a field or a dialog. */
export function isForTheCards(event) {
  const isChord = event.ctrlKey || event.metaKey || event.altKey;
  const inField = event.target.matches?.("input, select, textarea");
  return !(isChord || inField || isDialogOpen());
}

export function isShortcut(event) {
  return isOn("shortcuts") && !event.repeat && event.key?.length === 1 && isForTheCards(event);
}

document.addEventListener("keydown", (event) => {
  if (!isShortcut(event)) return;
  const control = document.querySelector(`[data-key="${CSS.escape(event.key.toLowerCase())}"]`);
  if (!control || control.hidden) return;
  event.preventDefault();
  control.click();
  control.popoverTargetElement?.querySelector("button").focus();
});
