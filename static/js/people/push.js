// Offers notifications, and keeps this browser's subscription the same as the server's.
import { csrfToken } from "../forms.js";
import { isCovered } from "../intermission/cover.js";

const ON_AN_IPHONE =
  "On an iPhone or iPad, first tap Share and then Add to Home Screen, and open Gin Rummy from there.";
const AS_A_GUEST = " A guest’s games stay in this browser: see Carry on elsewhere, in the Menu.";
const WHY = "They reach you even when the site is closed.";
const BLOCKED = "This browser is blocking our notifications. Its site settings can allow them.";
const FAILED = "This browser could not be reached just now. Please try again later.";
const SENT = "push-endpoint";

const settings = document.getElementById("bell")?.dataset;
const offers = document.querySelectorAll("[data-push]");
const canPush = "PushManager" in window && "serviceWorker" in navigator;

function present(note = "") {
  const isOn = "subscribed" in settings;
  for (const offer of offers) {
    const button = offer.querySelector("button");
    offer.hidden = !canPush && !note;
    button.hidden = !canPush;
    button.dataset.on ??= button.textContent;
    button.textContent = isOn ? "Turn off notifications here" : button.dataset.on;
    offer.querySelector("[role=status]").textContent = note || (isOn ? "" : WHY);
  }
}

async function tellServer(fields) {
  const body = new URLSearchParams({ ...fields, csrfmiddlewaretoken: csrfToken() });
  const response = await fetch(settings.subscribe, { method: "POST", body });
  if (!response.ok) throw new Error(response.statusText);
}

async function subscribe({ isRenewal }) {
  await navigator.serviceWorker.register(settings.worker);
  const { pushManager } = await navigator.serviceWorker.ready;
  const options = { userVisibleOnly: true, applicationServerKey: settings.pushKey };
  const subscription = await pushManager.subscribe(options).catch(async () => {
    // One that was made with another key is in the way.
    await (await pushManager.getSubscription())?.unsubscribe();
    return pushManager.subscribe(options);
  });
  const { endpoint, keys } = subscription.toJSON();
  if (isRenewal && localStorage.getItem(SENT) === endpoint) return;
  await tellServer({ endpoint, ...keys });
  localStorage.setItem(SENT, endpoint);
}

async function toggle() {
  if ("subscribed" in settings) {
    await tellServer({ do: "stop" });
    delete settings.subscribed;
    return "";
  }
  if ((await Notification.requestPermission()) !== "granted") return BLOCKED;
  await subscribe({ isRenewal: false });
  settings.subscribed = "";
  return "This browser will be told.";
}

/** A notification is out of date once its player has nothing left unread. */
async function closeOld() {
  if (settings.notices !== "0") return;
  const worker = await navigator.serviceWorker.getRegistration();
  for (const notification of (await worker?.getNotifications()) ?? []) notification.close();
}

if (settings?.subscribe) {
  const isGuest = document.querySelector("#menu [data-elsewhere]") !== null;
  present(navigator.standalone === false ? ON_AN_IPHONE + (isGuest ? AS_A_GUEST : "") : "");
  for (const offer of offers) {
    offer.querySelector("button").onclick = () => toggle().then(present, () => present(FAILED));
  }
  if (canPush && "subscribed" in settings && Notification.permission === "granted") {
    // The next page tries again.
    subscribe({ isRenewal: true }).then(closeOld, () => {});
    document.body.addEventListener("notices", closeOld);
  }
}

if (canPush) navigator.serviceWorker.onmessage = ({ ports }) => ports[0].postMessage(isCovered());
