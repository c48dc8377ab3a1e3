/** A synthwave track for each level: drums, bass and an arpeggio follow the chords, under a written melody. */
import { hertzOf } from "../../common/pitch.js";
import { Take } from "../../common/synth.js";
import { SQUARE } from "./sounds.js";

const BAR = 16;

/**
 * @param {number} tempo
 * @param {string} chords a bar each: the root's MIDI pitch, with "m" for minor
 * @param {string[]} bars in eighths: a pitch, "." for a rest, "-" to hold
 */
const track = (tempo, chords, ...bars) => ({
  step: 15 / tempo,
  chords: chords
    .split(" ")
    .map((chord) => [0, chord.endsWith("m") ? 3 : 4, 7, 12].map((up) => Number.parseInt(chord, 10) + up)),
  melody: bars.join(" ").split(" "),
});

export const TRACKS = [
  track(
    108,
    "45m 41 48 43",
    "76 - - 72 74 76 - . 77 - 76 - 72 - - . 76 - - 72 74 76 79 - 74 - - - . . . .",
    "81 - - 79 76 - 72 74 72 - 69 - 72 - 77 - 76 - 79 - 76 74 72 - 71 - 74 - 71 - - .",
  ),
  track(
    118,
    "50m 46 41 48",
    "74 . 74 77 - 74 81 - 82 - 81 77 - - 74 . 72 . 72 77 - 79 81 - 79 - 76 - 72 - . .",
    "86 - 84 81 - 77 81 - 82 - - 77 74 - 77 82 81 - - 77 84 - 81 - 79 - 77 76 - - . .",
  ),
  track(
    124,
    "48 43 45m 41",
    "72 76 79 - 84 - 79 - 83 - 79 - 74 - - . 72 76 81 - 84 - 83 81 77 - 81 - 79 - - .",
    "88 - 86 84 - 79 - 84 86 - 83 79 - 74 - 79 84 - 83 81 - 76 81 83 84 - 81 - 77 76 74 -",
  ),
  track(
    130,
    "40m 40m 48 47",
    "76 76 . 79 . 76 82 83 . 83 81 79 76 - . . 76 76 . 79 . 76 84 83 78 - 75 - 71 - . .",
    "88 - 83 - 79 81 83 - 86 - 83 81 79 - 76 - 84 - 83 - 79 - 76 79 78 - - 75 78 - 83 -",
  ),
  track(
    138,
    "42m 50 45 40",
    "78 - 81 - 85 - - 83 81 - 78 - 74 - 78 81 85 - - 81 76 - 81 85 83 - - - 80 - 76 -",
    "90 - - 88 85 - 81 85 86 - - 85 81 - 78 81 88 - 85 - 81 83 85 88 83 - 80 - 83 - - .",
  ),
];

/**
 * Schedules one sixteenth, and returns its length. Every third round the melody rests.
 * @param {import("../../common/audio.js").Outlet} out
 * @param {(typeof TRACKS)[number]} song
 * @param {number} position
 * @param {number} when
 * @param {boolean} isShielded lifts the arpeggio, so that the ear knows how long the shield lasts
 */
export function playStep({ context, destination }, { step, chords, melody }, position, when, isShielded) {
  const take = new Take(context, when, 16 * step + 0.5);
  const chord = chords[Math.floor(position / BAR) % chords.length];
  /** @param {AudioNode} source @param {number} level @param {number} decay */
  const pluck = (source, level, decay, at = 0) =>
    source.connect(take.struck(at, level, decay, 0.006)).connect(take.out);

  if (position % 4 === 0) pluck(take.tone({ 0: 170, 0.09: 48 }, "sine", 0, 0.3), 0.26, 0.28);
  if (position % 8 === 4) take.burst(0, [1900, 0.26, 0.2]);
  if (position % 4 === 2 || isShielded) take.burst(0, [8000, 0.07, 0.06]);
  if (position % 2 === 0) {
    const bass = take.tone(hertzOf(chord[position % 4 ? 3 : 0]), "sawtooth", 0, 0.45);
    pluck(bass.connect(take.filter("lowpass", { 0: 1500, 0.16: 380 }, 3)), 0.12, 0.44);
  }
  const sparkle = chord[[0, 2, 3, 1, 2, 3, 2, 1][position % 8]] + (isShielded ? 36 : 24);
  pluck(take.tone(hertzOf(sparkle), "triangle", 0, 0.3), isShielded ? 0.09 : 0.04, 0.29);

  const index = (position / 2) % melody.length;
  const pitch = Number(melody[index]);
  if (pitch && Math.floor(position / 2 / melody.length) % 3 < 2) {
    let held = 1;
    while (melody[index + held] === "-") held++;
    const decay = held * step * 4 + 0.3;
    pluck(take.tone(hertzOf(pitch), SQUARE, 0, decay), 0.085, decay);
    pluck(take.tone(hertzOf(pitch) * 1.004, "triangle", 3 * step, 3 * step + 0.5), 0.04, 0.5, 3 * step);
  }
  take.out.connect(destination);
  return step;
}
