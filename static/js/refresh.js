// Standings refresh themselves, but not in a hidden tab, nor while their figures are unfolded.

document.addEventListener("htmx:confirm", (event) => {
  const part = event.detail.elt;
  if (!part.matches("[hx-trigger^=every]")) return;
  if (document.hidden || part.querySelector("details[open]")) event.preventDefault();
});
