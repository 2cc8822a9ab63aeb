// Refreshes each element after the seconds in its data-every, while the page is in sight, and as
// soon as it is again.

import { Backoff } from "./backoff.js";

function poll(element) {
  const interval = 1000 * element.dataset.every;
  const backoff = new Backoff();
  let timer = null;

  function refreshIn(delay) {
    clearTimeout(timer);
    timer = setTimeout(refresh, delay + backoff.left);
  }

  function refresh() {
    if (!document.hidden) htmx.trigger(element, "refresh");
  }

  element.addEventListener("htmx:configRequest", ({ detail }) => (detail.timeout = 10000));
  element.addEventListener("htmx:afterRequest", ({ detail: { xhr } }) => {
    backoff.note(xhr);
    refreshIn(interval);
  });
  document.addEventListener("visibilitychange", () => refreshIn(0));
  addEventListener("pageshow", ({ persisted }) => persisted && refreshIn(0));
  refreshIn(interval);
}

document.querySelectorAll("[data-every]").forEach(poll);
