// Table settings apply at once, as data attributes on <html>. htmx saves the form.

const root = document.documentElement;
const form = document.getElementById("settings-form");

export const setting = (name) => root.getAttribute(`data-${name}`);
export const isOn = (name) => setting(name) === "on";

export function change(name, value) {
  const field = form.querySelector(`[name="${name}"]:not([type=hidden])`);
  if (field.type === "checkbox") field.checked = value === "on";
  else field.value = value;
  field.dispatchEvent(new Event("change", { bubbles: true }));
}

export function onChange(name, listener) {
  form.addEventListener("change", ({ target }) => target.name === name && listener());
}

form.addEventListener("change", () => {
  for (const [name, value] of new FormData(form)) {
    if (root.hasAttribute(`data-${name}`)) root.setAttribute(`data-${name}`, value);
  }
  for (const button of document.querySelectorAll("[data-switch]")) {
    button.ariaPressed = isOn(button.dataset.switch);
  }
});

document.addEventListener("click", (event) => {
  const name = event.target.closest("[data-switch]")?.dataset.switch;
  if (name) change(name, isOn(name) ? "off" : "on");

  // Without scripts, the link leads to a page with the same form.
  const link = event.target.closest("[data-opens]");
  const dialog = link && document.getElementById(link.dataset.opens);
  if (dialog) {
    event.preventDefault();
    dialog.showPopover();
    dialog.querySelector("button").focus();
  }
});
