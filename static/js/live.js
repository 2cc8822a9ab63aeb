// Keeps a live region current. The stream says only that something has changed; the page then
// fetches its own partial. The region's data-pace is the seconds for which news may wait, and its
// data-poll those after which it asks though it has heard nothing. With data-seats, it shows
// the reader their table, and so hurries at a draw.

import { Backoff, jittered, LEISURE } from "./backoff.js";
import * as resend from "./resend.js";

const region = document.querySelector("[data-stream]");
const offline = document.getElementById("offline");
const pageId = crypto.getRandomValues(new Uint32Array(2)).join("-");

const PACE = 1000 * (region.dataset.pace ?? 0);
const POLL_WITH_STREAM = 1000 * (region.dataset.poll ?? 20); // Covers an event that was lost.
const POLL_WITHOUT_STREAM = 4000;
const SPREAD = 1000; // For what all pages of a league, or of the site, learn at the same moment.
const SILENCE = 40000; // The server pings more than twice as often.
const LONGEST_PRESS = 1500;

const refreshes = new Backoff();
const connections = new Backoff();

let stream = null;
let heardAt = 0;
let askedAt = Date.now();
let pressedAt = 0;
let touched = [];
let underWay = 0; // Requests whose answer goes into the region.
let dueAt = Infinity; // When the next refresh is to be sent.
let timer = null;

function refreshWithin(delay) {
  dueAt = Math.min(dueAt, Date.now() + delay);
  queueMicrotask(catchUp); // After an action that has just cancelled a request has been sent.
}

const refresh = () => refreshWithin(0);
const refreshSoon = () => refreshWithin(Math.random() * SPREAD);
const refreshAtPace = () => refreshWithin(jittered(PACE));
const refreshChat = () => region.dispatchEvent(new Event("live:chat"));
const isBusy = () => underWay > 0 || resend.isPending();

// Replacing an element spoils the click that began on it, and ends a scroll within it.
// A touch whose element has gone never reports its end.
function isHeld() {
  const scrolls = (element) => element.isConnected && element.closest("[data-scrolls]");
  return Date.now() - pressedAt < LONGEST_PRESS || touched.some(scrolls);
}

function catchUp() {
  clearTimeout(timer);
  if (dueAt === Infinity) return;
  const wait = Math.max(dueAt - Date.now(), refreshes.left);
  if (wait > 0) timer = setTimeout(catchUp, wait);
  else if (!isBusy() && !isHeld()) htmx.trigger(region, "refresh");
}

function release() {
  pressedAt = 0;
  setTimeout(catchUp); // After whatever the click sends.
}

function touch({ touches }) {
  touched = [...touches].map(({ target }) => target);
  catchUp();
}

// The server is there, and anything may have happened while nobody listened.
function opened() {
  connections.reset();
  refreshes.reset();
  resend.resume();
  refresh();
  refreshChat();
}

function listen() {
  heardAt = Date.now();
  stream = new EventSource(`${region.dataset.stream}?page=${pageId}`);
  for (const type of ["ping", "changed"]) stream.addEventListener(type, () => (heardAt = Date.now()));
  stream.addEventListener("changed", opened, { once: true });
  stream.addEventListener("changed", refreshAtPace);
  stream.addEventListener("minor", () => refreshWithin(jittered(LEISURE)));
  if ("seats" in region.dataset) stream.addEventListener("draw", refreshSoon);
  stream.addEventListener("chat", refreshChat);
  stream.addEventListener("error", () => {
    hangUp();
    connections.fail();
    refreshSoon(); // Its failure is what shows the warning.
  });
}

function hangUp() {
  stream?.close();
  stream = null;
}

// A hidden tab polls instead of listening, since a browser allows only six connections to a host.
function tend() {
  if (document.hidden || Date.now() - heardAt > SILENCE) hangUp();
  if (!document.hidden && !stream && !connections.left) listen();
  const quiet = Date.now() - askedAt >= (stream ? POLL_WITH_STREAM : POLL_WITHOUT_STREAM);
  if (quiet && dueAt === Infinity) {
    refreshAtPace();
    if (!document.hidden) refreshChat();
  }
  catchUp();
}

function reconnect() {
  hangUp();
  connections.reset();
  resend.resume();
  tend();
}

function ended(xhr) {
  const failed = refreshes.note(xhr);
  offline.hidden = !failed;
  if (failed) refresh();
  // Signed out in another tab, or what it shows is gone: the whole page is out of date.
  if (xhr.status === 403 || xhr.status === 404) location.reload();
}

document.addEventListener("htmx:configRequest", ({ detail: { headers, verb } }) => {
  if (verb !== "post") return;
  headers["X-Page"] = pageId;
  // Signing in, perhaps in another tab, replaces the token that this page was rendered with.
  const token = resend.csrfToken();
  if (token) headers["X-CSRFToken"] = token;
});

// A refresh waits here, whoever asked for it. In htmx's queue it would start as soon as an action
// cancelled the request before it, and so take the action's place.
region.addEventListener("htmx:confirm", (event) => {
  if (event.target !== region) return;
  dueAt = isBusy() ? 0 : Infinity;
  if (isBusy()) event.preventDefault();
});
document.addEventListener("htmx:beforeSend", ({ detail: { target, xhr } }) => {
  if (target !== region) return;
  askedAt = Date.now();
  underWay += 1;
  xhr.addEventListener("abort", refresh); // The action may yet be declined, or fail.
  for (const type of ["load", "error", "timeout"]) xhr.addEventListener(type, () => ended(xhr));
  xhr.addEventListener("loadend", () => {
    underWay -= 1;
    queueMicrotask(catchUp);
  });
});
region.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (!detail.shouldSwap || detail.requestConfig.elt !== region) return;
  if (!isHeld() && !resend.isPending()) return;
  detail.shouldSwap = false;
  refresh();
});

region.addEventListener("pointerdown", ({ target }) => {
  if (target.closest("a, button:enabled, label, summary")) pressedAt = Date.now();
});
for (const type of ["click", "pointercancel"]) addEventListener(type, release, true);
// A scroll cancels its pointer, so only touch events tell when the finger lifts.
for (const type of ["touchstart", "touchend", "touchcancel"]) addEventListener(type, touch, { passive: true });

addEventListener("offline", refresh);
addEventListener("pagehide", hangUp);
// By then htmx and the page's other scripts are listening.
addEventListener("DOMContentLoaded", () => {
  document.addEventListener("visibilitychange", reconnect);
  addEventListener("online", reconnect);
  new Worker(region.dataset.ticker).addEventListener("message", tend);
  reconnect();
});
