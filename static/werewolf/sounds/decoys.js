/** Short noises that mask the clue sounds of trails.js. None growls or hoots, and none lasts over two seconds. */
import { sound } from "../../common/synth.js";

export const twig = sound({ seconds: 1, decibels: 0, echo: 0.22, echoSeconds: 0.5, ceiling: 0.6 }, (take) => {
  const fibres = take.ticks({ 0: 35, 0.25: 120, 0.3: 700, 0.6: 50 }, 0.9);
  take
    .body(fibres, [
      [950, 6, 1],
      [1900, 6, 1],
      [3400, 4, 0.6],
    ])
    .connect(take.gain({ 0: 0, 0.04: 5, 0.24: 8, 0.3: 12, 0.45: 7, 0.7: 0 }))
    .connect(take.out);
  for (const [at, level, pitch] of [
    [0.08, 0.45, 1.25],
    [0.26, 1, 1],
    [0.29, 0.8, 1.4],
    [0.335, 0.9, 0.8],
    [0.46, 0.5, 1.15],
  ]) {
    take.burst(at, [2400 * pitch, 1.3 * level, 0.09]);
    take.ring(
      at,
      [
        [830, 0.3, 0.09],
        [1470, 0.3, 0.07],
        [2590, 0.2, 0.05],
      ],
      { pitch, level, attack: 0.001 },
    );
  }
});

export const cat = sound({ seconds: 1.35, decibels: -6, echo: 0.18, echoSeconds: 0.6 }, (take) => {
  const folds = take.tone({ 0: 520, 0.12: 640, 0.3: 810, 0.55: 760, 0.8: 610, 1: 470 }, "sawtooth");
  take.waver(folds.detune, 45, 22);
  const throat = folds.connect(
    take.gain({ 0: 0, 0.06: 0.3, 0.14: 0.4, 0.28: 1, 0.6: 0.9, 0.85: 0.4, 1.02: 0 }),
  );
  take
    .noise()
    .connect(take.gain({ 0.1: 0, 0.4: 0.15, 1: 0 }))
    .connect(throat);
  // m, i, a, u
  take
    .body(throat, [
      [{ 0.08: 550, 0.2: 850, 0.45: 1550, 0.65: 1300, 0.95: 650 }, 3.5, 1],
      [{ 0.08: 2600, 0.2: 3200, 0.45: 2400, 0.65: 2000, 0.95: 1200 }, 5, 1.5],
      [{ 0.2: 4400, 0.95: 3600 }, 6, 0.7],
    ])
    .connect(take.filter("lowpass", { 0.06: 1000, 0.18: 6000, 0.6: 5000, 1: 1400 }))
    .connect(take.out);
});

export const frog = sound({ seconds: 1.5, decibels: 31, echo: 0.2, echoSeconds: 0.5 }, (take) => {
  // Twice "rib-bit": a rattle, and a quicker one that flips upwards.
  for (const at of [0.01, 0.72]) {
    const [rib, bit] = [at, at + 0.25];
    const rattle = take.ticks({ [rib]: 58, [rib + 0.18]: 75, [bit]: 105, [bit + 0.15]: 140 }, 0.04);
    const breath = take.gain({
      [rib]: 0,
      [rib + 0.03]: 0.9,
      [rib + 0.14]: 1,
      [rib + 0.19]: 0,
      [bit]: 0,
      [bit + 0.02]: 0.9,
      [bit + 0.1]: 0.8,
      [bit + 0.16]: 0,
    });
    take
      .body(rattle.connect(breath), [
        [{ [rib]: 620, [rib + 0.18]: 760, [bit]: 700, [bit + 0.15]: 950 }, 12, 1],
        [{ [rib]: 1350, [rib + 0.18]: 1650, [bit]: 1550, [bit + 0.15]: 2150 }, 22, 1.3],
        [{ [rib]: 2400, [bit + 0.15]: 2900 }, 20, 0.35],
      ])
      .connect(take.out);
  }
});

export const rustle = sound(
  { seconds: 1.6, decibels: 6, echo: 0.12, echoSeconds: 0.5, ceiling: 0.45 },
  (take) => {
    // One unbroken, crackling sweep: separate puffs would pass for the wolf's sniffing.
    const branch = take.gain({ 0: 0, 0.18: 0.7, 0.35: 1, 0.6: 0.5, 0.85: 0.9, 1.1: 0.45, 1.45: 0 });
    const flutter = take.gain(1);
    take.waver(flutter.gain, 45, 0.6);
    flutter.connect(take.filter("lowpass", 7500)).connect(branch).connect(take.out);
    take
      .body(take.ticks(500, 1), [
        [2800, 1.5, 2.5],
        [5200, 1.5, 2.5],
      ])
      .connect(flutter);
    take
      .body(take.ticks(70, 1), [
        [1700, 5, 5],
        [3600, 5, 4],
      ])
      .connect(flutter);
    take.noise().connect(take.filter("bandpass", 3800)).connect(take.gain(0.12)).connect(flutter);
  },
);

export const creak = sound({ seconds: 1.5, decibels: 21, echo: 0.25, echoSeconds: 0.5 }, (take) => {
  // A floorboard takes a weight and lets it go. It stays high and thin, well clear of the growl.
  const slips = take.ticks(
    { 0: 20, 0.18: 45, 0.32: 290, 0.6: 410, 0.75: 330, 0.95: 240, 1.08: 35, 1.25: 16 },
    0.05,
  );
  const weight = take.gain({
    0: 0,
    0.05: 2.2,
    0.2: 1.8,
    0.35: 1,
    0.55: 0.9,
    0.68: 0,
    0.76: 0,
    0.85: 1,
    1.1: 2,
    1.3: 0,
  });
  const grip = take.gain(1);
  take.waver(grip.gain, 25, 0.4);
  take
    .body(slips.connect(grip).connect(weight), [
      [740, 14, 1],
      [1160, 18, 1.2],
      [1830, 20, 0.9],
      [2750, 18, 0.45],
    ])
    .connect(take.out);
});
