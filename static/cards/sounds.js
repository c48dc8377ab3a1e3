/** The sounds of Crazy Cards, all synthesised. */
import { hertzOf } from "../common/pitch.js";
import { sound } from "../common/synth.js";

const [C5, E5, G5, A5, C6, E6, G6] = [72, 76, 79, 81, 84, 88, 91].map(hertzOf);

/** @type {import("../common/synth.js").Overtone[]} */
const MARIMBA = [
  [1, 1, 0.9],
  [3.98, 0.22, 0.2],
  [9.2, 0.04, 0.06],
];

/** A card slides out of the hand and lands on the table. */
export const lay = sound(
  { seconds: 0.45, decibels: -5, echo: 0.1, echoSeconds: 0.2, ceiling: 0.9 },
  (take) => {
    take.burst(0.01, [3200, 0.4, 0.12], 0.08);
    take.burst(0.12, [1400, 1.6, 0.07]);
    take.burst(0.12, [420, 2.4, 0.14]);
  },
);

/** A card whisks round, and its face says "plink". */
export const flip = sound({ seconds: 0.9, decibels: -10, echo: 0.15, echoSeconds: 0.4 }, (take) => {
  take
    .noise(0, 0.25)
    .connect(take.filter("bandpass", { 0: 900, 0.24: 4200 }, 1.4))
    .connect(take.gain({ 0: 0, 0.16: 0.6, 0.24: 0 }))
    .connect(take.out);
  take.ring(0.24, MARIMBA, { pitch: A5, level: 0.7 });
});

export const point = sound({ seconds: 1.3, decibels: -12, echo: 0.2, echoSeconds: 0.7 }, (take) => {
  for (const [index, pitch] of [E5, G5, C6].entries()) take.ring(0.01 + index * 0.09, MARIMBA, { pitch });
});

/** A party popper, a run up the bars, and a rolled chord. */
export const victory = sound({ seconds: 2.6, decibels: -14, echo: 0.25, echoSeconds: 1 }, (take) => {
  take.burst(0.01, [900, 4, 0.12]);
  take.burst(0.03, [6500, 0.5, 1.4], 0.05);
  for (const [index, pitch] of [C5, E5, G5, C6, A5, C6].entries()) {
    take.ring(0.2 + index * 0.11, MARIMBA, { pitch });
  }
  for (let stroke = 0; stroke < 9; stroke++) {
    for (const pitch of stroke % 2 ? [G5, G6] : [C6, E6]) {
      take.ring(0.9 + stroke * 0.07, MARIMBA, { pitch, level: 0.6 - stroke * 0.05 });
    }
  }
});
