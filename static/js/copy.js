// A button with data-copy copies the field of that id, and reports in "ID-status".
// One with data-share offers the field to the device's share sheet, and copies where there is none.

async function copy(id, write) {
  const isCopied = await write().then(
    () => true,
    () => false,
  );
  const field = document.getElementById(id);
  const status = document.getElementById(`${id}-status`);
  if (isCopied) {
    status.textContent = "Copied.";
    return;
  }
  field.focus();
  field.select();
  status.textContent = "Your browser would not copy it. The text is selected for you to copy.";
}

const textOf = (id) => document.getElementById(id).value;
const copyField = (id) => copy(id, async () => navigator.clipboard.writeText(textOf(id)));

async function share(id) {
  const text = textOf(id);
  try {
    await navigator.share(/^https?:\S+$/.test(text) ? { url: text } : { text });
  } catch (error) {
    // Closing the sheet is a choice, not a failure.
    if (error.name !== "AbortError") copyField(id);
  }
}

let recordArrived = () => {};

/** WebKit opens the clipboard only inside the click, so it is promised a text still on its way. */
function copyRecordOnArrival() {
  const record = new Promise((resolve) => {
    recordArrived = resolve;
  }).then((text) => new Blob([text], { type: "text/plain" }));
  const write = async () =>
    navigator.clipboard.write([new ClipboardItem({ "text/plain": record })]);
  copy("record", () => write().finally(() => record));
}

document.addEventListener("click", ({ target }) => {
  const asked = target.closest("[data-copy], [data-share]")?.dataset;
  if (asked?.share) share(asked.share);
  else if (asked) copyField(asked.copy);
  else if (target.closest('[hx-target="#details-body"]')) copyRecordOnArrival();
});

document.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target.id !== "details-body") return;
  document.getElementById("details").showPopover();
  target.querySelector("[data-copy]").focus();
  recordArrived(document.getElementById("record").value);
});

// Without a share sheet, such a button would only repeat Copy.
for (const button of document.querySelectorAll("[data-share][hidden]"))
  button.hidden = !navigator.share;
