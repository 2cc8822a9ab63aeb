// Private guesses, on boards that offer them. The server keeps them and draws them.

import * as resend from "../js/resend.js";
import { say } from "../js/speech.js";

let guessing = false;
let brush = "0";
let trouble = "";

const byId = (id) => document.getElementById(id);

export function paint() {
  if (!byId("ch-guess")) {
    guessing = false;
    return;
  }
  byId("ch-guess").setAttribute("aria-expanded", guessing);
  byId("ch-guessing").hidden = !guessing;
  byId("ch-board").toggleAttribute("data-guessing", guessing);
  if (trouble) byId("ch-guess-hint").textContent = trouble;
  for (const button of document.querySelectorAll("[data-brush]")) {
    button.setAttribute("aria-pressed", button.dataset.brush === brush);
  }
}

async function send(square, values) {
  const { url, failed } = byId("ch-guessing").dataset;
  const { status, responseText } = await resend.send({ source: square.id, path: url, values });
  trouble = { 204: "", 409: responseText }[status] ?? failed;
  if (trouble) {
    guessing = true;
    say(trouble);
  }
  paint();
}

/** The same guess again takes it off. */
function toggle(square, side) {
  if (!("targets" in square.dataset)) return;
  const { round, version } = document.querySelector("#table [data-round]").dataset;
  const value = square.dataset.guess === side ? "" : side;
  square.dataset.guess = value;
  send(square, { round_key: round, version, place: square.dataset.square, value });
}

/** Whether the click was for guessing. */
export function click({ target }) {
  const square = target.closest("[data-square]");
  if (target.closest("#ch-guess")) guessing = !guessing;
  else if (target.closest("[data-brush]")) brush = target.closest("[data-brush]").dataset.brush;
  else if (guessing && square) toggle(square, brush);
  else {
    // Whoever reaches for the controls means to play.
    if (target.closest("#ch-controls button")) guessing = false;
    paint();
    return false;
  }
  paint();
  return true;
}

/** Whether the key was for guessing. A digit works on the focused piece at any time. */
export function keydown({ target, key }) {
  const side = document.querySelector(`[data-brush="${Number(key) - 1}"]`)?.dataset.brush;
  if (side && target.matches("[data-square]")) toggle(target, side);
  else if (side) brush = side;
  else if (guessing && key === "Escape") {
    guessing = false;
    if (target.matches("[data-brush]")) byId("ch-guess").focus();
  } else return false;
  paint();
  return true;
}
