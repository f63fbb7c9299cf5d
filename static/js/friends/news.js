// Keeps a waiting page current. News is only a revision, and #news then asks for what has changed.
// The page also asks unprompted: seldom while the stream is heard from, and often when it is not.

import { csrfToken } from "../forms.js";
import { isCovered, onCoverChange } from "../intermission/cover.js";
import { clear, reasonIn, report } from "../trouble.js";
import { listen, listenIfSilent, untilSilent, updates } from "../updates.js";

const WATCH_MS = 1000;
const POLL_MS = 2000;
const HIDDEN_MS = 5000;
const LONGEST_MS = 30_000;
const OFFLINE = "No connection. Your game is safe, and will catch up by itself.";

const link = document.getElementById("news");
let heard = 0;
let timer;
let failures = 0;
let hiddenAt = Date.now();

export const isAway = () => document.hidden || isCovered();
const shown = () => Number(document.querySelector("[data-revision]")?.dataset.revision ?? 0);

/** Whoever has called time keeps in touch, as evidence that the site can be reached. */
const isWatching = () => !isAway() && document.querySelector("[data-watch]") !== null;

function untilNextTime() {
  if (isWatching()) return WATCH_MS;
  if (failures) return Math.min(POLL_MS * failures, 5 * POLL_MS);
  // A tab that has been hidden for an hour is in less of a hurry.
  if (document.hidden) return Date.now() - hiddenAt < 3_600_000 ? HIDDEN_MS : LONGEST_MS;
  const trusted = untilSilent();
  return trusted > 0 ? Math.min(link.dataset.heartbeat * 1000, trusted + POLL_MS) : POLL_MS;
}

function plan() {
  clearTimeout(timer);
  timer = setTimeout(ask, untilNextTime());
}

export function ask() {
  listenIfSilent();
  htmx.trigger(link, "news");
  plan();
}

updates.addEventListener("revision", ({ detail: revision }) => {
  heard = revision;
  if (heard > shown() || failures) ask();
});
updates.addEventListener("silence", plan);

/** After a sleep, whatever was under way may never be answered. */
function startAfresh() {
  htmx.trigger(link, "htmx:abort");
  ask();
}

function reconnect() {
  listen();
  startAfresh();
}

export function sayGoodbye() {
  if (!("saysGoodbye" in link.dataset)) return;
  const fields = new URLSearchParams({ do: "leave", csrfmiddlewaretoken: csrfToken() });
  navigator.sendBeacon(link.getAttribute("hx-get"), fields);
}

link.addEventListener("htmx:configRequest", ({ detail }) => {
  heard = 0;
  if (isAway()) detail.formData.set("away", "");
  if (isWatching()) detail.formData.set("watching", "");
});

for (const name of ["htmx:sendError", "htmx:timeout", "htmx:responseError"]) {
  link.addEventListener(name, ({ detail: { xhr } }) => {
    const reason = reasonIn(xhr.getResponseHeader("Content-Type"), xhr.responseText);
    // One failure is often a phone just waking, and mends itself.
    if (++failures > 1) report("news", xhr.status ? reason : OFFLINE, reconnect);
    plan();
  });
}

// News that came while another request was in flight has not been asked for yet.
document.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (!detail.successful) return;
  failures = 0;
  clear("news");
  if (heard > shown()) setTimeout(ask);
  else plan();
});

document.addEventListener("visibilitychange", () => {
  hiddenAt = Date.now();
  if (!document.hidden) startAfresh();
});
onCoverChange((covered) => covered || ask());
addEventListener("online", startAfresh);
addEventListener("pagehide", sayGoodbye);
startAfresh();
