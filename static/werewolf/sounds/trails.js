/** The two night sounds that are clues ("trails"). Each has a rhythm that no other sound has. */
import { sound } from "../../common/synth.js";

/** Three sniffs and a growl, right at the ear. */
export const wolf_trail = sound(
  { seconds: 2, decibels: 3, echo: 0.08, echoSeconds: 0.3, ceiling: 0.4 },
  (take) => {
    for (const [at, length, level] of [
      [0.01, 0.1, 1],
      [0.17, 0.1, 1.1],
      [0.33, 0.19, 1.2],
    ]) {
      const end = at + length;
      take
        .body(take.noise(at, end), [
          [{ [at]: 950, [end]: 1350 }, 4, 0.7],
          [{ [at]: 2100, [end]: 3000 }, 6, 1],
          [{ [at]: 4000, [end]: 5000 }, 5, 0.5],
        ])
        .connect(take.filter("lowpass", 6500))
        .connect(take.gain({ [at]: 0, [at + length * 0.7]: level, [end]: 0 }))
        .connect(take.out);
    }

    // A phone cannot play the low pitch, but the ear finds it again in the harmonics and the rattle.
    const folds = take.tone({ 0.62: 68, 1: 88, 1.45: 104, 1.9: 66 }, "sawtooth");
    take.waver(folds.detune, 90, 260);
    const rattle = take.gain(0.6);
    take.swing(rattle.gain, { 0.62: 21, 1.4: 30, 1.9: 20 }, 0.42);
    take.waver(rattle.gain, 55, 0.2);
    folds.connect(rattle);
    take.noise().connect(take.filter("lowpass", 2200)).connect(take.gain(0.45)).connect(rattle);
    take
      .body(rattle, [
        [{ 0.62: 380, 1.4: 590, 1.9: 400 }, 4, 1],
        [{ 0.62: 800, 1.4: 1200, 1.9: 850 }, 5, 1.2],
        [{ 0.62: 2000, 1.4: 2400, 1.9: 2000 }, 7, 0.7],
      ])
      .connect(take.gain({ 0.62: 0, 0.75: 0.8, 1.1: 1, 1.45: 1.35, 1.72: 0.9, 1.95: 0 }))
      .connect(take.out);
  },
);

/** A tawny owl: "huu, hu-hu-huuu", hollow as an ocarina and with a trembling last note. */
export const owl_trail = sound({ seconds: 2, decibels: -15.5, echo: 0.14, echoSeconds: 0.6 }, (take) => {
  for (const [at, length, hertz] of [
    [0.01, 0.36, 790],
    [0.7, 0.11, 720],
    [0.89, 0.11, 740],
    [1.09, 0.62, 780],
  ]) {
    const end = at + length;
    const onset = at + Math.min(0.06, length * 0.4);
    const pitch = {
      [at]: hertz * 0.84,
      [onset]: hertz,
      [at + length * 0.65]: hertz * 0.98,
      [end]: hertz * 0.85,
    };
    const voice = take.tone(pitch, [1, 0.07, 0.03], at, end);
    const breath = take.gain({ [at]: 0, [onset]: 1, [at + length * 0.65]: 0.85, [end]: 0 });
    const tremble = take.gain(1);
    if (length > 0.5) {
      take.swing(tremble.gain, 13, { [at]: 0.5, [end]: 0.25 });
      take.swing(voice.detune, 13, 35);
    }
    voice.connect(tremble).connect(breath).connect(take.out);
    take
      .noise(at, end)
      .connect(take.filter("bandpass", pitch, 5))
      .connect(tremble);
  }
});
