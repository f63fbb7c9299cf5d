// Keeps a waiting page current. News is only a revision, and #news then asks for what has changed.
// The page also asks unprompted: seldom while the stream is heard from, and often when it is not.

import { csrfToken } from "../forms.js";
import { isCovered, onCoverChange } from "../intermission/cover.js";
import { clear, reasonIn, report } from "../trouble.js";

const WATCH_MS = 1000;
const POLL_MS = 2000;
const HIDDEN_MS = 5000;
const LONGEST_MS = 30_000;
// The server repeats itself every ten seconds.
const SILENCE_MS = 14_000;
const OFFLINE = "No connection. Your game is safe, and will catch up by itself.";

const link = document.getElementById("news");
let stream = null;
let openedAt = -Infinity;
let heardAt = -Infinity;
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
  const untilSilent = heardAt + SILENCE_MS - Date.now();
  return untilSilent > 0 ? Math.min(link.dataset.heartbeat * 1000, untilSilent + POLL_MS) : POLL_MS;
}

function plan() {
  clearTimeout(timer);
  timer = setTimeout(ask, untilNextTime());
}

export function ask() {
  if (Date.now() > Math.max(heardAt, openedAt) + SILENCE_MS) listen();
  htmx.trigger(link, "news");
  plan();
}

/** A browser allows one host only six connections, so a hidden tab lets go of its stream. */
function listen() {
  stream?.close();
  heardAt = -Infinity;
  if (document.hidden) return;
  openedAt = Date.now();
  stream = new EventSource(link.dataset.stream);
  stream.onmessage = ({ data }) => {
    heardAt = Date.now();
    heard = Number(data);
    if (heard > shown() || failures) ask();
  };
  stream.onerror = () => {
    heardAt = -Infinity;
    plan();
  };
}

/** After a sleep, whatever was under way may never be answered. */
function startAfresh() {
  htmx.trigger(link, "htmx:abort");
  listen();
  ask();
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
    if (++failures > 1) report("news", xhr.status ? reason : OFFLINE, startAfresh);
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
  if (document.hidden) listen();
  else startAfresh();
});
onCoverChange((covered) => covered || ask());
addEventListener("online", startAfresh);
addEventListener("pagehide", sayGoodbye);
startAfresh();
