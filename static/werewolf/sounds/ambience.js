/** Background sounds of the village at night. They carry no clue, and last at most six seconds. */
import { sound } from "../../common/synth.js";

export const wind = sound({ seconds: 6, decibels: 1, echo: 0.3, echoSeconds: 1.2 }, (take) => {
  const gusts = take.gain({ 0: 0, 0.8: 0.4, 1.7: 0.9, 2.7: 0.4, 3.8: 1, 4.8: 0.4, 5.9: 0 });
  const buffeting = take.gain(1);
  take.waver(buffeting.gain, 7, 0.25);
  take
    .body(take.noise(), [
      [{ 0: 380, 1.7: 720, 2.7: 480, 3.8: 860, 6: 380 }, 2, 0.6],
      [{ 0: 480, 1.8: 800, 2.7: 620, 3.9: 950, 6: 470 }, 28, 2.6],
      [{ 0: 800, 1.6: 1290, 2.8: 990, 3.7: 1560, 6: 760 }, 36, 1.3],
    ])
    .connect(take.filter("lowpass", { 0: 1200, 1.7: 3200, 2.7: 1600, 3.8: 4200, 6: 1100 }))
    .connect(buffeting)
    .connect(gusts)
    .connect(take.out);
});

export const steps = sound(
  { seconds: 4, decibels: 6.5, echo: 0.25, echoSeconds: 0.7, ceiling: 0.3 },
  (take) => {
    const gravel = take.body(take.ticks(900, 1), [
      [1300, 1.5, 1],
      [3000, 1.5, 0.6],
    ]);
    [0.5, 0.7, 0.9, 1, 0.8, 0.55].forEach((level, step) => {
      const at = 0.02 + step * 0.6 + take.random() * 0.04;
      const pitch = step % 2 ? 0.88 : 1;
      take.ring(
        at,
        [
          [400, 0.25, 0.12],
          [570, 0.2, 0.09],
          [910, 0.1, 0.06],
        ],
        { pitch, level, attack: 0.005 },
      );
      take.burst(at, [600 * pitch, level, 0.16], 0.005);
      take.burst(at + 0.11, [900 * pitch, level * 0.5, 0.18], 0.012);
      const crunch = {
        [at]: 0,
        [at + 0.02]: 3 * level,
        [at + 0.08]: level,
        [at + 0.14]: 3 * level,
        [at + 0.32]: 0,
      };
      gravel.connect(take.gain(crunch)).connect(take.out);
    });
  },
);

export const door = sound(
  { seconds: 3.4, decibels: 4.5, echo: 0.35, echoSeconds: 0.9, ceiling: 0.4 },
  (take) => {
    /** @type {import("../../common/synth.js").Overtone[]} */
    const latch = [
      [1480, 0.12, 0.08],
      [2350, 0.12, 0.1],
      [3900, 0.06, 0.06],
    ];
    take.ring(0.02, latch);
    take.burst(0.02, [2000, 0.3, 0.04]);
    take.ring(0.14, latch, { pitch: 0.85 });

    const hinge = take.ticks(
      { 0.3: 22, 0.65: 70, 1: 260, 1.3: 380, 1.5: 310, 1.75: 440, 2.05: 130, 2.35: 25 },
      0.04,
    );
    const force = take.gain({ 0.28: 0, 0.4: 7, 0.7: 5, 1.1: 2.6, 1.5: 2, 1.8: 2.4, 2.2: 5, 2.42: 0 });
    const grip = take.gain(1);
    take.waver(grip.gain, 18, 0.35);
    take
      .body(hinge.connect(grip).connect(force), [
        [520, 9, 1],
        [880, 12, 1.2],
        [1370, 14, 1],
        [2150, 16, 0.6],
        [3200, 14, 0.25],
      ])
      .connect(take.out);

    take.ring(
      2.52,
      [
        [310, 0.25, 0.35],
        [435, 0.2, 0.28],
        [640, 0.14, 0.2],
        [960, 0.08, 0.12],
      ],
      { attack: 0.004 },
    );
    take.burst(2.52, [550, 0.9, 0.25], 0.004);
    take.ring(2.61, latch, { pitch: 0.92 });
  },
);

