/** Santa's noises, all synthesised. */

/**
 * @typedef {import("../../../common/synth.js").Take} Take
 * @typedef {import("../../../common/synth.js").Contour} Contour
 */

/**
 * A buzzing throat behind a mouth whose two resonances move.
 * @param {Take} take
 * @param {Contour} pitch
 * @param {[Contour, Contour]} mouth
 * @param {Contour} level
 */
function voice(take, pitch, [low, high], level) {
  const throat = take.tone(pitch, "sawtooth");
  take.waver(throat.detune, 40, 25);
  const sound = take.body(throat, [
    [low, 5, 1],
    [high, 7, 0.7],
  ]);
  sound.connect(take.gain(level)).connect(take.out);
}

/**
 * `tune` is near 1 and differs from one playing to the next.
 * @satisfies {Record<string, import("../../../common/effects.js").Effect>}
 */
export const EFFECTS = {
  crunch: [
    0.2,
    (take, tune) => {
      for (const at of [0, 0.02, 0.045, 0.065])
        take.burst(at, [(1900 - at * 14000) * tune, 0.17, 0.1], 0.006);
      take.ring(0, [[110, 0.07, 0.12]], { pitch: tune });
    },
  ],
  gulp: [
    0.32,
    (take, tune) => {
      for (const at of [0, 0.14]) {
        const hertz = (260 + at * 450) * tune;
        const bubble = take.tone(
          { [at]: hertz * 1.5, [at + 0.04]: hertz, [at + 0.11]: hertz * 2.6 },
          [1, 0.3],
        );
        bubble.connect(take.gain({ [at]: 0, [at + 0.05]: 0.32, [at + 0.12]: 0 })).connect(take.out);
      }
    },
  ],
  crack: [
    0.9,
    (take, tune) => {
      for (const at of [0, 0.045, 0.07, 0.15, 0.19])
        take.burst(at, [(3200 - at * 6000) * tune, 0.8 - at * 2, 0.09]);
      take.ring(0.08, [[1319, 0.12, 0.5]]);
      take.ring(0.17, [[2093, 0.12, 0.7]]);
    },
  ],
  hiccup: [
    0.42,
    (take, tune) => {
      take.burst(0, [1600, 0.2, 0.08], 0.015);
      const pitch = { 0.03: 190, 0.08: 430 * tune, 0.16: 520 * tune };
      voice(
        take,
        pitch,
        [
          { 0.03: 620, 0.16: 420 },
          { 0.03: 1700, 0.16: 2400 },
        ],
        { 0.03: 0, 0.05: 0.7, 0.14: 0.6, 0.16: 0 },
      );
      take.burst(0.2, [5600, 0.13, 0.18], 0.02);
    },
  ],
  whoa: [
    0.6,
    (take, tune) => {
      const pitch = { 0: 130, 0.18: 215 * tune, 0.36: 190 * tune, 0.58: 120 };
      /** @type {[Contour, Contour]} */
      const mouth = [
        { 0: 300, 0.18: 520, 0.36: 740, 0.58: 520 },
        { 0: 620, 0.18: 900, 0.36: 1150, 0.58: 850 },
      ];
      voice(take, pitch, mouth, { 0: 0, 0.08: 0.6, 0.42: 0.6, 0.58: 0 });
    },
  ],
  skid: [0.6, (take) => take.hiss({ 0: 2600, 0.3: 5200, 0.6: 3400 }, 6, { 0: 0, 0.06: 0.5, 0.58: 0 })],
  twang: [
    0.9,
    (take) =>
      take.swing(take.glide(400, [1, 0.2, 0.5, 0, 0.2], 0.4, 0.88).frequency, 13, { 0: 130, 0.8: 10 }),
  ],
  thud: [
    0.5,
    (take) => {
      take.glide({ 0: 220, 0.25: 50 }, "triangle", 0.5, 0.48);
      take.burst(0, [600, 1.3, 0.45]);
    },
  ],
  /** A slide whistle: a breathy sine that goes up for a moment and then all the way down. */
  whistle: [
    1.4,
    (take) => {
      const hertz = { 0: 900, 0.2: 1900, 0.7: 1050, 1.35: 360 };
      const [pipe, breath] = [
        take.tone(hertz, [1, 0, 0.06]),
        take.gain({ 0: 0, 0.05: 0.22, 1.1: 0.22, 1.38: 0 }),
      ];
      take.swing(pipe.detune, 7, 30);
      take
        .noise()
        .connect(take.filter("bandpass", hertz, 10))
        .connect(breath);
      pipe.connect(breath).connect(take.out);
    },
  ],
};
