// Single-key shortcuts. A control claims a key with data-key, so the server decides what is live.

export function isTyping({ target }) {
  const fields = "textarea, select, input:not([type=checkbox], [type=radio], [type=range])";
  return target instanceof Element && target.matches(fields);
}

export function isPlain(event) {
  return !(event.ctrlKey || event.metaKey || event.altKey || isTyping(event));
}

document.addEventListener("keydown", (event) => {
  if (!isPlain(event) || event.repeat || event.key?.length !== 1) return;
  const control = document.querySelector(`[data-key="${CSS.escape(event.key.toLowerCase())}"]`);
  const dialog = document.querySelector(":popover-open");
  if (control && (!dialog || control.popoverTargetElement === dialog)) {
    event.preventDefault();
    control.click();
  }
});
