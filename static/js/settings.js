// Table settings apply at once, as data attributes on <html>. Each change saves only itself, and
// waits in localStorage until the server has it.
import { outbox } from "./outbox.js";

const UNSAVED = "unsaved-settings";
// Error pages are drawn without the database, and read these from a cookie.
const FOR_ERROR_PAGES = ["cover", "full-screen", "panic-key", "classic"];
const root = document.documentElement;
const form = document.getElementById("settings-form");

export const setting = (name) => root.getAttribute(`data-${name}`);
export const isOn = (name) => setting(name) === "on";

const unsaved = () => JSON.parse(localStorage.getItem(UNSAVED)) ?? {};
const fieldsOf = (name) => [...form.querySelectorAll(`[name="${name}"]:not([type=hidden])`)];

export function onChange(name, listener) {
  document.addEventListener("setting", ({ detail }) => detail === name && listener());
}

function show(name, value) {
  root.setAttribute(`data-${name}`, value);
  for (const field of fieldsOf(name)) {
    if (["checkbox", "radio"].includes(field.type)) field.checked = field.value === value;
    else field.value = value;
  }
  for (const button of document.querySelectorAll(`[data-switch="${name}"]`)) {
    button.ariaPressed = isOn(name);
  }
}

function rememberForErrorPages() {
  const chosen = new URLSearchParams(FOR_ERROR_PAGES.map((name) => [name, setting(name)]));
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store is too new for our browsers.
  document.cookie = `gin_settings=${chosen}; path=/; max-age=${400 * 86_400}; samesite=lax`;
}

function settled(sent, cover) {
  const changedSince = Object.entries(unsaved()).filter(([name, value]) => sent[name] !== value);
  localStorage.setItem(UNSAVED, JSON.stringify(Object.fromEntries(changedSince)));
  if (cover) htmx.swap("#cover", cover, { swapStyle: "innerHTML" });
  const fields = Object.keys(sent).flatMap(fieldsOf);
  if (fields.some((field) => "redraws" in field.dataset)) htmx.trigger(document.body, "redraw");
}

const save = outbox({
  address: () => form.action,
  offline: "No connection. The setting applies here, and will be saved when you are back.",
  waiting: () => (form && Object.keys(unsaved()).length ? unsaved() : null),
  settled,
});

export function change(name, value) {
  show(name, value);
  rememberForErrorPages();
  localStorage.setItem(UNSAVED, JSON.stringify({ ...unsaved(), [name]: value }));
  document.dispatchEvent(new CustomEvent("setting", { detail: name }));
  save();
}

document.addEventListener("click", ({ target }) => {
  const name = target.closest("[data-switch]")?.dataset.switch;
  if (name) change(name, isOn(name) ? "off" : "on");
});

if (form) {
  form.addEventListener("change", ({ target }) => {
    change(target.name, target.type === "checkbox" && !target.checked ? "off" : target.value);
  });
  for (const [name, value] of Object.entries(unsaved())) show(name, value);
  rememberForErrorPages();
  save();
}
