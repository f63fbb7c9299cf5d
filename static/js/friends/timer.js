// Counts a <time data-seconds> down from the server's figure, so that a wrong clock on the device
// does not matter. It stops when the element leaves the page.

function tick(clock, endsAt, onZero) {
  if (!clock.isConnected) return;
  const left = Math.max(0, Math.ceil((endsAt - Date.now()) / 1000));
  clock.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  if (left === 0) onZero?.();
  else setTimeout(tick, (endsAt - Date.now()) % 1000 || 1000, clock, endsAt, onZero);
}

export function countDown(clock, onZero) {
  if (clock?.dataset.seconds > 0) tick(clock, Date.now() + clock.dataset.seconds * 1000, onZero);
}