/** Long, smooth and far away, so that nobody takes it for the wolf's trail or the owl. */
export const howl = sound({ seconds: 5.6, decibels: -18.5, echo: 0.7, echoSeconds: 2.4 }, (take) => {
  const mouth = take.filter("lowpass", { 0: 700, 0.6: 1900, 1.6: 1500, 3: 1200, 4.6: 750 });
  mouth.connect(take.out);
  const leader = take.tone(
    { 0: 310, 0.35: 400, 0.6: 570, 1.1: 625, 2.3: 595, 3: 530, 3.7: 370 },
    [1, 0.55, 0.25, 0.1, 0.04],
  );
  take.swing(leader.detune, 5, { 0.8: 0, 2.5: 14 });
  take.waver(leader.detune, 12, 9);
  leader.connect(take.gain({ 0: 0, 0.3: 0.4, 0.9: 1, 2.4: 0.85, 3.2: 0.45, 3.8: 0 })).connect(mouth);

  const answer = take.tone({ 1.9: 380, 2.4: 690, 2.8: 735, 3.8: 680, 4.7: 460 }, [1, 0.4, 0.12]);
  take.waver(answer.detune, 9, 14);
  answer.connect(take.gain({ 1.9: 0, 2.6: 0.28, 3.9: 0.3, 4.8: 0 })).connect(mouth);
  take
    .noise()
    .connect(take.filter("bandpass", 1100, 2))
    .connect(take.gain({ 0: 0, 0.7: 0.15, 3.6: 0 }))
    .connect(mouth);
});

export const crickets = sound({ seconds: 5, decibels: -10.5, echo: 0.12, echoSeconds: 0.5 }, (take) => {
  const swell = take.gain({ 0: 0, 0.9: 1, 3.8: 1, 4.9: 0 });
  swell.connect(take.out);
  const meadow = [
    { hertz: 4150, every: 0.43, strokes: 4, level: 1 },
    { hertz: 4650, every: 0.31, strokes: 3, level: 0.45 },
    { hertz: 3500, every: 0.67, strokes: 6, level: 0.3 },
  ];
  for (const { hertz, every, strokes, level } of meadow) {
    /** @type {Record<number, number>} */
    const wings = {};
    for (let chirp = take.random() * every; chirp < 4.7; chirp += every + take.random() * 0.04) {
      for (let stroke = 0; stroke < strokes; stroke++) {
        const at = chirp + stroke * 0.034;
        Object.assign(wings, { [at]: 0, [at + 0.008]: level * (stroke ? 1 : 0.6), [at + 0.024]: 0 });
      }
    }
    const song = take.tone(hertz, [1, 0.05]);
    take.waver(song.detune, 60, 25);
    song.connect(take.gain(wings)).connect(swell);
  }
});

export const bell = sound({ seconds: 6, decibels: -17.5, echo: 0.3, echoSeconds: 1.8 }, (take) => {
  // Hum, prime, minor third, fifth, nominal and the upper partials; the close pairs make it throb.
  /** @type {import("../../common/synth.js").Overtone[]} */
  const bronze = [
    [0.5, 0.18, 8],
    [1, 0.45, 6],
    [1.004, 0.2, 6],
    [1.19, 0.6, 5.5],
    [1.5, 0.18, 3.5],
    [2, 0.8, 5],
    [2.006, 0.3, 5],
    [2.51, 0.22, 2.2],
    [2.67, 0.2, 2],
    [3.01, 0.5, 3.4],
    [4.14, 0.35, 2.4],
    [5.42, 0.16, 1],
    [6.79, 0.08, 0.6],
  ];
  for (const at of [0.01, 1.9]) {
    take.ring(at, bronze, { pitch: 392 });
    take.burst(at, [2200, 1.2, 0.06]);
  }
});
