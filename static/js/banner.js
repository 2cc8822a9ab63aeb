// Keeps the banner current that calls the reader to a table. It asks only when the stream says so.
// It does without htmx, since the admin site has none and a board takes every swap for its own.

import { Backoff, jittered, LEISURE } from "./backoff.js";
import { timeLeft } from "./time-left.js";

const POLL_WITH_STREAM = 20000; // Covers an event that was lost, for somebody in a live match.
const POLL_WITHOUT_STREAM = 4000;
const DELAY = 500;
const SPACING = 1500;
const SILENCE = 40000; // The server pings more than twice as often.

const banner = document.getElementById("banner");
const windows = new BroadcastChannel("banner");
const connections = new Backoff();
const requests = new Backoff();

let stream = null;
let mayListen = true;
let heardAt = 0;
let askedAt = Date.now();
let shownAt = Date.now();
let dueAt = Infinity;
let underWay = false;

const timer = () => banner.querySelector("[role=timer]");
const newTable = () => banner.querySelector("[data-new-table]")?.href;
const gist = (root) => `${root.querySelector("a")?.href} ${root.querySelector("strong")?.textContent}`;

function draw() {
  if (!timer()) return;
  timer().textContent = timeLeft(Math.max(0, timer().dataset.left - (Date.now() - shownAt)));
}

function show(html) {
  const fresh = document.createRange().createContextualFragment(html);
  const freshTimer = fresh.querySelector("[role=timer]");
  const known = newTable();
  // The same call keeps its link, which may have the focus, and is not read out again.
  if (gist(fresh) === gist(banner) && timer() && freshTimer) timer().replaceWith(freshTimer);
  else banner.replaceChildren(fresh);
  shownAt = Date.now();
  draw();
  // Whoever opened the old table after the new draw came on purpose, and only gets the link.
  if (newTable() && !known) location.assign(newTable());
}

function ask() {
  if (Date.now() < dueAt || underWay || requests.left) return;
  dueAt = Infinity;
  underWay = true;
  askedAt = Date.now();
  const xhr = new XMLHttpRequest();
  xhr.open("GET", banner.dataset.source);
  xhr.timeout = 10000;
  xhr.addEventListener("loadend", () => {
    underWay = false;
    if (requests.note(xhr)) dueAt = 0;
    else if (xhr.status === 200) show(xhr.responseText);
  });
  xhr.send();
}

function listen() {
  heardAt = Date.now();
  windows.postMessage("listening");
  stream = new EventSource(banner.dataset.events);
  stream.addEventListener("ping", () => (heardAt = Date.now()));
  stream.addEventListener("changed", () => {
    heardAt = Date.now();
    connections.reset();
    dueAt = Math.min(dueAt, Math.max(Date.now() + jittered(DELAY), askedAt + jittered(SPACING)));
  });
  stream.addEventListener("minor", () => (dueAt = Math.min(dueAt, Date.now() + jittered(LEISURE))));
  stream.addEventListener("error", () => {
    hangUp();
    connections.fail();
  });
}

function hangUp() {
  stream?.close();
  stream = null;
}

function tend() {
  if (document.hidden || Date.now() - heardAt > SILENCE) hangUp();
  if (document.hidden) return;
  if (mayListen && !stream && !connections.left) listen();
  const isUrgent = banner.querySelector("[data-urgent]");
  const interval = stream ? POLL_WITH_STREAM : POLL_WITHOUT_STREAM;
  if ((isUrgent || !mayListen) && Date.now() - askedAt >= interval) dueAt = 0;
  ask();
  draw();
}

function takeOver() {
  mayListen = true;
  tend();
}

// A browser allows six connections to a host, so only the window last used listens. Others poll.
windows.addEventListener("message", () => {
  mayListen = false;
  hangUp();
});
addEventListener("focus", takeOver);
document.addEventListener("visibilitychange", takeOver);
addEventListener("pagehide", hangUp);
setInterval(tend, 250);
tend();
