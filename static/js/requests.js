// Acknowledges a tap at once, and turns a slow or failed request into a message with a way to retry.
import { csrfToken } from "./forms.js";
import { clear, reasonIn, report } from "./trouble.js";

const OFFLINE = "No connection.";
const SLOW = "Still waiting for an answer.";
const PATIENCE_MS = 2000;
let impatience;

function senderOf({ requestConfig }) {
  return requestConfig.triggeringEvent?.submitter ?? requestConfig.elt;
}

function resend(detail) {
  const sender = senderOf(detail);
  // Sending again is safe: if the first one did arrive, the server sees a stale revision.
  const canResend = detail.xhr.status === 0 || detail.xhr.status >= 500;
  detail.xhr.abort();
  if (canResend && sender.isConnected && sender.matches("a, button")) sender.click();
  else location.reload();
}

function complain({ detail }, message) {
  report("request", message, () => resend(detail));
}

/** A game on the clock can be lost while its player is cut off. */
function complainOfDelay(event, message) {
  const isTimed = document.querySelector("#table [role=timer]");
  complain(event, `${message} ${isTimed ? "The clock has not stopped." : "Your game is safe."}`);
}

document.addEventListener("htmx:configRequest", ({ detail }) => {
  if (detail.verb === "post" && csrfToken()) {
    detail.formData.set("csrfmiddlewaretoken", csrfToken());
  }
});

/** Asking for news is the page's own doing, and it looks after its own failures. */
function onPlayersRequest(name, listener) {
  document.addEventListener(name, (event) => {
    if (event.detail.requestConfig.elt.id !== "news") listener(event);
  });
}

onPlayersRequest("htmx:beforeRequest", (event) => {
  const sender = senderOf(event.detail);
  clear("request");
  sender.classList.add("is-sent");
  clearTimeout(impatience);
  impatience = setTimeout(complainOfDelay, PATIENCE_MS, event, SLOW);
  event.detail.xhr.addEventListener("loadend", () => sender.classList.remove("is-sent"));
});

onPlayersRequest("htmx:afterRequest", ({ detail }) => {
  clearTimeout(impatience);
  if (detail.successful) clear("request");
});

// The move did arrive, though its answer did not.
document.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target.id === "table") clear("request");
});

onPlayersRequest("htmx:sendError", (event) => complainOfDelay(event, OFFLINE));
onPlayersRequest("htmx:timeout", (event) => complainOfDelay(event, OFFLINE));
onPlayersRequest("htmx:responseError", (event) => {
  const { xhr } = event.detail;
  complain(event, reasonIn(xhr.getResponseHeader("Content-Type"), xhr.responseText));
});
