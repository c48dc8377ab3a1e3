/**
 * The orchestra, as recipes for oscillators and noise.
 * @typedef {object} Instrument
 * @property {[OscillatorType, number, number][]} [partials] wave, multiple of the pitch, level
 * @property {[BiquadFilterType, number, number]} [noise] filter, frequency, level
 * @property {number} [hertz] a drum's own pitch
 * @property {number} [bend] the multiple of its pitch from which a stroke falls
 * @property {[number, number]} [brightness] the cut-off as a multiple of the pitch, at the attack and after it
 * @property {number} attack in seconds, like `ring` and `release`
 * @property {number} [ring] how long a struck note takes to die; any other is held for its length
 * @property {number} [release]
 * @property {boolean} [swells] whether it grows over its whole length
 * @property {boolean} [sings] whether long notes get a vibrato
 * @property {number} [pan]
 * @property {number} [hall] how much of it goes to the reverb
 * @typedef {keyof typeof RECIPES} Name
 */

// biome-ignore format: one instrument a line
const RECIPES = /** @satisfies {Record<string, Instrument>} */ ({
  bass: { partials: [["triangle", 1, 1], ["sawtooth", 1, 0.45]], brightness: [12, 4], attack: 0.008, release: 0.07 },
  upright: { partials: [["triangle", 1, 1], ["sawtooth", 1, 0.5]], brightness: [10, 3], attack: 0.008, ring: 1.1 },
  brass: { partials: [["sawtooth", 0.997, 0.6], ["sawtooth", 1.003, 0.6]], brightness: [7, 3.5], attack: 0.04, release: 0.12, sings: true, pan: 0.15, hall: 0.35 },
  horn: { partials: [["sawtooth", 1, 0.7], ["triangle", 1.003, 0.7]], brightness: [3.5, 2.2], attack: 0.06, release: 0.2, pan: -0.2, hall: 0.5 },
  strings: { partials: [["sawtooth", 0.995, 0.5], ["sawtooth", 1.005, 0.5]], brightness: [5, 4], attack: 0.25, release: 0.45, pan: -0.35, hall: 0.6 },
  swell: { partials: [["sawtooth", 0.993, 0.5], ["sawtooth", 1.007, 0.5]], brightness: [8, 8], attack: 0, swells: true, release: 0.08, hall: 0.5 },
  bows: { partials: [["sawtooth", 0.996, 0.5], ["sawtooth", 1.004, 0.5]], brightness: [8, 3], attack: 0.012, ring: 0.4, pan: 0.35, hall: 0.3 },
  twang: { partials: [["square", 1, 0.5], ["sawtooth", 1.002, 0.5]], brightness: [12, 2.5], attack: 0.004, ring: 1.5, pan: -0.15, hall: 0.45 },
  pluck: { partials: [["triangle", 1, 1], ["sawtooth", 1, 0.3]], brightness: [8, 1.5], attack: 0.004, ring: 0.4, pan: -0.3, hall: 0.4 },
  harp: { partials: [["triangle", 1, 1]], attack: 0.004, ring: 1.3, pan: 0.35, hall: 0.5 },
  flute: { partials: [["sine", 1, 1], ["triangle", 2, 0.16]], attack: 0.05, release: 0.15, sings: true, pan: 0.2, hall: 0.5 },
  reed: { partials: [["square", 1, 0.7]], brightness: [4.5, 3], attack: 0.03, release: 0.08, sings: true, pan: 0.2, hall: 0.3 },
  organ: { partials: [["triangle", 1, 0.8], ["square", 2, 0.16], ["sine", 3, 0.25], ["sine", 4, 0.2]], attack: 0.03, release: 0.25, pan: -0.15, hall: 0.7 },
  vibes: { partials: [["sine", 1, 1], ["sine", 4, 0.14]], attack: 0.004, ring: 1.8, pan: -0.25, hall: 0.45 },
  chime: { partials: [["sine", 1, 1], ["sine", 3, 0.18], ["sine", 5.4, 0.06]], attack: 0.002, ring: 1.7, pan: 0.3, hall: 0.6 },
  bell: { partials: [["sine", 1, 0.7], ["sine", 2, 0.5], ["sine", 2.4, 0.35], ["sine", 4.1, 0.2]], attack: 0.003, ring: 3.5, hall: 0.7 },
  timpani: { partials: [["sine", 1, 1], ["sine", 1.5, 0.45], ["sine", 2.44, 0.25]], noise: ["lowpass", 500, 0.7], bend: 1.12, attack: 0.004, ring: 1.1, hall: 0.4 },
  kick: { partials: [["sine", 1, 1]], hertz: 54, bend: 3.4, attack: 0.002, ring: 0.32 },
  tom: { partials: [["triangle", 1, 1]], hertz: 105, bend: 1.8, attack: 0.002, ring: 0.42, pan: -0.2, hall: 0.3 },
  snare: { partials: [["triangle", 1, 0.5]], noise: ["bandpass", 2600, 1.3], hertz: 185, bend: 1.4, attack: 0.002, ring: 0.22, hall: 0.25 },
  knock: { partials: [["triangle", 1, 0.8], ["sine", 2.7, 0.5]], noise: ["bandpass", 900, 0.9], hertz: 190, bend: 1.7, attack: 0.001, ring: 0.16, hall: 0.9 },
  brush: { noise: ["bandpass", 4200, 1], attack: 0.02, ring: 0.25, pan: -0.2 },
  hat: { noise: ["highpass", 7500, 1], attack: 0.001, ring: 0.09, pan: 0.3 },
  cymbal: { noise: ["highpass", 5200, 1], attack: 0.003, ring: 2, pan: -0.2, hall: 0.3 },
  thunder: { noise: ["lowpass", 260, 5], attack: 0.02, ring: 3, hall: 0.5 },
  riser: { noise: ["bandpass", 3600, 1], attack: 0, swells: true, release: 0.05, hall: 0.4 },
});

/** @type {Record<Name, Instrument>} */
export const INSTRUMENTS = RECIPES;
