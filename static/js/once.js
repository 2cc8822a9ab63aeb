// Gives a form a new key when sending the same values again is meant, and is no second tap.

const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

// Back shows a page with the keys that it has already sent.
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted && performance.getEntriesByType("navigation")[0]?.type !== "back_forward") return;
  for (const field of document.getElementsByName("once")) field.value = newKey();
});

// A form that htmx sends stays on the page. It keeps its key until the server has answered.
document.addEventListener("htmx:configRequest", ({ detail: { elt, parameters } }) => {
  const field = elt.elements?.once;
  if (field) parameters.once = field.value ||= newKey();
});
document.addEventListener("htmx:afterRequest", ({ detail: { elt, successful } }) => {
  if (successful && elt.elements?.once) elt.elements.once.value = "";
});
