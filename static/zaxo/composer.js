// From taps to an action: lights up what fits, and shows the prompt and buttons for each step.

import { isPendingFor } from "../js/resend.js";
import { focusFirstOf } from "../js/roving.js";
import { say, word } from "../js/speech.js";
import * as draft from "./draft.js";
import * as preview from "./preview.js";
import { Selection } from "./selection.js";

const selection = new Selection();
let liftAt = null; // The cell of the laid tile that is picked while rebuilding.
let shownDraft = null;
let handScroll = 0;

const byId = (id) => document.getElementById(id);
const all = (selector) => [...document.querySelectorAll(selector)];
const isConfirmed = () => isPendingFor("action-form"); // It then stays on show until it is answered.
const picked = (items) => items.find((item) => item.getAttribute("aria-pressed") === "true");

function readFits(text) {
  const entries = (text.match(/\S+/g) ?? []).map((entry) => entry.split(":"));
  return Object.fromEntries(entries.map(([cell, ...faces]) => [cell, faces]));
}

function mark(items, isPicked, fits) {
  for (const item of items) {
    item.setAttribute("aria-pressed", isPicked(item.dataset));
    item.dataset.fit = fits ? (fits(item.dataset).length ? "yes" : "no") : "";
  }
  return picked(items);
}

function paint() {
  const controls = byId("zx-controls");
  // A lifted tile stays picked until it is laid or put back.
  if (!selection.tile && controls.dataset.lifted) selection.pickTile(controls.dataset.lifted);
  const { tile, cell, face, cellFirst } = selection;
  const pickedTile = mark(
    all("[data-tile]"),
    (data) => data.tile === tile,
    cellFirst && ((data) => selection.facesFor(data.tile, cell)),
  );
  const pickedCell = mark(
    all("[data-cell]"),
    (data) => data.cell === cell,
    tile && ((data) => selection.facesFor(tile, data.cell)),
  );
  const toLift = mark(all("[data-lift]"), (data) => data.at === liftAt);
  const { lift, why = "" } = toLift?.dataset ?? {};
  if (toLift) byId("zx-picked").setAttribute("transform", toLift.getAttribute("transform"));
  for (const advice of all("[data-because]")) advice.hidden = advice.dataset.because !== why;
  preview.paint(pickedTile, pickedCell, face);

  const step = (controls.dataset.step = lift ?? selection.step);
  const suits = (steps) => steps.split(" ").includes(step);
  for (const prompt of all("[data-prompt]")) prompt.hidden = !suits(prompt.dataset.prompt);
  for (const button of all("[data-enabled]")) button.disabled = !suits(button.dataset.enabled);
  byId("zx-action").value = face ? `${controls.dataset.stem}${face}@${cell}` : "";
}

function describeFace(face) {
  const describe = (colour) =>
    word("bend", {
      colour: word(colour),
      start: word(face.indexOf(colour)),
      end: word(face.lastIndexOf(colour)),
    });
  return [...new Set(face)].sort().map(describe).join(", ");
}

function announce() {
  const reason = byId("zx-controls").dataset.step === "inner" ? byId("zx-advice").innerText : "";
  const prompt = `${reason} ${byId("zx-prompt").innerText}`.trim();
  say(selection.face ? `${describeFace(selection.face)}. ${prompt}` : prompt);
}

const COMMANDS = {
  turn: () => selection.turn(),
  second: () => draft.send(byId("zx-action").value),
  lift: () => draft.send(`${byId("zx-controls").dataset.stem}${liftAt}>`),
  back: () => draft.send(byId("zx-controls").dataset.back),
};

export function reset() {
  selection.clear();
  liftAt = null;
  handScroll = 0;
}

export function mount() {
  const controls = byId("zx-controls");
  if (!controls) return;
  const stepped = shownDraft !== null && controls.dataset.draft !== shownDraft;
  shownDraft = controls.dataset.draft;
  if (stepped) {
    selection.clear();
    liftAt = null;
  }
  const tiles = all("[data-tile]").map(({ dataset }) => [dataset.tile, readFits(dataset.fits)]);
  const cells = all("[data-cell]").map(({ dataset }) => dataset.cell);
  selection.update(Object.fromEntries(tiles), cells);
  paint();

  const hand = byId("zx-hand");
  hand.scrollLeft = handScroll;
  hand.addEventListener("scroll", () => hand.isConnected && (handScroll = hand.scrollLeft));
  if (stepped && shownDraft) announce();
}

export function clear() {
  if (!byId("zx-controls") || isConfirmed()) return;
  selection.clear();
  liftAt = null;
  mount();
}

export function click({ target, detail }) {
  if (isConfirmed()) return;
  const data = target.closest("[data-tile], [data-cell], [data-lift], [data-do]")?.dataset;
  if (!data) return target.id === "zx-svg" && clear();
  if (data.tile) selection.pickTile(data.tile);
  if (data.cell) selection.pickCell(data.cell);
  const isTrace = data.lift && liftAt === data.at;
  if (data.lift) liftAt = data.at;
  if (data.do) COMMANDS[data.do]();
  paint();
  if (!isTrace) announce();

  // The tiles that fit a cell move to the front of the hand.
  if (data.cell && selection.step === "cell") byId("zx-hand").scrollLeft = 0;
  // By keyboard, the focus goes on to the other half of the choice.
  if (detail === 0 && data.tile && selection.step === "tile") focusFirstOf("zx-cells");
  if (detail === 0 && data.cell && selection.step === "cell") focusFirstOf("zx-hand");
}
