/** The parts that sounds are built from. Times are seconds from the start of the sound. */

/**
 * @typedef {(context: BaseAudioContext, destination: AudioNode, when: number) => number} Sound
 *   schedules itself at `when`, and returns its length in seconds with the echo included
 * @typedef {number | Record<number, number>} Contour a constant, or values by time joined by a smooth curve
 * @typedef {"sine" | "triangle" | "sawtooth" | number[]} Wave a shape, or the levels of the harmonics
 * @typedef {[hertz: Contour, sharpness: number, level: number]} Resonance
 * @typedef {[hertz: number, level: number, decay: number]} Overtone
 */

const CURVE_POINTS_PER_SECOND = 400;
// Generated signals have a rate of their own, so that they are equally loud on every device.
const SIGNAL_RATE = 48000;
const NOISE_SECONDS = 3;
/** @type {AudioBuffer | undefined} */
let whiteNoise;

/**
 * @param {{seconds: number, decibels: number, echo: number, echoSeconds: number, ceiling?: number}} mix
 *   `decibels` matches this sound's loudness to the others (about -17 dB over its loudest 200 ms),
 *   `echo` is the level of the room, and `ceiling` rounds off peaks so that a spiky sound can be as loud
 * @param {(take: Take) => void} compose connects its layers to `take.out`
 * @returns {Sound}
 */
export function sound({ seconds, decibels, echo, echoSeconds, ceiling }, compose) {
  return (context, destination, when) => {
    const take = new Take(context, when, seconds);
    const level = 10 ** (decibels / 20);
    const fader = new GainNode(context, { gain: level });
    fader.gain.setValueAtTime(level, when + seconds * 0.88).linearRampToValueAtTime(0, when + seconds);
    const layers = ceiling ? saturated(take.out, ceiling) : take.out;
    // What a phone cannot play would only use up headroom.
    const dry = layers.connect(take.filter("highpass", 230));
    dry.connect(fader).connect(destination);
    dry
      .connect(room(context, echoSeconds))
      .connect(take.filter("lowpass", 3200))
      .connect(take.gain(echo))
      .connect(fader);
    compose(take);
    return seconds;
  };
}

/** One playing of a sound. */
export class Take {
  /** From 0 to 1, and the same on every playing, so that a measured level holds. */
  random = seeded(7);
  #context;
  #when;
  #seconds;

  /**
   * @param {BaseAudioContext} context
   * @param {number} when
   * @param {number} seconds
   */
  constructor(context, when, seconds) {
    this.#context = context;
    this.#when = when;
    this.#seconds = seconds;
    this.out = new GainNode(context);
  }

