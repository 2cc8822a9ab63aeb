// Buttons with data-share hand their link to the phone's share sheet, or else to the clipboard.
// If neither takes it, the link is shown, to be copied by hand.

const isShared = (url) =>
  navigator.share?.({ url }).then(
    () => true,
    ({ name }) => name === "AbortError", // Closing the sheet is no error.
  );

const isCopied = (url) =>
  navigator.clipboard?.writeText(url).then(
    () => true,
    () => false,
  );

// Over plain HTTP, as on a pub's network, browsers offer only the old way: to copy what is selected.
function isCopiedTheOldWay(url, button) {
  const field = Object.assign(document.createElement("input"), { value: url, readOnly: true });
  field.className = "visually-hidden";
  // WebKit takes nothing from a field that cannot be seen, and reports success all the same.
  field.addEventListener("copy", (event) => {
    event.clipboardData.setData("text/plain", url);
    event.preventDefault();
  });
  button.after(field);
  field.focus({ preventScroll: true });
  field.setSelectionRange(0, url.length);
  const copied = document.execCommand("copy");
  field.remove();
  button.focus();
  return copied;
}

document.addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-share]");
  if (!button) return;
  const { share: url, done, failed } = button.dataset;
  button.textContent = button.dataset.label ??= button.textContent;
  if (await isShared(url)) return;
  if ((await isCopied(url)) || isCopiedTheOldWay(url, button)) button.textContent = done;
  else prompt(failed, url);
});
