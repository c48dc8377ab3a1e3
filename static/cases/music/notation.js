/**
 * Music as text. "|" separates bars, and a bar's steps share its time evenly: "." rests and "-" holds.
 * A part that is shorter than its section repeats.
 * @typedef {import("./instruments.js").Name} Name
 * @typedef {{instrument: Name, pitch: number, volume: number, at: number, length: number}} Note
 * @typedef {{root: number, intervals: number[]}} Chord
 * @typedef {(harmony: Chord[][]) => Note[]} Part its notes, timed in bars
 * @typedef {{bars: number, notes: Note[]}} Section
 * @typedef {{seconds: number, notes: Note[]}} Tune its notes in order, timed in seconds
 */

const LETTERS = "c.d.ef.g.a.b";
/** @type {Record<string, number[]>} */
const QUALITIES = {
  "": [0, 4, 7],
  m: [0, 3, 7],
  7: [0, 4, 7, 10],
  m7: [0, 3, 7, 10],
  maj7: [0, 4, 7, 11],
  m6: [0, 3, 7, 9],
  dim: [0, 3, 6, 9],
  m7b5: [0, 3, 6, 10],
  sus: [0, 5, 7],
};

/**
 * @param {string} name such as "f#4" or "Bbmaj7"
 * @returns {[number, string]} the semitones above C, and what follows the note's name
 */
function split(name) {
  const [, letter, sign, rest] = /^([a-g])([#b]?)(.*)$/i.exec(name) ?? [];
  if (!letter) throw new Error(`No such note: ${name}`);
  return [LETTERS.indexOf(letter.toLowerCase()) + Number(sign === "#") - Number(sign === "b"), rest];
}

/** @param {string} name */
function pitchOf(name) {
  const [semitones, octave] = split(name);
  return semitones + 12 * (Number(octave) + 1);
}

/** @param {string} name */
function chordOf(name) {
  const [root, quality] = split(name);
  return { root, intervals: QUALITIES[quality] };
}

/**
 * @param {number} semitones
 * @param {number} lowest
 */
function above(semitones, lowest) {
  return lowest + ((semitones - lowest + 120) % 12);
}

/**
 * @param {Name} instrument
 * @param {number} volume
 * @param {string[][]} bars
 * @param {(step: string, chord: Chord, next: Chord) => number[]} pitches
 * @returns {Part}
 */
function part(instrument, volume, bars, pitches) {
  return (harmony) => {
    /** @type {Note[]} */
    const notes = [];
    /** @type {Note[]} */
    let held = [];
    harmony.forEach((chords, bar) => {
      const steps = bars[bar % bars.length];
      const [next] = harmony[(bar + 1) % harmony.length];
      steps.forEach((step, index) => {
        const chord = chords[Math.floor((index * chords.length) / steps.length)];
        const note = {
          instrument,
          volume: step === "o" ? volume / 2 : volume,
          at: bar + index / steps.length,
        };
        if (step !== "-") {
          held = (step === "." ? [] : pitches(step, chord, next)).map((pitch) => ({
            ...note,
            pitch,
            length: 0,
          }));
          notes.push(...held);
        }
        for (const sounding of held) sounding.length += 1 / steps.length;
      });
    });
    return notes;
  };
}

/** @param {string} text */
const stepsOf = (text) => text.split("|").map((bar) => bar.trim().split(/\s+/));

/**
 * @param {Name} instrument
 * @param {number} volume
 * @param {string} text named notes
 * @param {number} [shift] in semitones
 */
export function melody(instrument, volume, text, shift = 0) {
  return part(instrument, volume, stepsOf(text), (step) => [pitchOf(step) + shift]);
}

/**
 * A figure that follows the chords.
 * @param {Name} instrument
 * @param {number} volume
 * @param {string} lowest the lowest note that a root may be
 * @param {string} text degrees of the chord, "x" for all of it, or ">" to lead into the next bar
 */
export function figure(instrument, volume, lowest, text) {
  const floor = pitchOf(lowest);
  return part(instrument, volume, stepsOf(text), (step, { root, intervals }, next) => {
    if (step === "x") return intervals.map((interval) => above(root + interval, floor));
    if (step === ">") return [above(next.root, floor) - 1];
    const [, third, fifth, seventh = 12] = intervals;
    const degrees = { 1: 0, 3: third, 5: fifth, 7: seventh, 8: 12, 10: third + 12, 12: fifth + 12 };
    return [above(root, floor) + /** @type {Record<string, number>} */ (degrees)[step]];
  });
}

/**
 * @param {Name} instrument
 * @param {number} volume
 * @param {string} text one character a step: "x" is a stroke and "o" a soft one
 */
export function beat(instrument, volume, text) {
  const bars = text.split("|").map((bar) => [...bar.trim()]);
  return part(instrument, volume, bars, () => [0]);
}

/**
 * @param {string} chords one word a bar; a comma joins chords that share one
 * @param {Part[]} parts
 * @returns {Section}
 */
export function section(chords, ...parts) {
  const harmony = chords.split(" ").map((bar) => bar.split(",").map(chordOf));
  return { bars: harmony.length, notes: parts.flatMap((played) => played(harmony)) };
}

/**
 * @param {{bpm: number, beats?: number, swing?: number}} time `swing` is the share of a beat that its first half takes
 * @param {Section[]} sections
 * @returns {Tune}
 */
export function tune({ bpm, beats = 4, swing = 0.5 }, ...sections) {
  /** @param {number} bars */
  const seconds = (bars) => {
    const [whole, rest] = [Math.floor(bars * beats), (bars * beats) % 1];
    const swung = rest < 0.5 ? rest * 2 * swing : swing + (rest - 0.5) * 2 * (1 - swing);
    return ((whole + swung) * 60) / bpm;
  };
  let start = 0;
  const notes = sections.flatMap(({ bars, notes }) => {
    const offset = start;
    start += bars;
    return notes.map((note) => ({
      ...note,
      at: seconds(offset + note.at),
      length: seconds(note.at + note.length) - seconds(note.at),
    }));
  });
  return { seconds: seconds(start), notes: notes.sort((a, b) => a.at - b.at) };
}
