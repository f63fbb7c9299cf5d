// Dialogs are popovers, which let a tap outside them through to the page. Here it only closes them.
import { catchTaps } from "./taps.js";

let opened = [];

export const isDialogOpen = () => document.querySelector(".dialog:popover-open") !== null;

export function closeDialogs() {
  for (const dialog of document.querySelectorAll(".dialog:popover-open")) dialog.hidePopover();
}

document.addEventListener(
  "beforetoggle",
  ({ target, newState }) => {
    if (newState === "open" && target.matches(".dialog")) opened.push(target);
  },
  { capture: true },
);

catchTaps((target) => {
  opened = opened.filter((dialog) => dialog.matches(":popover-open"));
  if (opened.length === 0 || opened.at(-1).contains(target)) return false;
  closeDialogs();
  return true;
});

document.addEventListener("click", (event) => {
  // Without scripts, the link leads to a page with the same content.
  const link = event.target.closest("[data-opens]");
  const dialog = link && document.getElementById(link.dataset.opens);
  if (!dialog) return;
  event.preventDefault();
  dialog.showPopover();
  dialog.querySelector("button").focus();
});
