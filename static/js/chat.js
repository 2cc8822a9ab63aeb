// The table's chat: asks for its messages when live.js says so, and counts the unread.

import { Backoff } from "./backoff.js";

const chat = document.getElementById("chat");
const log = document.getElementById("chat-log");
const input = document.getElementById("chat-form").elements.text;
const refusal = document.getElementById("chat-refusal");
const unread = document.getElementById("chat-unread");
const readKey = `chat-read:${chat.dataset.match}`;

let following = true; // False while the reader has scrolled back.
let announced = null;
let timer = null;

const backoff = new Backoff();
const idOf = (message) => Number(message?.dataset.message ?? 0);

function listen() {
  clearTimeout(timer);
  timer = setTimeout(() => htmx.trigger(log, "listen"), backoff.left);
}

function wordsOf(message) {
  return [...message.querySelectorAll("bdi")].map((part) => part.textContent).join(": ");
}

function othersAfter(id) {
  const messages = log.querySelectorAll("[data-message]:not([data-own])");
  return [...messages].filter((message) => idOf(message) > id);
}

function update() {
  const last = log.querySelector("[data-message]:last-child");
  const read = Number(localStorage.getItem(readKey));
  if (chat.open && !document.hidden && idOf(last) > read) localStorage.setItem(readKey, idOf(last));
  const count = chat.open ? 0 : othersAfter(read).length;
  unread.hidden = !count;
  unread.firstElementChild.textContent = count;
  document.getElementById("chat-latest").textContent = last ? wordsOf(last) : "";
  if (following) log.scrollTop = log.scrollHeight;
}

function announce() {
  const fresh = announced === null ? [] : othersAfter(announced);
  document.getElementById("chat-announcer").textContent = fresh.map(wordsOf).join(" ");
  announced = Math.max(announced, idOf(log.querySelector("[data-message]:last-child")));
}

// A board takes every swap that reaches the document for its own.
chat.addEventListener("htmx:beforeSwap", (event) => event.stopPropagation());
chat.addEventListener("htmx:afterSwap", (event) => {
  event.stopPropagation();
  update();
  announce();
});

log.addEventListener("htmx:afterRequest", ({ target, detail: { xhr } }) => {
  if (target === log && backoff.note(xhr)) listen();
});

// 204 means done, and 200 brings the sentence of a refusal.
chat.addEventListener("htmx:afterRequest", ({ detail: { xhr, requestConfig } }) => {
  if (requestConfig.verb !== "post") return;
  refusal.textContent = { 200: xhr.responseText, 204: "" }[xhr.status] ?? chat.dataset.failure;
  const sent = requestConfig.formData.get("text");
  if (xhr.status === 204 && sent && input.value.startsWith(sent)) {
    input.value = input.value.slice(sent.length); // Keeps what was typed meanwhile.
    following = true;
  }
  listen();
});

log.addEventListener("scroll", () => {
  following = log.scrollHeight - log.scrollTop - log.clientHeight < 20;
});
chat.addEventListener("toggle", () => {
  following = true;
  update();
  if (chat.open) listen(); // Somebody may have sat down, who can be muted.
});
chat.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  chat.open = false;
  chat.querySelector("summary").focus();
});
document.addEventListener("visibilitychange", update);
document.getElementById("table").addEventListener("live:chat", listen);
