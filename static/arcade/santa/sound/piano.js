/** "Jingle Bells" (James Lord Pierpont, 1857), slowly, on a bar piano that goes further out of tune by the bottle. */
import { hertzOf } from "../../../common/pitch.js";
import { Take } from "../../../common/synth.js";

/** @typedef {import("../../../common/audio.js").Outlet} Outlet */

// A bar is the chord for the left hand, then the tune: a note and its beats, where these are not one.
const CHORUS = "C e e e2|C e e e2|C e g c1.5 d.5|C e4|F f f f1.5 f.5|C f e e e.5 e.5";
const VERSE = "C G e d c|C G3 G.5 G.5|C G e d c|F A4|F A f e d|G B4";
const SONG = [
  `${CHORUS}|D e d d e|G d2 g2`,
  `${CHORUS}|G g g f d|C c4`,
  `${VERSE}|G g g f d|C e4`,
  `${VERSE.replace("B4", "g g g g")}|G a g f d|C c2 g2`,
].join("|");
/** @type {Record<string, number>} */
const PITCHES = { G: 67, A: 69, B: 71, c: 72, d: 74, e: 76, f: 77, g: 79, a: 81 };
/**
 * The two bass notes, then the chord that answers each.
 * @type {Record<string, number[]>}
 */
const STRIDE = {
  C: [48, 43, 55, 60, 64],
  F: [41, 48, 57, 60, 65],
  G: [43, 50, 55, 59, 65],
  D: [50, 45, 54, 60, 62],
};
const BEAT_SECONDS = 0.42;

/** Every note of the song, by the beat on which it is struck. */
const NOTES = SONG.split("|")
  .flatMap((bar, number) => {
    const [chord, ...tune] = bar.split(" ");
    const [first, second, ...answer] = STRIDE[chord];
    const notes = [[first], answer, [second], answer].flatMap((pitches, beat) =>
      pitches.map((pitch) => ({ beat: number * 4 + beat, pitch, beats: 0.7, force: beat % 2 ? 0.3 : 0.8 })),
    );
    let beat = number * 4;
    for (const word of tune) {
      const beats = Number(word.slice(1) || 1);
      // Off-beats come late, which makes it swing.
      notes.push({ beat: beat + (beat % 1) / 3, pitch: PITCHES[word[0]], beats, force: 1 });
      beat += beats;
    }
    return notes;
  })
  .sort((a, b) => a.beat - b.beat);
const SONG_BEATS = SONG.split("|").length * 4;

/**
 * One key: two strings that disagree, and a felt so hard that the start is bright.
 * @param {Outlet} out
 * @param {(typeof NOTES)[number]} note
 * @param {number} at
 * @param {number} tipsiness
 */
function strike({ context, destination }, { pitch, beats, force }, at, tipsiness) {
  const frequency = hertzOf(pitch);
  const held = beats * BEAT_SECONDS;
  const take = new Take(context, at, held + 0.25);
  const felt = take.filter("lowpass", Math.min(frequency * 9, 7000), 0.5);
  felt.frequency.setTargetAtTime(frequency * 2, at, 0.12);
  const level = take.gain(0);
  level.gain
    .setValueAtTime(0, at)
    .linearRampToValueAtTime(0.075 * force, at + 0.004)
    .setTargetAtTime(0, at + 0.004, 0.38)
    .setTargetAtTime(0, at + held, 0.04);
  felt.connect(level).connect(destination);
  // Each key is off in its own way, and always the same way.
  const flaw = Math.sin(pitch * 12.9) * (7 + 22 * tipsiness);
  for (const side of [-1, 1]) {
    const string = take.tone(frequency, "sawtooth");
    string.detune.value = flaw + side * (11 + 9 * tipsiness);
    string.connect(felt);
  }
}

/**
 * Schedules one note of the endless song, and returns the seconds until the next.
 * @param {Outlet} out
 * @param {number} position
 * @param {number} when
 * @param {number} tipsiness
 */
export function playNote(out, position, when, tipsiness) {
  const [note, next] = [position, position + 1].map((index) => NOTES[index % NOTES.length]);
  const fumble = Math.random() * (0.008 + 0.05 * tipsiness);
  strike(out, note, when + fumble, tipsiness);
  return ((next.beat - note.beat + SONG_BEATS) % SONG_BEATS) * BEAT_SECONDS;
}
