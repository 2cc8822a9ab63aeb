// Sends what the reader has confirmed, in order, again and again until the server answers. That is
// whatever an element with data-resend posts, and the server must take it twice as it does once.
// The queue outlasts a reload. live.js holds its refreshes back until the queue is empty.

import { Backoff } from "./backoff.js";

const TIMEOUT = 10000;
const LONGEST_PAUSE = 5000;
const UNREMARKED = 2000; // An answer that takes longer is worth a word.
const NO_ANSWER = [0, 408, 429, 502, 503, 504];

export const csrfToken = () => document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1];

const region = document.querySelector("[data-stream]");
const notice = document.getElementById("unsent");
const backoff = new Backoff(LONGEST_PAUSE);
// Signing in changes the token, so nothing is sent in another's name.
const storageKey = `unsent:${location.pathname}:${csrfToken()}`;
// Opening a turn starts a clock, so it takes a new tap on a page that was left.
const queue = (JSON.parse(sessionStorage.getItem(storageKey)) ?? []).filter(({ inSight }) => !inSight);

let underWay = false;
let timer = null;

export const isPending = () => queue.length > 0;
export const isPendingFor = (id) => queue.some(({ source }) => source === id);

/** Post `values` to `path`, for the element whose id is `source`. Resolves to the answered request. */
export function send({ source, path, values, inSight = false }) {
  return new Promise((resolve) => {
    queue.push({ source, path, values, inSight, resolve });
    keep();
    resume();
  });
}

/** Send the first of the queue now. */
export function resume() {
  const [action] = queue;
  for (const { source } of queue) document.getElementById(source)?.toggleAttribute("data-unsent", true);
  if (!action || underWay || (action.inSight && document.hidden)) return;
  underWay = true;
  wait(UNREMARKED, () => (notice.hidden = false));

  // After a reload the element may be gone, or hold other values.
  const source = document.getElementById(action.source) ?? notice;
  const configure = ({ detail }) => Object.assign(detail, { parameters: action.values, timeout: TIMEOUT });
  const follow = ({ detail: { xhr } }) => xhr.addEventListener("loadend", () => ended(xhr));
  source.addEventListener("htmx:configRequest", configure, { once: true });
  source.addEventListener("htmx:beforeSend", follow, { once: true });
  htmx.ajax("post", action.path, { source, target: region }).catch(() => {}); // `ended` sees to it.
}

function ended(xhr) {
  underWay = false;
  if (NO_ANSWER.includes(xhr.status)) {
    notice.hidden = false;
    backoff.fail(xhr);
    wait(backoff.left, resume);
    return;
  }
  clearTimeout(timer);
  backoff.reset();
  queue.shift().resolve?.(xhr);
  keep();
  if (!isPending()) notice.hidden = true;
  if (xhr.status !== 200) htmx.trigger(region, "refresh"); // The answer did not bring the region.
  resume();
}

function wait(delay, then) {
  clearTimeout(timer);
  timer = setTimeout(then, delay);
}

function keep() {
  if (isPending()) sessionStorage.setItem(storageKey, JSON.stringify(queue));
  else sessionStorage.removeItem(storageKey);
}

// Our own requests have no triggering event.
region?.addEventListener("htmx:confirm", (event) => {
  const { elt, path, triggeringEvent } = event.detail;
  if (!triggeringEvent || !elt.matches("[data-resend]")) return;
  event.preventDefault();
  if (isPendingFor(elt.id)) return;
  const { csrfmiddlewaretoken, ...values } = htmx.values(elt, "post"); // The header has a newer one.
  send({ source: elt.id, path, values, inSight: elt.dataset.resend === "in-sight" });
});

// A mark stays until the region shows what became of its action.
region?.addEventListener("htmx:afterOnLoad", ({ target, detail: { successful } }) => {
  if (target !== region || !successful || isPending()) return;
  for (const marked of region.querySelectorAll("[data-unsent]")) marked.removeAttribute("data-unsent");
});
