// A form that is sent without a connection would give way to the browser's error page, and take
// what was typed with it. So it stays, and the page says why.

const { content: words, dataset } = document.querySelector("meta[name=no-connection]");
const notice = Object.assign(document.createElement("p"), { role: "alert", textContent: words });
notice.classList.add("notice", "error", "connection");
let wasReached = false;

addEventListener("submit", async (event) => {
  if (navigator.onLine || wasReached || event.defaultPrevented) return;
  event.preventDefault();
  notice.remove();
  // A browser without any network still reaches a site on its own machine.
  wasReached = await fetch(dataset.probe, { method: "HEAD", cache: "no-store" }).then(Boolean, () => false);
  if (wasReached) event.target.requestSubmit(event.submitter);
  else document.querySelector("main").append(notice);
});

addEventListener("online", () => notice.remove());
