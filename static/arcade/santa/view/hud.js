/** The HTML over the canvas: the score, the tipsiness meter, speech bubbles and the marker under the steering thumb. */
import { one } from "../../../lobby/dom.js";
import { write } from "../../frame/text.js";
import { pointsOf, START, tipsiness } from "../rules/run.js";

const MOODS = ["Nüchtern", "Angeheitert", "Beschwipst", "Wackelpudding", "Sternhagelvoll"];
const BUBBLE_MS = 900;

export const MARKUP = `
  <canvas role="img" aria-label="Der Weihnachtsmann auf einem verschneiten Dach"></canvas>
  <div class="santa-score"><b>0</b><small></small></div>
  <div class="santa-meter">
    <label>Rauschmeter <progress value="0"></progress></label>
    <small></small>
  </div>
  <div class="santa-bubbles" aria-hidden="true"></div>
  <p class="santa-hint">Hier ziehen zum Lenken</p>
  <div class="santa-thumb" hidden><i></i></div>`;

/** @param {HTMLElement} root holds `MARKUP` */
export function openHud(root) {
  const [points, metres] = [one(".santa-score b", root), one(".santa-score small", root)];
  const [meter, mood] = [
    /** @type {HTMLProgressElement} */ (one("progress", root)),
    one(".santa-meter small", root),
  ];
  return {
    /** @param {import("../rules/run.js").Run} run */
    show(run) {
      write(points, `${pointsOf(run)}`);
      write(metres, `${metresOf(run)} m`);
      write(mood, MOODS[run.bottles && 1 + Math.floor(tipsiness(run) * (MOODS.length - 2))]);
      if (meter.value !== tipsiness(run)) meter.value = tipsiness(run);
    },

    /**
     * @param {string} text
     * @param {"speech" | "bottle" | "cookie"} kind
     * @param {{x: number, y: number}} at shares of the width and the height
     */
    bubble(text, kind, { x, y }) {
      const bubble = Object.assign(document.createElement("span"), { textContent: text, className: kind });
      Object.assign(bubble.style, { left: `${x * 100}%`, top: `${y * 100}%` });
      one(".santa-bubbles", root).append(bubble);
      setTimeout(() => bubble.remove(), BUBBLE_MS);
    },
  };
}

/**
 * The run's length, which does not count the bit of roof behind the start.
 * @param {import("../rules/run.js").Run} run
 */
export function metresOf(run) {
  return Math.floor(run.s - START);
}
