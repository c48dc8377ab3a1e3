/** Santa's noises, all synthesised. */
import { output } from "../../../common/audio.js";

/**
 * @typedef {{context: BaseAudioContext, destination: AudioNode}} Out
 * @typedef {object} Shape
 * @property {number[]} hertz glided through, evenly over its length
 * @property {number} seconds
 * @property {number} level
 * @property {number} [after] seconds from now
 * @property {boolean} [holds] stays loud to its end, where others die away
 * @typedef {keyof typeof EFFECTS} Effect
 */

/** @type {WeakMap<BaseAudioContext, AudioBuffer>} */
const noises = new WeakMap();

/**
 * @param {AudioParam} frequency
 * @param {number[]} hertz
 * @param {number} start
 * @param {number} seconds
 */
function glide(frequency, [first, ...rest], start, seconds) {
  frequency.setValueAtTime(first, start);
  rest.forEach((value, n) => {
    frequency.exponentialRampToValueAtTime(value, start + (seconds * (n + 1)) / rest.length);
  });
}

/**
 * Plays `source` through `last` with the shape's loudness, and glides `tuned`.
 * @param {Out} out
 * @param {Shape} shape
 * @param {{source: AudioScheduledSourceNode, tuned: AudioParam, last: AudioNode}} nodes
 */
function sound(
  { context, destination },
  { hertz, seconds, level, after = 0, holds },
  { source, tuned, last },
) {
  const start = context.currentTime + after;
  const loudness = new GainNode(context, { gain: 0 });
  loudness.gain.setValueAtTime(0, start);
  loudness.gain.linearRampToValueAtTime(level, start + (holds ? 0.03 : 0.004));
  if (holds) loudness.gain.setValueAtTime(level, start + seconds * 0.75);
  loudness.gain.exponentialRampToValueAtTime(level / 100, start + seconds);
  glide(tuned, hertz, start, seconds);
  last.connect(loudness).connect(destination);
  source.start(start);
  source.stop(start + seconds);
}

/**
 * @param {Out} out
 * @param {Shape & {type?: OscillatorType}} shape
 */
function tone(out, { type = "sine", ...shape }) {
  const source = new OscillatorNode(out.context, { type });
  sound(out, shape, { source, tuned: source.frequency, last: source });
}

/**
 * @param {Out} out
 * @param {Shape & {sharpness?: number}} shape
 */
function hiss(out, { sharpness = 1, ...shape }) {
  const { context } = out;
  let buffer = noises.get(context);
  if (!buffer) {
    buffer = new AudioBuffer({ length: context.sampleRate, sampleRate: context.sampleRate });
    buffer.copyToChannel(
      Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
      0,
    );
    noises.set(context, buffer);
  }
  const source = new AudioBufferSourceNode(context, { buffer, loop: true });
  const band = new BiquadFilterNode(context, { type: "bandpass", Q: sharpness });
  sound(out, shape, { source, tuned: band.frequency, last: source.connect(band) });
}

/**
 * A buzzing throat behind a mouth whose resonances move.
 * @param {Out} out
 * @param {Shape} shape
 * @param {number[][]} formants
 */
function voice(out, shape, formants) {
  const { context } = out;
  const [source, mouth] = [new OscillatorNode(context, { type: "sawtooth" }), new GainNode(context)];
  for (const hertz of formants) {
    const band = new BiquadFilterNode(context, { type: "bandpass", Q: 5 });
    glide(band.frequency, hertz, context.currentTime + (shape.after ?? 0), shape.seconds);
    source.connect(band).connect(mouth);
  }
  sound(out, shape, { source, tuned: source.frequency, last: mouth });
}

/** @param {number} hertz */
const about = (hertz) => hertz * (0.88 + Math.random() * 0.24);

/** @satisfies {Record<string, (out: Out) => void>} */
export const EFFECTS = {
  crunch(out) {
    for (const after of [0, 0.022, 0.05]) {
      hiss(out, { hertz: [about(1700), 700], seconds: 0.07, level: 0.16, after });
    }
    tone(out, { hertz: [about(120), 60], seconds: 0.07, level: 0.07 });
  },
  gulp(out) {
    for (const after of [0, 0.13]) {
      const hertz = about(210 + after * 400);
      tone(out, { hertz: [hertz * 1.5, hertz, hertz * 2.6], seconds: 0.11, level: 0.3, after, holds: true });
    }
  },
  crack(out) {
    for (const after of [0, 0.045, 0.07, 0.15, 0.19]) {
      hiss(out, { hertz: [about(3400), 1500], seconds: 0.05, level: 0.9 - after * 3, after });
    }
    tone(out, { hertz: [1319], seconds: 0.3, level: 0.1, after: 0.08 });
    tone(out, { hertz: [2093], seconds: 0.45, level: 0.1, after: 0.17 });
  },
  hiccup(out) {
    hiss(out, { hertz: [1200, 2400], seconds: 0.05, level: 0.2 });
    voice(out, { hertz: [190, about(430), 520], seconds: 0.13, level: 0.6, after: 0.03, holds: true }, [
      [600, 380],
      [1700, 2400],
    ]);
    hiss(out, { hertz: [5200], seconds: 0.12, level: 0.14, after: 0.19, sharpness: 2 });
  },
  whoa(out) {
    voice(out, { hertz: [130, about(215), 190, 120], seconds: 0.55, level: 0.55, holds: true }, [
      [300, 520, 740, 520],
      [620, 900, 1150, 850],
    ]);
  },
  skid(out) {
    hiss(out, { hertz: [2600, 5200, 3400], seconds: 0.6, level: 0.3, sharpness: 6, holds: true });
  },
  twang(out) {
    tone(out, { type: "triangle", hertz: [300, 520, 330, 480, 350, 440, 380], seconds: 0.6, level: 0.4 });
  },
  thud(out) {
    tone(out, { type: "triangle", hertz: [190, 45], seconds: 0.28, level: 0.55 });
    hiss(out, { hertz: [900, 250], seconds: 0.25, level: 0.6 });
  },
  /** A slide whistle: a breathy sine that goes up for a moment and then all the way down. */
  whistle(out) {
    const hertz = [900, 1900, 1650, 1300, 1000, 760, 540, 360];
    tone(out, { hertz, seconds: 1.35, level: 0.24, holds: true });
    hiss(out, { hertz, seconds: 1.35, level: 0.3, sharpness: 12, holds: true });
  },
};

/** @param {Effect} effect */
export function play(effect) {
  const out = output();
  if (out) EFFECTS[effect](out);
}
