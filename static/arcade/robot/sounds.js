/** The game's sound effects, synthesised as they happen. */
import { hertzOf } from "../../common/pitch.js";

/** @typedef {import("../../common/synth.js").Take} Take */

/** The odd harmonics of a square wave, without the shrill ones. */
export const SQUARE = [1, 0, 1 / 3, 0, 1 / 5, 0, 1 / 7, 0, 1 / 9];
const PENTATONIC = [0, 2, 4, 7, 9, 12];

/** The last note rings on. @param {Take} take @param {number[]} pitches @param {number} gap seconds */
function run(take, pitches, gap, level = 0.2) {
  for (const [index, pitch] of pitches.entries()) {
    const [at, decay] = [index * gap, gap * (index === pitches.length - 1 ? 9 : 4)];
    const envelope = take.struck(at, level, decay);
    take.tone(hertzOf(pitch), SQUARE, at, at + decay).connect(envelope);
    take.tone(hertzOf(pitch - 12), "triangle", at, at + decay).connect(envelope);
    envelope.connect(take.out);
  }
}

/** @type {Record<import("./rules/visit.js").EventType | "won" | "lost", import("../../common/effects.js").Effect>} */
export const EFFECTS = {
  jump: [0.3, (take) => take.glide({ 0: 270, 0.12: 680 }, SQUARE, 0.22, 0.3)],
  airjump: [
    0.4,
    (take) => {
      take.glide({ 0: 420, 0.16: 1250 }, SQUARE, 0.18, 0.36);
      take.burst(0, [1800, 0.5, 0.36], 0.02);
    },
  ],
  land: [0.1, (take) => take.burst(0, [520, 0.9, 0.08])],
  // Each cell of a level sounds a step higher.
  cell: [
    0.6,
    (take, count) => {
      const root = 79 + PENTATONIC[count % PENTATONIC.length];
      run(take, [root, root + 7], 0.055, 0.15);
    },
  ],
  thrust: [0.7, (take) => run(take, [64, 69, 73, 76, 81], 0.05, 0.14)],
  shield: [0.8, (take) => run(take, [57, 64, 69, 76, 81, 88], 0.05, 0.14)],
  fading: [1.1, (take) => run(take, [88, 84, 81], 0.1, 0.11)],
  checkpoint: [1.1, (take) => run(take, [72, 76, 79, 84], 0.085, 0.16)],
  stomp: [
    0.4,
    (take) => {
      take.glide({ 0: 700, 0.06: 160, 0.2: 520 }, SQUARE, 0.3, 0.36);
      take.burst(0, [1300, 0.9, 0.22]);
    },
  ],
  aim: [
    0.75,
    (take) =>
      take
        .tone({ 0: 300, 0.7: 900 })
        .connect(take.gain({ 0: 0, 0.6: 0.06, 0.74: 0 }))
        .connect(take.out),
  ],
  shot: [0.3, (take) => take.glide({ 0: 1500, 0.18: 220 }, SQUARE, 0.2, 0.28)],
  fizzle: [0.15, (take) => take.burst(0, [3200, 0.25, 0.12])],
  spring: [
    0.7,
    (take) => take.swing(take.glide({ 0: 170, 0.35: 720 }, SQUARE, 0.26, 0.68).frequency, 26, 60),
  ],
  crumble: [
    0.8,
    (take) => {
      for (const at of [0, 0.14, 0.3, 0.42, 0.6]) take.burst(at, [900 - at * 600, 0.8, 0.15]);
    },
  ],
  broken: [
    1,
    (take) => {
      take.swing(take.glide({ 0: 760, 0.6: 70 }, SQUARE, 0.3, 0.95).frequency, 18, 50);
      take.burst(0, [700, 1.2, 0.6]);
    },
  ],
  respawn: [
    0.5,
    (take) => take.swing(take.glide({ 0: 200, 0.3: 1100 }, SQUARE, 0.16, 0.48).frequency, 40, 90),
  ],
  through: [1.8, (take) => run(take, [69, 73, 76, 81, 76, 81, 85, 88], 0.105)],
  won: [3.4, (take) => run(take, [69, 69, 76, 76, 78, 81, 78, 76, 74, 78, 83, 80, 81], 0.155)],
  lost: [2.8, (take) => run(take, [69, 67, 64, 60, 59, 57], 0.19)],
};
