/** Plays a tune's notes in stereo, live or offline. Sound effects are built with common/synth.js instead. */
import { hertzOf } from "../../common/pitch.js";
import { seeded } from "../../common/random.js";
import { INSTRUMENTS } from "./instruments.js";

const HALL_SECONDS = 1.5;
// Brings the loudest tune close to full scale, as an uploaded song would be.
const LEVEL = 1.45;
const VIBRATO = { hertz: 5.4, cents: 14, after: 0.3 };
/** @type {WeakMap<BaseAudioContext, {noise: AudioBuffer, echo: AudioBuffer}>} */
const buffers = new WeakMap();

/**
 * @param {BaseAudioContext} context
 * @param {number} channels
 * @param {(share: number) => number} level
 */
function noiseBuffer(context, channels, level) {
  const buffer = context.createBuffer(channels, HALL_SECONDS * context.sampleRate, context.sampleRate);
  const random = seeded(channels);
  for (let channel = 0; channel < channels; channel++) {
    const samples = buffer.getChannelData(channel);
    for (let i = 0; i < samples.length; i++) samples[i] = (random() * 2 - 1) * level(i / samples.length);
  }
  return buffer;
}

/**
 * @param {AudioParam} gain
 * @param {import("./instruments.js").Instrument} instrument
 * @param {import("./notation.js").Note} note
 * @param {number} when
 * @returns {number} when the note has died
 */
function shape(gain, { attack, ring, release = 0, swells }, { volume, length }, when) {
  const peak = when + (swells ? length : Math.min(attack, length / 2));
  gain.setValueAtTime(swells ? volume / 16 : 0, when);
  if (swells) gain.exponentialRampToValueAtTime(volume, peak);
  else gain.linearRampToValueAtTime(volume, peak);
  if (ring) {
    gain.setTargetAtTime(0, peak, ring / 6);
    return peak + ring;
  }
  const letGo = Math.max(peak, when + length * 0.92);
  gain.setTargetAtTime(0, letGo, release / 3);
  return letGo + release * 2;
}

/**
 * @param {AudioNode} destination
 * @returns {(note: import("./notation.js").Note, when: number) => void}
 */
export function orchestra(destination) {
  const { context } = destination;
  const { noise, echo } = buffers.get(context) ?? {
    noise: noiseBuffer(context, 1, () => 1),
    echo: noiseBuffer(context, 2, (share) => (1 - share) ** 3),
  };
  buffers.set(context, { noise, echo });
  const mix = new GainNode(context, { gain: LEVEL });
  mix.connect(destination);
  const hall = new ConvolverNode(context, { buffer: echo });
  hall.connect(new BiquadFilterNode(context, { frequency: 4500 })).connect(mix);
  /** @type {Map<import("./instruments.js").Instrument, AudioNode>} */
  const channels = new Map();

  /** @param {import("./instruments.js").Instrument} instrument */
  function addChannel(instrument) {
    const panner = new StereoPannerNode(context, { pan: instrument.pan ?? 0 });
    panner.connect(mix);
    if (instrument.hall) panner.connect(new GainNode(context, { gain: instrument.hall * 1.6 })).connect(hall);
    channels.set(instrument, panner);
    return panner;
  }

  return (note, when) => {
    const instrument = INSTRUMENTS[note.instrument];
    const { partials = [], brightness, bend, attack } = instrument;
    const hertz = instrument.hertz ?? hertzOf(note.pitch);
    const envelope = new GainNode(context, { gain: 0 });
    const end = shape(envelope.gain, instrument, note, when);
    envelope.connect(channels.get(instrument) ?? addChannel(instrument));
    /** @type {AudioNode} */
    let input = envelope;
    if (brightness) {
      const [bright, mellow] = brightness.map((multiple) => Math.min(hertz * multiple, 9000));
      const filter = new BiquadFilterNode(context, { frequency: bright });
      filter.frequency
        .setValueAtTime(bright, when + attack)
        .exponentialRampToValueAtTime(mellow, when + attack + 0.25);
      filter.connect(envelope);
      input = filter;
    }
    const tones = partials.map(([type, multiple, gain]) => {
      const tone = new OscillatorNode(context, { type, frequency: hertz * multiple });
      if (bend) {
        tone.frequency.setValueAtTime(hertz * multiple * bend, when);
        tone.frequency.exponentialRampToValueAtTime(hertz * multiple, when + 0.07);
      }
      tone.connect(new GainNode(context, { gain })).connect(input);
      return tone;
    });
    /** @type {AudioScheduledSourceNode[]} */
    const sources = [...tones];
    if (instrument.sings && note.length > VIBRATO.after) {
      const wobble = new OscillatorNode(context, { frequency: VIBRATO.hertz });
      const depth = new GainNode(context, { gain: 0 });
      depth.gain.setTargetAtTime(VIBRATO.cents, when + VIBRATO.after / 2, VIBRATO.after);
      wobble.connect(depth);
      for (const tone of tones) depth.connect(tone.detune);
      sources.push(wobble);
    }
    if (instrument.noise) {
      const [type, frequency, gain] = instrument.noise;
      const hiss = new AudioBufferSourceNode(context, { buffer: noise, loop: true });
      const filter = new BiquadFilterNode(context, { type, frequency });
      hiss.connect(filter).connect(new GainNode(context, { gain })).connect(input);
      sources.push(hiss);
    }
    for (const source of sources) {
      source.start(when);
      source.stop(end);
    }
    sources[0].onended = () => envelope.disconnect();
  };
}
