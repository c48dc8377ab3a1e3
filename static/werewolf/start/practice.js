/** The start page's meadow: one flock at the press of a button, and a score. */
import { one } from "../../lobby/dom.js";
import { CROSSING_SECONDS, Meadow, POINTS } from "../meadow.js";

const FLOCK_SIZE = 16;
const BLACK_SHARE = 0.3;
const SECONDS_APART = 0.85;

const pasture = one("#practice-meadow");
const startButton = one("#practice-start");
const scoreboard = one("#practice-score");
const clock = () => performance.now() / 1000;

/** @type {{at: number, black: boolean}[]} */
let sheep = [];
let score = 0;

const meadow = new Meadow(pasture, (index) => {
  score += sheep[index].black ? POINTS.black : POINTS.white;
  scoreboard.textContent = points(score);
});

/** @param {number} count */
function points(count) {
  return `${String(count).replace("-", "−")} ${Math.abs(count) === 1 ? "Traumpunkt" : "Traumpunkte"}`;
}

function begin() {
  sheep = Array.from({ length: FLOCK_SIZE }, (_, index) => ({
    at: (index + Math.random() / 4) * SECONDS_APART,
    black: index > 0 && Math.random() < BLACK_SHARE,
  }));
  score = 0;
  scoreboard.textContent = points(score);
  one(".meadow", pasture).focus({ preventScroll: true });
  startButton.hidden = true;
  meadow.run({ sheep, start: clock(), clock });
  setTimeout(finish, (FLOCK_SIZE * SECONDS_APART + CROSSING_SECONDS) * 1000);
}

function finish() {
  const best = sheep.filter(({ black }) => !black).length * POINTS.white;
  const verdict = score === best ? "Besser träumt niemand!" : `Möglich waren ${best}.`;
  scoreboard.textContent = `${points(score)}. ${verdict}`;
  startButton.textContent = "Noch eine Herde";
  startButton.hidden = false;
  if (pasture.contains(document.activeElement)) startButton.focus({ preventScroll: true });
}

startButton.addEventListener("click", begin);
