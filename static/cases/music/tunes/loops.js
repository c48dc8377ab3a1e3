/** The tunes that loop: for a chase or a fight, and quietly while Wimpy investigates. */
import { beat, figure, melody, section, tune } from "../notation.js";

const ROCK = [
  beat("kick", 0.28, "x...xx..|x..xx..."),
  beat("snare", 0.15, ".x.x|.x.x|.x.x|....x...xoxoxxxx"),
  beat("hat", 0.055, "xoxoxoxo"),
  beat("cymbal", 0.07, "x|.|.|."),
];
const GETAWAY = `e4 e4 g4 e4 a4 e4 bb4 b4 | e5 - d5 b4 - a4 g4 - | e4 e4 g4 e4 c5 - b4 g4 | f#4 - b4 - d#5 - b4 - |
  e4 e4 g4 e4 a4 e4 bb4 b4 | e5 - g5 e5 - d5 b4 - | c5 - e5 c5 - b4 a4 - | b4 b4 . b4 b4 . d#5 f#5`;
const SIREN = `a5 - - e5 - - a5 b5 | g5 - - e5 - - b4 - | a5 - - e5 - - a5 c6 | b5 - - - - - . . |
  c6 - - g5 - - e5 g5 | a5 - - f#5 - - d5 f#5 | b5 - a5 - g5 - f#5 - | d#5 - f#5 - b5 . b5 .`;

export const chase = tune(
  { bpm: 160 },
  section(
    "Em Em C B7 Em Em Am B7",
    ...ROCK,
    melody("twang", 0.17, GETAWAY),
    figure("bass", 0.18, "a1", "1 1 8 1 1 8 1 5"),
    figure("brass", 0.045, "b3", "x . . x . . . ."),
  ),
  section(
    "Am Em Am Em C D B7 B7",
    ...ROCK,
    melody("brass", 0.14, SIREN),
    figure("bass", 0.18, "a1", "1 8 1 8 1 8 5 >"),
    figure("organ", 0.035, "a3", ". x . x . x . x"),
  ),
);

const DUEL = `g4 - - d5 - - c5 bb4 | c5 - d5 - g4 - - . | g4 - - eb5 - - d5 c5 | d5 - - - a4 - - . |
  g4 - - d5 - - g5 a5 | bb5 - a5 - g5 - - . | ab5 - - eb5 - - c5 eb5 | d5 - f#5 - a5 - - .`;
const RALLY = `g5 - - - eb5 - g5 - | a5 - - - f5 - a5 - | bb5 - a5 bb5 - a5 g5 - | d5 - - - . d5 g5 bb5 |
  c6 - - - g5 - eb5 - | bb5 - - - g5 - eb5 - | a5 a5 . a5 a5 . g5 a5 | f#5 - a5 - d6 - - .`;
const GALLOP = [figure("bows", 0.08, "d3", "1 1 5 1 1 8 1 5"), figure("bass", 0.17, "g1", "1 1 . 1 1 . 1 1")];

export const fight = tune(
  { bpm: 150 },
  section(
    "Gm Gm Eb D Gm Gm Ab D7",
    ...GALLOP,
    melody("brass", 0.14, DUEL),
    melody("horn", 0.1, DUEL, -12),
    beat("tom", 0.17, "x.ox.oxo|x.ox.xxx"),
    beat("kick", 0.24, "x..x..x."),
    beat("snare", 0.12, "..x."),
  ),
  section(
    "Eb F Gm Gm Cm Eb Dsus D7",
    ...GALLOP,
    ...ROCK,
    melody("brass", 0.14, RALLY),
    figure("strings", 0.04, "bb3", "x"),
  ),
);

const TIPTOE = [figure("upright", 0.26, "a1", "1 . 3 . 5 . . >"), beat("brush", 0.05, ".x.x")];

export const schleichen = tune(
  { bpm: 100, swing: 0.62 },
  section(
    "Em Em C7 B7 Em Am C7,B7 Em",
    ...TIPTOE,
    figure("pluck", 0.06, "g3", ". x . x"),
    melody(
      "reed",
      0.1,
      `b4 . e5 . g5 f#5 e5 . | . . . . . b4 bb4 a4 | g4 . bb4 . e5 - - . | d#5 . b4 . . . . . |
       b4 . e5 . g5 a5 b5 . | c6 . a5 . e5 - - . | g5 . e5 . f#5 . d#5 . | e5 . . .`,
    ),
  ),
  section(
    "Am Em Am B7 C Em F#m7b5 B7",
    ...TIPTOE,
    figure("strings", 0.025, "g3", "x"),
    beat("hat", 0.03, "x.xox.xo"),
    melody(
      "vibes",
      0.15,
      `. e5 a5 c6 b5 . a5 . | g5 . . . e5 . . . | . e5 a5 c6 e6 . c6 . | b5 . . . |
       . g5 e5 c5 e5 . g5 . | b5 . g5 . e5 . . . | a5 . f#5 . e5 . c5 . | b4 . . .`,
    ),
  ),
);

const COMBO = [
  figure("upright", 0.26, "a1", "1 3 5 > | 1 5 8 >"),
  figure("vibes", 0.04, "a3", "x . . x . . . . | . x . . . x . ."),
  beat("hat", 0.04, "x.xox.xo"),
  beat("brush", 0.05, "oxox"),
];

export const jazz = tune(
  { bpm: 96, swing: 0.66 },
  section(
    "Dm7 G7 Cmaj7 A7 Dm7 G7 Em7,A7 Dm7,G7",
    ...COMBO,
    melody(
      "reed",
      0.1,
      `. . a4 c5 e5 - d5 . | . . f5 e5 d5 b4 . . | e5 - - d5 c5 b4 g4 . | . . . g4 bb4 a4 c#5 e5 |
       f5 - - - a5 - f5 d5 | e5 - . d5 b4 . g4 . | g4 b4 d5 - c#5 - e5 - | d5 - - - . . . .`,
    ),
  ),
  section(
    "Fmaj7 Fm6 Em7 A7 Dm7 G7 Cmaj7 A7",
    ...COMBO,
    melody(
      "vibes",
      0.16,
      `. a5 c6 e6 . c6 a5 . | ab5 . . d6 . c6 ab5 . | g5 . b5 d6 . b5 g5 e5 | g5 . . . c#5 e5 g5 bb5 |
       a5 . f5 d5 . e5 f5 a5 | g5 . e5 d5 . b4 d5 d#5 | e5 . c5 . | .`,
    ),
  ),
);

const LULLABY = `a5 - - - c6 b5 | a5 - - - f5 - | g5 - - - b5 a5 | g#5 - e5 - - - | e6 - - - d6 c6 | d6 - a5 - f5 - |
  b5 - d6 - g#5 - | a5 - - - - - | c6 - e6 - g6 - | d6 - - - b5 - | c6 - e6 - a6 - | g6 - e6 - b5 - |
  a5 - c6 - f6 - | f6 - d6 - a5 - | b5 - - c6 b5 a5 | g#5 - - - - -`;

export const spieluhr = tune(
  { bpm: 90, beats: 3 },
  section(
    "Am F G E Am Dm E7 Am C G Am Em F Dm Esus E",
    melody("chime", 0.15, LULLABY),
    figure("vibes", 0.09, "e3", "1 5 8 10 8 5"),
    figure("strings", 0.02, "g3", "x"),
    figure("upright", 0.14, "a1", "1"),
    beat("hat", 0.02, "xoo"),
  ),
);
