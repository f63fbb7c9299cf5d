// Acknowledges a tap at once, and turns a failed request into a message with a way to retry.

const trouble = document.getElementById("trouble");
const OFFLINE = "No connection. Your game is safe.";
const FAULT = "Something went wrong on our side. Your game is safe.";
let retry = () => {};

function senderOf({ requestConfig }) {
  return requestConfig.triggeringEvent?.submitter ?? requestConfig.elt;
}

function report({ detail }, message) {
  const sender = senderOf(detail);
  // Sending again is safe: if the first one did arrive, the server sees a stale revision.
  const canResend = detail.xhr.status === 0 || detail.xhr.status >= 500;
  retry = () => (canResend && sender.matches("a, button") ? sender.click() : location.reload());
  trouble.querySelector("span").textContent = message;
  trouble.hidden = false;
}

function reasonGiven(xhr) {
  // A proxy's own error page is HTML, and says nothing that a player can use.
  const isOurs = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
  return (isOurs && xhr.responseText) || FAULT;
}

/** Signing in on another tab changes the token, so the cookie is fresher than the page. */
export function csrfToken() {
  return document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1];
}

document.addEventListener("htmx:configRequest", ({ detail }) => {
  if (detail.verb === "post" && csrfToken()) {
    detail.formData.set("csrfmiddlewaretoken", csrfToken());
  }
});

document.addEventListener("htmx:beforeRequest", ({ detail }) => {
  trouble.hidden = true;
  senderOf(detail).classList.add("is-sent");
});

document.addEventListener("htmx:afterRequest", ({ detail }) => {
  senderOf(detail).classList.remove("is-sent");
});

document.addEventListener("htmx:sendError", (event) => report(event, OFFLINE));
document.addEventListener("htmx:timeout", (event) => report(event, OFFLINE));
document.addEventListener("htmx:responseError", (event) => {
  report(event, reasonGiven(event.detail.xhr));
});

trouble.querySelector("button").addEventListener("click", () => retry());
