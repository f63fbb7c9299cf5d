// Saves something beside the play, such as a setting: one request at a time, until it arrives.
// It does not go through htmx, which drops a move while another request is in flight.
import { csrfToken } from "./forms.js";
import { clear, reasonIn, report } from "./trouble.js";

const TIMEOUT_MS = 15_000;
const REFUSED = 409;

async function post(address, fields) {
  const response = await fetch(address, {
    method: "POST",
    body: new URLSearchParams(fields),
    headers: { "HX-Request": "true", "X-CSRFToken": csrfToken() },
    // So that a reload or a closed tab does not lose it.
    keepalive: true,
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  return { response, text: await response.text() };
}

/**
 * Returns a function that sends whatever is waiting.
 *
 * `waiting()` gives the fields to post, or null. `settled(fields, html)` is called once they need
 * no more sending, with null for `html` if they were refused.
 */
export function outbox({ address, offline, waiting, settled }) {
  let isSending = false;

  async function send() {
    const fields = waiting();
    if (!fields) return clear(send);
    if (isSending) return;
    isSending = true;
    const { response, text } = await post(address(), fields).catch(() => ({}));
    isSending = false;
    if (!response) return report(send, offline, send);
    if (response.ok || response.status === REFUSED) {
      settled(fields, response.ok ? text : null);
      return send();
    }
    report(send, reasonIn(response.headers.get("Content-Type"), text), send);
  }

  addEventListener("online", send);
  document.addEventListener("htmx:afterRequest", ({ detail }) => detail.successful && send());
  return send;
}
