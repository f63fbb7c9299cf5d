// {% load static %}Shows pushed notices. It caches nothing, and no request passes through it.
const ICON = "{% static 'img/icon-192.png' %}";
const RENEW = "{% url 'renew-subscription' %}";
const ANSWER_MS = 500;

const pages = () => clients.matchAll({ type: "window", includeUncontrolled: true });

/** A page that is frozen cannot answer, and nobody can be looking at it either. */
function isCovered(page) {
  const { port1, port2 } = new MessageChannel();
  page.postMessage("covered?", [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
    setTimeout(resolve, ANSWER_MS, false);
  });
}

async function show({ text, address, subject }) {
  if ((await Promise.all((await pages()).map(isCovered))).includes(true)) return;
  const options = { body: text, icon: ICON, tag: subject, renotify: true, data: address };
  await registration.showNotification("Gin Rummy", options);
}

async function openPage(address) {
  const page = (await pages()).find(({ url }) => new URL(url).pathname === address);
  await (page ? page.focus() : clients.openWindow(address));
}

async function renew({ oldSubscription: old, newSubscription }) {
  const fresh = newSubscription ?? (await registration.pushManager.subscribe(old.options));
  const { endpoint, keys } = fresh.toJSON();
  const body = new URLSearchParams({ old: old.endpoint, endpoint, ...keys });
  await fetch(RENEW, { method: "POST", body });
}

addEventListener("install", () => skipWaiting());
addEventListener("push", (event) => event.waitUntil(show(event.data.json())));
addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openPage(event.notification.data));
});
// Without the old one, the next page that opens renews it instead.
addEventListener("pushsubscriptionchange", (event) => {
  if (event.oldSubscription) event.waitUntil(renew(event));
});
