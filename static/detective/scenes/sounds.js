/** The effects of the chase and the showdown, synthesised as they happen. */
import { output } from "../../common/audio.js";
import { playEffect } from "../../common/effects.js";

/** @typedef {import("../../common/synth.js").Take} Take */

/**
 * @param {Take} take
 * @param {number[]} notes in hertz
 */
function chime(take, notes, pitch = 1) {
  notes.forEach((hertz, index) => {
    take.ring(index * 0.06, [[hertz, 0.22, 0.45]], { pitch });
  });
}

/**
 * @param {Take} take
 * @param {number} weight 1 is a punch
 */
function thump(take, weight) {
  take.glide({ 0: 340 / weight ** 0.5, 0.14: 70 }, "triangle", 0.6, 0.25 * weight);
  take.burst(0, [1500 / weight, 0.9, 0.14 * weight]);
}

/** @satisfies {Record<string, import("../../common/effects.js").Effect>} */
const EFFECTS = {
  cast: [0.4, (take, pitch) => take.glide({ 0: 520 * pitch, 0.14: 1500 * pitch }, "triangle", 0.22, 0.35)],
  zap: [0.5, (take, pitch) => chime(take, [1175, 1568], pitch)],
  burst: [0.2, (take) => take.burst(0, [2400, 0.4, 0.16])],
  punch: [0.3, (take, pitch) => thump(take, 1 / pitch)],
  heavy: [0.6, (take) => thump(take, 2)],
  whoosh: [0.35, (take) => take.hiss({ 0: 500, 0.14: 2000, 0.35: 600 }, 1.6, { 0: 0, 0.12: 0.7, 0.35: 0 })],
  dodge: [0.7, (take) => chime(take, [784, 1175, 1568, 2349])],
  spark: [0.5, (take, pitch) => chime(take, [988], pitch)],
  fireball: [0.5, (take) => take.glide({ 0: 700, 0.35: 130 }, "sawtooth", 0.2, 0.48)],
  slam: [1, (take) => thump(take, 3.6)],
  pop: [0.2, (take) => take.glide({ 0: 260, 0.05: 900 }, "sine", 0.6, 0.16)],
  door: [0.3, (take) => take.burst(0, [380, 1.4, 0.2])],
  hurt: [
    0.5,
    (take) => {
      thump(take, 1.6);
      take.glide({ 0: 520, 0.3: 190 }, "sawtooth", 0.16, 0.45);
    },
  ],
  // It rises for as long as the shortest wind-up, so that an attack can be dodged by ear.
  warning: [
    0.7,
    (take) => {
      const swell = take.gain({ 0: 0, 0.05: 0.08, 0.62: 0.16, 0.7: 0 });
      take
        .tone({ 0: 190, 0.7: 480 }, "sawtooth")
        .connect(take.filter("lowpass", 1300))
        .connect(swell)
        .connect(take.out);
    },
  ],
  roar: [
    1.3,
    (take) => {
      const folds = take.tone({ 0: 90, 0.3: 150, 1.3: 70 }, "sawtooth");
      take.waver(folds.detune, 70, 400);
      const mouth = take.body(folds, [
        [{ 0: 400, 0.4: 800, 1.3: 380 }, 3, 1],
        [1250, 4, 0.7],
      ]);
      mouth.connect(take.gain({ 0: 0, 0.15: 1.1, 0.9: 0.9, 1.3: 0 })).connect(take.out);
    },
  ],
  crash: [
    0.7,
    (take) => {
      thump(take, 2.4);
      for (const at of [0.05, 0.14, 0.27]) take.ring(at, [[500 + take.random() * 900, 0.14, 0.25]]);
    },
  ],
  turbo: [1.5, (take) => take.hiss({ 0: 300, 1.2: 2600 }, 1.6, { 0: 0, 0.15: 0.8, 0.9: 0.5, 1.5: 0 })],
  screech: [
    1.5,
    (take) => {
      for (const hertz of [1050, 1420]) {
        const tyre = take.tone({ 0: hertz, 1.5: hertz * 0.75 }, "triangle");
        take.waver(tyre.detune, 45, 130);
        tyre.connect(take.gain({ 0: 0, 0.1: 0.11, 1.1: 0.09, 1.5: 0 })).connect(take.out);
      }
    },
  ],
  reveal: [
    1.4,
    (take) => {
      for (const hertz of [196, 294, 392, 466]) take.glide(hertz, "sawtooth", 0.1, 1.35);
    },
  ],
};

/** @param {keyof typeof EFFECTS} name */
export function sound(name, pitch = 1) {
  playEffect(EFFECTS[name], pitch);
}

/** An engine that falls silent by itself when `rev` is no longer called, as in a pause or a hidden tab. */
export function engine() {
  /** @type {{tone: OscillatorNode, level: GainNode} | null} */
  let voice = null;
  return {
    /** @param {number} speed in metres a second */
    rev(speed) {
      const out = output();
      if (!out) return;
      if (!voice) {
        const { context, destination } = out;
        voice = {
          tone: new OscillatorNode(context, { type: "sawtooth", frequency: 40 }),
          level: new GainNode(context, { gain: 0 }),
        };
        voice.tone
          .connect(new BiquadFilterNode(context, { frequency: 620 }))
          .connect(voice.level)
          .connect(destination);
        voice.tone.start();
      }
      const now = out.context.currentTime;
      voice.tone.frequency.setTargetAtTime(40 + speed ** 2 * 0.14, now, 0.08);
      voice.level.gain
        .cancelScheduledValues(now)
        .setTargetAtTime(0.05, now, 0.1)
        .setTargetAtTime(0, now + 0.3, 0.1);
    },
    stop() {
      voice?.tone.stop();
      voice = null;
    },
  };
}
