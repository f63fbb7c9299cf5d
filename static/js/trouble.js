// One notice, above any dialog, for everything that has not reached the server.

const notice = document.getElementById("trouble");
const troubles = new Map();

const FAULT = "Something went wrong on our side. Your game is safe.";

/** The server's own reason, since a proxy's error page says nothing that a player can use. */
export const reasonIn = (contentType, text) =>
  (contentType?.startsWith("text/plain") && text) || FAULT;

function show() {
  if (notice.matches(":popover-open")) notice.hidePopover();
  const latest = [...troubles.values()].at(-1);
  if (!latest) return;
  notice.querySelector("span").textContent = latest.message;
  notice.showPopover();
}

export function report(what, message, retry) {
  troubles.delete(what);
  troubles.set(what, { message, retry });
  show();
}

export function clear(what) {
  if (troubles.delete(what)) show();
}

notice.querySelector("button").addEventListener("click", () => {
  for (const { retry } of [...troubles.values()]) retry();
});

// Whatever opens last lies on top.
document.addEventListener(
  "toggle",
  ({ target, newState }) => newState === "open" && target.matches(".dialog") && show(),
  { capture: true },
);
