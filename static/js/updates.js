// The tab's one stream of updates. Its events say that something has changed, and never what.
import { isCovered } from "./intermission/cover.js";

// The server repeats itself every ten seconds.
export const SILENCE_MS = 14_000;
// A browser gives up for good on a stream that is refused.
const RETRY_MS = 30_000;
// A new stream is told of the last five seconds. A page that is older may have missed something.
const CAUGHT_UP_MS = 4000;
const TOPICS = ["notices", "lobby", "tournament", "watched"];

const addresses = [...document.querySelectorAll("[data-stream], [data-listen]")].map(
  ({ dataset }) => dataset.stream ?? dataset.listen,
);
const tickets = addresses.map((address, index) => (index ? address.split("/").pop() : address));
let stream = null;
let openedAt = -Infinity;
let heardAt = -Infinity;

/** Gives "revision", "silence", and an event for each topic. */
export const updates = new EventTarget();
export const untilSilent = () => heardAt + SILENCE_MS - Date.now();

const pass = (name, detail) => updates.dispatchEvent(new CustomEvent(name, { detail }));

/**
 * A browser allows one host only six connections, so a hidden tab lets go of its stream.
 * One under the Intermission keeps it, to hold pushes back.
 */
export function listen() {
  stream?.close();
  heardAt = -Infinity;
  if (!tickets.length || (document.hidden && !isCovered())) return;
  openedAt = Date.now();
  stream = new EventSource(tickets.join(","));
  stream.onmessage = ({ data }) => {
    heardAt = Date.now();
    pass("revision", Number(data));
  };
  stream.onerror = () => {
    heardAt = -Infinity;
    pass("silence");
  };
  for (const topic of TOPICS) {
    stream.addEventListener(topic, () => pass(topic));
    stream.addEventListener("open", () => performance.now() > CAUGHT_UP_MS && pass(topic));
  }
}

export function listenIfSilent(after = SILENCE_MS) {
  if (Date.now() > Math.max(heardAt, openedAt) + after) listen();
}

setInterval(listenIfSilent, RETRY_MS, RETRY_MS);
document.addEventListener("visibilitychange", listen);
addEventListener("online", listen);
listen();
