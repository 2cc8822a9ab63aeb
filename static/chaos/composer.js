// From taps to an action: lights the squares, and shows the prompt and buttons for each step.

import { isPendingFor } from "../js/resend.js";
import { focusFirstOf } from "../js/roving.js";
import { say } from "../js/speech.js";
import * as choices from "./choice.js";
import * as story from "./story.js";

let choice = choices.idle();
let shownActions = null;
let shownRound = null;

const byId = (id) => document.getElementById(id);
const all = (selector) => [...document.querySelectorAll(selector)];
const isConfirmed = () => isPendingFor("action-form"); // It then stays on show until it is answered.

function paint() {
  const { step, square, target, targets = [], move, action = "" } = choice;
  for (const item of all("[data-square]")) {
    const name = item.dataset.square;
    item.setAttribute("aria-pressed", name === square || name === target);
    item.dataset.fit = targets.includes(name) ? "yes" : targets.length && name !== square ? "no" : "";
  }
  for (const button of all("button[data-challenge]")) {
    button.setAttribute("aria-pressed", button.dataset.challenge === move);
  }
  if (target) byId("ch-ghost").setAttribute("transform", byId(`ch-${target}`).getAttribute("transform"));

  const suits = (steps) => steps.split(" ").some((each) => each === step || each === step + move);
  for (const part of all("[data-shown]")) part.hidden = !suits(part.dataset.shown);
  byId("ch-instead").hidden = !move || !choices.targetsOf(square).length;
  byId("ch-submit").disabled = !suits(byId("ch-submit").dataset.enabled);
  byId("ch-board").dataset.choice = byId("ch-controls").dataset.choice = step;
  byId("ch-action").value = action;
}

function choose(next) {
  choice = next;
  paint();
  say([choice.square, choice.target, byId("ch-prompt").innerText].filter(Boolean).join(", "));
}

const COMMANDS = {
  clear: choices.idle,
  pass: () => choices.plain("pass"),
  concede: () => choices.plain("concede"),
  instead: () => choices.move(choice.square),
};

export function mount() {
  const round = document.querySelector("#table [data-round]").dataset.round;
  const before = choice;
  const goesOn = byId("ch-controls") && round === shownRound;
  choice = goesOn ? choices.afterSwap(choice, shownActions) : choices.idle();
  shownActions = story.actions();
  shownRound = round;
  if (!byId("ch-controls")) return;
  if (choice !== before && choice.step === "lapsed") choose(choice);
  else paint();
}

export function sent() {
  choice = { ...choice, sent: true };
}

/** Let go, and put the focus back on the piece that was picked. */
export function clear() {
  if (isConfirmed()) return;
  const { square } = choice;
  if (byId("ch-controls")) choose(choices.idle());
  if (square) byId(`ch-${square}`).focus({ preventScroll: true });
  else focusFirstOf("ch-squares");
}

export function click({ target, detail }) {
  if (isConfirmed()) return;
  const data = target.closest("[data-square], [data-challenge], [data-do]")?.dataset;
  if (!data || !byId("ch-controls")) return;
  if (data.square) choose(choices.afterTap(choice, data.square));
  else choose(data.do ? COMMANDS[data.do]() : choices.challenge(data.challenge));

  // By keyboard, the focus goes on to whatever comes next.
  if (detail !== 0) return;
  if (!byId("ch-submit").disabled) byId("ch-submit").focus();
  else if (choice.step === "piece") byId(`ch-${choice.targets[0]}`).focus();
  else if (data.do) focusFirstOf("ch-squares");
}
