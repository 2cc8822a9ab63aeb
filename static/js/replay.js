// The replay's buttons and the review's list move the slider, and the slider fetches the position.

// WebKit throws once a page has changed its address 100 times in a short while, so the address
// follows only when the reader rests.
const REST = 500;

const slider = document.getElementById("move");
let resting = null;

for (const button of document.querySelectorAll("[data-step]")) {
  button.addEventListener("click", () => {
    slider.stepUp(Number(button.dataset.step));
    slider.dispatchEvent(new Event("input"));
  });
}

// The slider may have been moved while the scripts were still loading.
addEventListener("load", () => {
  if (slider.value !== slider.defaultValue) slider.dispatchEvent(new Event("input"));
});

document.addEventListener("click", (event) => {
  const link = event.target.closest("[data-jump]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const list = link.closest("details");
  list.open = false;
  list.querySelector("summary").focus();
  slider.value = link.dataset.jump;
  slider.dispatchEvent(new Event("input"));
});

document.getElementById("table").addEventListener("htmx:afterSwap", () => {
  document.getElementById("announcer").textContent = document.getElementById("caption").textContent;
});

document.querySelector(".replay #table")?.addEventListener("htmx:afterSwap", ({ detail: { xhr } }) => {
  clearTimeout(resting);
  resting = setTimeout(() => history.replaceState(null, "", xhr.responseURL), REST);
});
