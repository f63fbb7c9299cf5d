// The table's scripts. They know no rules: the server says what is legal.

// Back may bring a page out of the browser's memory, showing a table that has since moved on.
addEventListener("pageshow", (event) => {
  if (event.persisted) location.reload();
});

document.addEventListener("submit", () => {
  for (const dialog of document.querySelectorAll(":popover-open")) dialog.hidePopover();
});
