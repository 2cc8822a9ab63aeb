// Buttons with data-share hand their link to the phone's share sheet, or else to the clipboard.
// If neither takes it, the link is shown, to be copied by hand.
// Buttons with data-copy hold text that is no link, which only the clipboard is offered.

const isShared = (url) =>
  navigator.share?.({ url }).then(
    () => true,
    ({ name }) => name === "AbortError", // Closing the sheet is no error.
  );

const isCopied = (text) =>
  navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  );

// Over plain HTTP, as on a pub's network, browsers offer only the old way: to copy what is selected.
function isCopiedTheOldWay(text, button) {
  const field = Object.assign(document.createElement("input"), { value: text, readOnly: true });
  field.className = "visually-hidden";
  // WebKit takes nothing from a field that cannot be seen, and reports success all the same.
  field.addEventListener("copy", (event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
  });
  button.after(field);
  field.focus({ preventScroll: true });
  field.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  field.remove();
  button.focus();
  return copied;
}

document.addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-share], [data-copy]");
  if (!button) return;
  const { share: url, copy: text = url, done, failed } = button.dataset;
  button.textContent = button.dataset.label ??= button.textContent;
  if (url && (await isShared(url))) return;
  if ((await isCopied(text)) || isCopiedTheOldWay(text, button)) button.textContent = done;
  else prompt(failed, text);
});
