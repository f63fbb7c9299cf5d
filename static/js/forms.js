// Sends a plain form once however often it is pressed, and with the browser's current CSRF token.

// After this long the first press may have been lost or stopped, so another goes through.
const RESEND_MS = 10_000;
let last = null;

/** Signing in on another tab changes the token, so the cookie is fresher than the page. */
export function csrfToken() {
  return document.cookie.match(/(?:^|; )gin_csrf=(\w+)/)?.[1];
}

addEventListener("submit", (event) => {
  const { target: form, submitter, timeStamp } = event;
  const token = form.elements.csrfmiddlewaretoken;
  if (event.defaultPrevented || !token) return;
  if (last?.form === form && last.submitter === submitter && timeStamp < last.until) {
    return event.preventDefault();
  }
  last = { form, submitter, until: timeStamp + RESEND_MS };
  token.value = csrfToken() ?? token.value;
});

function forget() {
  last = null;
}

// Back has returned to this page, or the player has stopped the request.
addEventListener("pageshow", ({ persisted }) => persisted && forget());
window.navigation?.addEventListener("navigateerror", forget);
