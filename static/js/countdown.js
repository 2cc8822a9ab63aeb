// Counts down from the time left that the server sent, so the device's own clock may be wrong.

import { timeLeft } from "./time-left.js";

const region = document.querySelector("[data-stream]");
const URGENT = 10000;

let timers = new Map();

function adopt() {
  const start = (timer) => {
    const left = Number(timer.dataset.left);
    return { endsAt: Date.now() + left, warned: left <= URGENT };
  };
  const current = [...region.querySelectorAll(".countdown")];
  timers = new Map(current.map((timer) => [timer, timers.get(timer) ?? start(timer)]));
  timers.forEach(draw);
}

function draw(state, timer) {
  const held = "held" in timer.dataset;
  const left = held ? Number(timer.dataset.left) : Math.max(0, state.endsAt - Date.now());
  const urgent = !held && left <= URGENT && region.querySelector("[data-your-turn]") !== null;
  timer.textContent = timeLeft(left);
  timer.classList.toggle("urgent", urgent);
  if (urgent && !state.warned) {
    state.warned = true;
    document.getElementById("announcer").textContent = timer.dataset.warning;
  }
}

region.addEventListener("htmx:afterSwap", adopt);
setInterval(() => timers.forEach(draw), 200);
adopt();