  /**
   * @param {Contour} hertz
   * @param {Wave} wave
   */
  tone(hertz, wave = "sine", from = 0, until = this.#seconds) {
    const node = new OscillatorNode(this.#context);
    if (typeof wave === "string") node.type = wave;
    else node.setPeriodicWave(new PeriodicWave(this.#context, { imag: [0, ...wave] }));
    this.#follow(node.frequency, hertz);
    node.start(this.#when + from);
    node.stop(this.#when + Math.min(until, this.#seconds));
    return node;
  }

  noise(from = 0, until = this.#seconds) {
    if (!whiteNoise) {
      const random = seeded(1);
      whiteNoise = buffer(new Float32Array(NOISE_SECONDS * SIGNAL_RATE).map(() => random() * 2 - 1));
    }
    const node = new AudioBufferSourceNode(this.#context, { buffer: whiteNoise, loop: true });
    node.start(this.#when + from, Math.floor(this.random() * NOISE_SECONDS * SIGNAL_RATE) / SIGNAL_RATE);
    node.stop(this.#when + Math.min(until, this.#seconds));
    return node;
  }

  /**
   * A train of ticks: wood that sticks and slips, slack vocal folds, dry leaves.
   * @param {Contour} perSecond
   * @param {number} disorder from 0, regular as a clock, to 1
   */
  ticks(perSecond, disorder) {
    const samples = new Float32Array(Math.ceil(this.#seconds * SIGNAL_RATE));
    const rate = pointsOf(perSecond);
    for (let time = 0; time < this.#seconds; ) {
      const strength = 1 - disorder * Math.sqrt(this.random());
      const position = time * SIGNAL_RATE;
      const index = Math.floor(position);
      samples[index] += strength * (index + 1 - position);
      samples[index + 1] += strength * (position - index);
      time += (1 + disorder * (this.random() * 2 - 1)) / valueAt(rate, time);
    }
    const node = new AudioBufferSourceNode(this.#context, { buffer: buffer(samples) });
    node.start(this.#when);
    return node;
  }

  /**
   * @param {BiquadFilterType} type
   * @param {Contour} hertz
   */
  filter(type, hertz, sharpness = 0.7) {
    const node = new BiquadFilterNode(this.#context, { type, Q: sharpness });
    this.#follow(node.frequency, hertz);
    return node;
  }

  /** @param {Contour} level */
  gain(level) {
    const node = new GainNode(this.#context);
    this.#follow(node.gain, level);
    return node;
  }

  /**
   * An envelope that rises quickly and has lost 60 dB after `decay` seconds.
   * @param {number} at
   * @param {number} level
   * @param {number} decay
   */
  struck(at, level, decay, attack = 0.002) {
    const node = new GainNode(this.#context, { gain: 0 });
    const top = this.#when + at + attack;
    node.gain
      .setValueAtTime(0, this.#when + at)
      .linearRampToValueAtTime(level, top)
      .exponentialRampToValueAtTime(level / 1000, top + decay);
    return node;
  }

  /**
   * Sends a source through the formants of a mouth, or the modes of a piece of wood.
   * @param {AudioNode} source
   * @param {Resonance[]} resonances
   */
  body(source, resonances) {
    const sum = this.gain(1);
    resonances.forEach(([hertz, sharpness, level], index) => {
      // With equal signs, neighbours would cancel each other between their peaks.
      const signed = this.gain(index % 2 ? -level : level);
      source
        .connect(this.filter("bandpass", hertz, sharpness))
        .connect(signed)
        .connect(sum);
    });
    return sum;
  }

  /**
   * Lets a parameter drift at random, as everything alive does.
   * @param {AudioParam} parameter
   * @param {number} perSecond
   * @param {number} depth
   */
  waver(parameter, perSecond, depth) {
    const steps = Math.ceil(this.#seconds * perSecond) + 1;
    const drift = Float32Array.from({ length: steps }, () => (this.random() * 2 - 1) * depth);
    const node = new ConstantSourceNode(this.#context, { offset: 0 });
    node.offset.setValueCurveAtTime(drift, this.#when, this.#seconds);
    node.connect(parameter);
    node.start(this.#when);
    node.stop(this.#when + this.#seconds);
  }

  /**
   * Swings a parameter evenly, for vibrato and tremolo.
   * @param {AudioParam} parameter
   * @param {Contour} perSecond
   * @param {Contour} depth
   */
  swing(parameter, perSecond, depth) {
    this.tone(perSecond).connect(this.gain(depth)).connect(parameter);
  }

  /**
   * Plays something struck.
   * @param {number} at
   * @param {Overtone[]} overtones
   */
  ring(at, overtones, { pitch = 1, level = 1, attack = 0.002 } = {}) {
    for (const [hertz, share, decay] of overtones) {
      this.tone(hertz * pitch, "sine", at, at + attack + decay)
        .connect(this.struck(at, share * level, decay, attack))
        .connect(this.out);
    }
  }

  /**
   * Plays a tone that dies away from the start.
   * @param {Contour} hertz
   * @param {Wave} wave
   * @param {number} level
   * @param {number} decay
   */
  glide(hertz, wave, level, decay) {
    const tone = this.tone(hertz, wave);
    tone.connect(this.struck(0, level, decay, 0.005)).connect(this.out);
    return tone;
  }

  /**
   * Plays rushing air.
   * @param {Contour} hertz
   * @param {number} sharpness
   * @param {Contour} level
   */
  hiss(hertz, sharpness, level) {
    this.noise()
      .connect(this.filter("bandpass", hertz, sharpness))
      .connect(this.gain(level))
      .connect(this.out);
  }

  /**
   * Plays the noise of an impact.
   * @param {number} at
   * @param {Overtone} colour
   */
  burst(at, [hertz, level, decay], attack = 0.001) {
    this.noise(at, at + attack + decay)
      .connect(this.filter("bandpass", hertz, 0.9))
      .connect(this.struck(at, level, decay, attack))
      .connect(this.out);
  }

  /**
   * @param {AudioParam} parameter
   * @param {Contour} contour
   */
  #follow(parameter, contour) {
    const points = pointsOf(contour);
    parameter.value = points[0][1];
    if (points.length === 1) return;
    const from = points[0][0];
    const span = points[points.length - 1][0] - from;
    const steps = Math.ceil(span * CURVE_POINTS_PER_SECOND);
    const curve = new Float32Array(steps + 1).map((_, step) => valueAt(points, from + (span * step) / steps));
    parameter.setValueCurveAtTime(curve, this.#when + from, span);
  }
}

/**
 * @param {Contour} contour
 * @returns {number[][]} `[time, value]` in order
 */
function pointsOf(contour) {
  if (typeof contour === "number") return [[0, contour]];
  return Object.entries(contour)
    .map(([time, value]) => [Number(time), value])
    .sort((a, b) => a[0] - b[0]);
}

/**
 * Monotone cubic interpolation: no corners, and never beyond the points.
 * @param {number[][]} points
 * @param {number} time
 */
function valueAt(points, time) {
  const next = points.findIndex((point) => point[0] > time);
  if (next === 0) return points[0][1];
  if (next < 0) return points[points.length - 1][1];
  const [start, from] = points[next - 1];
  const [end, to] = points[next];
  const x = (time - start) / (end - start);
  const bend = slopeAt(points, next - 1) * (1 - x) - slopeAt(points, next) * x;
  return from + (to - from) * x * x * (3 - 2 * x) + bend * (end - start) * x * (1 - x);
}

/**
 * @param {number[][]} points
 * @param {number} index
 */
function slopeAt(points, index) {
  const [before, here, after] = [points[index - 1], points[index], points[index + 1]];
  if (!before || !after) return 0;
  const left = (here[1] - before[1]) / (here[0] - before[0]);
  const right = (after[1] - here[1]) / (after[0] - here[0]);
  return left * right > 0 ? (2 * left * right) / (left + right) : 0;
}

/**
 * @param {AudioNode} source
 * @param {number} ceiling
 */
function saturated(source, ceiling) {
  const range = 4;
  const curve = new Float32Array(513).map((_, index) => ceiling * Math.tanh(range * (index / 256 - 1)));
  return source
    .connect(new GainNode(source.context, { gain: 1 / (range * ceiling) }))
    .connect(new WaveShaperNode(source.context, { curve, oversample: "2x" }));
}

/**
 * Scattered reflections that lose 60 dB in `seconds`.
 * @param {BaseAudioContext} context
 * @param {number} seconds
 */
function room(context, seconds) {
  const firstReflection = 0.018;
  const perSecond = 1800;
  const random = seeded(3);
  const samples = new Float32Array(Math.ceil(seconds * context.sampleRate));
  // Together the reflections carry as much energy as the sound itself.
  const level = Math.sqrt((2 * Math.log(1000)) / (seconds * perSecond));
  for (let time = 0; time + firstReflection < seconds; time += (2 * random()) / perSecond) {
    const index = Math.floor((time + firstReflection) * context.sampleRate);
    samples[index] += (random() < 0.5 ? -level : level) * 1000 ** (-time / seconds);
  }
  return new ConvolverNode(context, {
    disableNormalization: true,
    buffer: buffer(samples, context.sampleRate),
  });
}

/** @param {Float32Array} samples */
function buffer(samples, sampleRate = SIGNAL_RATE) {
  const result = new AudioBuffer({ length: samples.length, sampleRate });
  result.getChannelData(0).set(samples);
  return result;
}

/**
 * Not the generator of random.js: every sound's `decibels` was measured with this sequence.
 * @param {number} state
 */
function seeded(state) {
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}
