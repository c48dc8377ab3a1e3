/**
 * The game's music, as notes. A voice is a row of steps: a MIDI pitch, "." for a rest, "-" to hold.
 * @typedef {{wave: OscillatorType, volume: number, steps: string}} Voice
 * @typedef {{step: number, loops: boolean, voices: Voice[]}} Tune `step` is one step in seconds
 */

/**
 * @param {OscillatorType} wave
 * @param {number} volume
 * @param {string[]} bars
 * @returns {Voice}
 */
const voice = (wave, volume, ...bars) => ({ wave, volume, steps: bars.join(" ") });

/** @type {Record<string, Tune>} */
export const TUNES = {
  prologue: {
    step: 0.875,
    loops: true,
    voices: [
      voice("triangle", 0.2, "50 - - - 50 - - - 46 - - - 45 - - -"),
      voice("sine", 0.1, ". 69 - 70 . 69 - 65 . 70 - 74 73 - - ."),
    ],
  },
  // 128 steps: the 32 seconds that the intro's boards are timed to.
  title: {
    step: 0.25,
    loops: true,
    voices: [
      voice(
        "triangle",
        0.24,
        "50 . 57 50 . 57 53 55",
        "50 . 57 50 . 57 56 57",
        "46 . 53 46 . 53 50 53",
        "45 . 52 45 . 52 49 52",
      ),
      voice(
        "square",
        0.045,
        "74 - . 77 81 - 80 81 . . 77 - 74 - . .",
        "70 - . 74 77 - 76 77 76 - 73 - 69 - . .",
        "74 - . 77 81 - 80 81 . 84 - 82 81 - . .",
        "82 - 81 79 77 - 79 77 76 - - - . . 69 73",
        "74 74 . 74 . 77 76 74 81 - - . 80 81 . .",
        "82 82 . 82 . 81 79 77 76 - - . 73 76 . .",
        "86 - 84 - 81 - 77 - 79 80 81 - 77 74 . .",
        "77 - 79 - 82 - 81 - 76 - 73 - 74 - - .",
      ),
    ],
  },
  schleichen: {
    step: 0.3,
    loops: true,
    voices: [
      voice(
        "triangle",
        0.13,
        "52 . 55 . 57 . 58 59",
        "52 . 55 . 59 . 58 57",
        "48 . 52 . 55 . 54 55",
        "47 . 51 . 54 . 59 .",
      ),
      voice(
        "sine",
        0.07,
        ". . . . . . 75 76 . . 78 79 . . . .",
        ". . 75 76 78 79 84 83 . . . . . . . .",
        ". . . . 76 79 83 82 - - - . 81 79 76 74",
        "76 - - . . . . . 75 . 71 . 75 . . .",
        ". . . . . . . . . . . . . . . .",
        ". . 72 . 76 . 79 . 78 - - . . . . .",
      ),
    ],
  },
  jazz: {
    step: 0.36,
    loops: true,
    voices: [
      voice(
        "triangle",
        0.13,
        "50 - 53 - 57 - 56 -",
        "55 - 59 - 62 - 49 -",
        "48 - 52 - 55 - 58 -",
        "57 - 55 - 52 - 49 -",
      ),
      voice("sine", 0.04, ". 65 - . . 65 . .", ". 65 - . . 65 . .", ". 64 - . . 64 . .", ". 67 - . . 67 . ."),
      voice(
        "sine",
        0.07,
        ". . 69 72 76 - 74 . . . 77 76 74 71 . .",
        "76 - - 74 72 71 67 . . . 70 69 73 - . .",
        ". . . . 81 - 77 74 76 - . 74 71 . 68 .",
        "67 - 71 74 72 - - . . . . . . . . .",
      ),
    ],
  },
  spieluhr: {
    step: 0.34,
    loops: true,
    voices: [
      voice("sine", 0.07, "57 64 69 57 64 69", "53 60 69 53 60 69", "55 62 67 55 62 67", "52 59 68 52 59 68"),
      voice(
        "sine",
        0.08,
        "81 . . 84 . 83 81 . . 77 . . 79 . . 83 . 81 80 . . 76 . .",
        "88 . . 86 . 84 84 . . 81 . . 83 . 86 83 . 79 80 . . . . .",
      ),
    ],
  },
  solved: {
    step: 0.16,
    loops: false,
    voices: [
      voice("square", 0.05, "67 72 76 79 - 76 79 - - . 77 81 84 - 83 86 84 - - - - -"),
      voice("triangle", 0.22, "48 - - 55 - - 52 - - . 53 - - - 55 - 48 - - - - -"),
    ],
  },
  missed: { step: 0.4, loops: false, voices: [voice("triangle", 0.22, "62 61 60 59 - - -")] },
  find: { step: 0.07, loops: false, voices: [voice("triangle", 0.2, "76 80 83 88 - - -")] },
  step: { step: 0.08, loops: false, voices: [voice("triangle", 0.18, "79 84")] },
  nothing: { step: 0.09, loops: false, voices: [voice("triangle", 0.16, "60 55")] },
};
