// A slow match starts at one round, unless the player has chosen a number.

const rounds = document.getElementById("id_rounds");
const USUAL = { live: "3", slow: "1" };
const pace = () => (rounds.form.elements.clock.value === "live" ? "live" : "slow");
let isChosen = rounds.value !== USUAL[pace()];

rounds.addEventListener("input", () => (isChosen = true));
// Captured, so that the estimate of the length is asked for with the new number.
rounds.form.addEventListener(
  "change",
  ({ target }) => {
    if (target.name === "clock" && !isChosen) rounds.value = USUAL[pace()];
  },
  true,
);
