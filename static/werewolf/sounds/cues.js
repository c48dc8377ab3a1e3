/** Sounds that mark a moment of the match. */
import { sound } from "../../common/synth.js";

const [G3, C4, E4, G4, C5, E5, G5, C6, E6] = [-14, -9, -5, -2, 3, 7, 10, 15, 19].map(
  (step) => 440 * 2 ** (step / 12),
);

/** @type {import("../../common/synth.js").Overtone[]} */
const CELESTA = [
  [1, 1, 1.9],
  [1.003, 0.25, 1.6],
  [2, 0.2, 0.9],
  [3, 0.06, 0.5],
  [4.07, 0.08, 0.25],
];

/** A breath in, a wide "uaaah" that slides down and closes, and two smacks of the lips. */
export const yawn = sound({ seconds: 2.3, decibels: -1.5, echo: 0.12, echoSeconds: 0.5 }, (take) => {
  const throat = take.gain(1);
  const folds = take.tone(
    { 0.3: 230, 0.5: 330, 0.75: 410, 1: 350, 1.35: 220, 1.7: 140, 1.9: 160, 2.15: 135 },
    "sawtooth",
  );
  take.waver(folds.detune, 50, 20);
  take.swing(folds.detune, 6, { 0.7: 0, 1.3: 35 });
  const voicing = {
    0.3: 0,
    0.5: 0.55,
    0.8: 0.8,
    1.3: 1,
    1.6: 0.7,
    1.76: 0,
    1.83: 0,
    1.88: 0.6,
    1.97: 0,
    2.02: 0,
    2.07: 0.5,
    2.17: 0,
  };
  folds.connect(take.gain(voicing)).connect(throat);
  take
    .noise()
    .connect(take.gain({ 0: 0, 0.2: 0.7, 0.4: 0.25, 1: 0.25, 1.5: 0.45, 1.8: 0 }))
    .connect(throat);
  take
    .body(throat, [
      [
        {
          0: 650,
          0.35: 420,
          0.75: 850,
          1.2: 780,
          1.5: 550,
          1.78: 350,
          1.89: 650,
          1.99: 350,
          2.08: 600,
          2.17: 330,
        },
        5,
        1,
      ],
      [
        {
          0: 1400,
          0.35: 850,
          0.75: 1300,
          1.2: 1180,
          1.5: 900,
          1.76: 750,
          1.84: 1700,
          1.97: 1000,
          2.03: 1600,
          2.17: 950,
        },
        7,
        0.9,
      ],
      [2700, 10, 0.4],
      [3500, 12, 0.2],
    ])
    .connect(take.filter("lowpass", { 0: 3500, 0.35: 1800, 0.8: 4500, 1.3: 3500, 1.7: 1400, 1.85: 2800 }))
    .connect(take.out);
  for (const at of [1.82, 2.01]) take.burst(at, [2000, 0.4, 0.03], 0.003);
});

export const chime = sound({ seconds: 2, decibels: -14.5, echo: 0.25, echoSeconds: 1.2 }, (take) => {
  [G5, C6, E6].forEach((pitch, index) => {
    take.ring(0.01 + index * 0.16, CELESTA, { pitch, level: 1 - index * 0.12, attack: 0.006 });
  });
});

export const gavel = sound(
  { seconds: 1.4, decibels: -3.5, echo: 0.4, echoSeconds: 0.9, ceiling: 0.9 },
  (take) => {
    for (const [at, level, pitch] of [
      [0.01, 0.85, 1],
      [0.29, 0.85, 1.02],
      [0.57, 1, 0.97],
    ]) {
      take.ring(
        at,
        [
          [410, 0.6, 0.2],
          [665, 0.8, 0.17],
          [1040, 0.6, 0.12],
          [1590, 0.4, 0.08],
          [2480, 0.2, 0.05],
        ],
        { pitch, level, attack: 0.001 },
      );
      take.burst(at, [1900, 1.6 * level, 0.04]);
      take.burst(at, [600, 2 * level, 0.2]);
    }
  },
);

export const fanfare = sound({ seconds: 3.6, decibels: -15.5, echo: 0.3, echoSeconds: 1.4 }, (take) => {
  /** @type {[at: number, length: number, chord: number[]][]} */
  const score = [
    [0.01, 0.14, [G4]],
    [0.17, 0.14, [C5, G4]],
    [0.33, 0.14, [E5, C5]],
    [0.49, 0.42, [G5, E5, C4]],
    [0.97, 0.14, [E5, C5, G3]],
    [1.13, 1.6, [G5, E5, C5, G4, E4, C4]],
  ];
  for (const [at, length, chord] of score) {
    const end = at + length + 0.06;
    const [open, held] = [at + 0.04, at + length * 0.8];
    // Brass grows brighter as it grows louder, and slides into each note from below.
    const horn = take.filter("lowpass", { [at]: 700, [open]: 3800, [held]: 2800, [end]: 900 });
    horn.connect(take.gain({ [at]: 0, [open]: 1, [held]: 0.85, [end]: 0 })).connect(take.out);
    chord.forEach((hertz, part) => {
      const share = take.gain(part ? 0.5 : 1);
      share.connect(horn);
      for (const [cents, level] of [
        [0, 1],
        [7, 0.4],
      ]) {
        const lips = take.tone({ [at]: hertz * 0.97, [open]: hertz }, "sawtooth", at, end);
        lips.detune.value = cents;
        if (length > 1 && !part) take.swing(lips.detune, 5.5, { [at + 0.3]: 0, [held]: 16 });
        lips.connect(take.gain(level)).connect(share);
      }
    });
  }
  take.burst(1.13, [6000, 0.7, 2], 0.01);
  take.burst(1.13, [330, 4, 0.7], 0.004);
  [C6, E6, G5 * 2, C6 * 2].forEach((pitch, index) => {
    take.ring(1.4 + index * 0.12, CELESTA, { pitch, level: 0.4 });
  });
});
