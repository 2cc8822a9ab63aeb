// Follows one line across the board: while the mouse is on it, or from a tap until the next.

import { say, word } from "../js/speech.js";

// A line's number changes from move to move, so it is remembered as a tile and a place on it.
let pinned = null;
let hovered = null;

const bendsOf = (tile) => [...(tile?.querySelectorAll("[data-line]") ?? [])];

function locate(bend) {
  const tile = bend.closest("[data-at]");
  return { id: tile.id, index: bendsOf(tile).indexOf(bend) };
}

export function paint() {
  const svg = document.getElementById("zx-svg");
  const place = hovered ?? pinned;
  const bend = place && bendsOf(document.getElementById(place.id))[place.index];
  for (const other of bendsOf(svg)) {
    other.toggleAttribute("data-traced", other.dataset.line === bend?.dataset.line);
  }
  svg.toggleAttribute("data-tracing", Boolean(bend));

  const length = svg.querySelectorAll("[data-traced]").length;
  const colour = bend?.getAttribute("class").match(/zx-([A-Z])/)[1];
  const caption = bend ? word("line", { colour: word(colour), length }) : "";
  document.getElementById("zx-caption").textContent = caption;
  return caption;
}

export function release() {
  pinned = hovered = null;
  paint();
}

/**
 * A tap on a line pins it. Lines are thin, so taps elsewhere on a tile go through its lines.
 * The tap that picks a tile to lift traces nothing.
 */
export function click({ target }) {
  if (!target.closest("#zx-svg, #zx-lift")) return;
  const tile = target.closest("[data-at]");
  if (!tile || tile.matches('[data-lift][aria-pressed="false"]')) return release();
  const current = pinned?.id === tile.id ? pinned.index : -1;
  const index = target.matches("[data-line]") ? locate(target).index : current + 1;
  pinned = index !== current && bendsOf(tile)[index] ? { id: tile.id, index } : null;
  hovered = null;
  say(paint());
}

document.addEventListener("pointerover", ({ target, pointerType, buttons }) => {
  if (pointerType !== "mouse" || buttons) return;
  const place = target.matches("#zx-svg [data-line]") ? locate(target) : null;
  if (!place && !hovered) return;
  hovered = place;
  paint();
});
