// Counts down from the server's figure, so that a wrong clock on the device does not matter.

const clock = document.querySelector("[data-seconds-left]");

function show(endsAt) {
  const left = Math.ceil((endsAt - Date.now()) / 1000);
  if (left < 0) return location.reload();
  const [hours, minutes] = [Math.floor(left / 3600), Math.floor(left / 60) % 60];
  clock.textContent = hours ? `${hours} h ${minutes} min` : `${minutes} min ${left % 60} s`;
  setTimeout(show, 1000, endsAt);
}

if (clock) show(Date.now() + clock.dataset.secondsLeft * 1000);
