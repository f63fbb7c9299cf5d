// A button with data-copy copies the field of that id, and reports in "ID-status".

async function copy(id) {
  const field = document.getElementById(id);
  const status = document.getElementById(`${id}-status`);
  try {
    await navigator.clipboard.writeText(field.value);
    status.textContent = "Copied.";
  } catch {
    field.focus();
    field.select();
    status.textContent = "Your browser would not copy it. The text is selected for you to copy.";
  }
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-copy]");
  if (button) copy(button.dataset.copy);
});

document.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target.id !== "details-body") return;
  document.getElementById("details").showPopover();
  target.querySelector("[data-copy]").focus();
  copy("record");
});
