/** The long pieces that open and close a story. Wimpy's theme runs through them. */
import { beat, figure, melody, section, tune } from "../notation.js";

const THEME = `d5 - . f5 a5 - g#5 a5 | . . f5 - d5 - . . | bb4 - . d5 f5 - e5 f5 | e5 - c#5 - a4 - . . |
  d5 - . f5 a5 - g#5 a5 | . c6 - bb5 a5 - . . | bb5 - a5 g5 f5 - g5 f5 | e5 - - - . . a4 c#5`;
const THEME_CHORDS = "Dm Dm Bb A7 Dm F Gm A7";
const BRIDGE = `g5 - - bb5 - - d6 - | c6 - - g5 - - e5 - | f5 - - a5 - - c6 - | bb5 - - f5 - - d5 - |
  e5 - g5 - bb5 - a5 g5 | f5 - a5 - d6 - - - | d6 - b5 - g#5 - e5 - | a5 - - - . a5 a5 a5`;
const GROOVE = [
  figure("bass", 0.2, "a1", "1 . 5 8 . 5 3 5"),
  beat("kick", 0.3, "x..xx..."),
  beat("snare", 0.15, "..x...x.|..x...x.|..x...x.|....x.......xoxx"),
  beat("hat", 0.06, "xoxoxoxo"),
];
const CRASH = beat("cymbal", 0.08, "x|.|.|.");

export const prologue = tune(
  { bpm: 240 / 3.5 },
  section(
    "Dm Bb Gm Asus,A",
    figure("strings", 0.05, "f3", "x x"),
    figure("bass", 0.12, "g1", "1"),
    figure("harp", 0.07, "g3", "1 5 8 10 12 10 8 5"),
    melody("chime", 0.1, "d5 f5 a5 g#5 | a5 - f5 d5 | bb4 d5 f5 e5 | e5 - c#5 -"),
    beat("kick", 0.2, "xo......xo......"),
    beat("riser", 0.08, ".|.|.|.x"),
  ),
);

export const title = tune(
  { bpm: 120 },
  section(
    "Dm A7",
    ...GROOVE,
    figure("brass", 0.07, "a3", "x . . x . . x . | x . . x . x x ."),
    beat("cymbal", 0.08, "x|."),
  ),
  section(
    THEME_CHORDS,
    ...GROOVE,
    melody("twang", 0.22, THEME, -12),
    melody("vibes", 0.09, THEME),
    figure("organ", 0.03, "a3", ". . x . . x . ."),
  ),
  section(
    "Gm C F Bb Em7b5 Dm E7 A7",
    ...GROOVE,
    CRASH,
    melody("flute", 0.13, BRIDGE),
    melody("horn", 0.1, BRIDGE, -12),
    figure("strings", 0.04, "a3", "x"),
    figure("bows", 0.05, "g3", "1 5 8 5 10 5 8 5"),
  ),
  section(
    "Dm Dm Bb A7",
    ...GROOVE,
    CRASH,
    melody("brass", 0.14, THEME),
    melody("twang", 0.15, THEME, -12),
    figure("strings", 0.04, "a3", "x"),
  ),
  section(
    "Bb,A7 Dm6",
    melody("brass", 0.14, "f5 g5 f5 . e5 c#5 a5 . | d5 - - - - - . ."),
    figure("brass", 0.05, "a3", "x x x . x x x . | x - - ."),
    figure("bass", 0.2, "a1", "1 1 1 . 1 1 1 . | 1 - - ."),
    melody("chime", 0.1, ". | . d5 f5 a5 b5 e6 . ."),
    beat("snare", 0.14, "xxx.xxx.|x"),
    beat("kick", 0.28, "xx|x"),
    beat("cymbal", 0.09, ".|x"),
  ),
);

const MYSTERY = `a4 - - e5 - - d5 c5 | c5 - - a4 - - - . | d5 - - f5 - - e5 d5 | e5 - - b4 - - - . |
  a4 - - e5 - - a5 g5 | f5 - - c5 - - f5 e5 | d5 - f5 - b5 - a5 - | g#5 - - - e5 - - .`;
const MYSTERY_CHORDS = "Am F Dm E Am F Bm7b5 E7";
const UNDERTOW = [
  figure("bows", 0.08, "e3", "1 1 5 1 1 8 1 5"),
  figure("bass", 0.16, "a1", "1 - - 1 - - 1 -"),
];

export const saga = tune(
  { bpm: 120 },
  section(
    "Am E",
    ...UNDERTOW,
    melody("bell", 0.16, "a3 | e3"),
    figure("timpani", 0.2, "e2", "1 | . . . . 1 1 1 1"),
    beat("riser", 0.08, ".|x"),
  ),
  section(
    MYSTERY_CHORDS,
    ...UNDERTOW,
    melody("horn", 0.17, MYSTERY, -12),
    melody("chime", 0.08, MYSTERY),
    figure("strings", 0.035, "a3", "x"),
    beat("tom", 0.18, "x..o..x.|x..o.oxo"),
  ),
  section(
    MYSTERY_CHORDS,
    ...UNDERTOW,
    CRASH,
    melody("brass", 0.14, MYSTERY),
    melody("horn", 0.1, MYSTERY, -12),
    figure("strings", 0.04, "e4", "x"),
    beat("kick", 0.28, "x..x..x."),
    beat("snare", 0.13, "....x..o....x.oo"),
    beat("hat", 0.05, "xoxoxoxo"),
  ),
  section(
    "F,G A",
    melody("brass", 0.14, "a5 - f5 a5 b5 - g5 b5 | c#6 - - ."),
    figure("horn", 0.06, "a3", "x x | x - - ."),
    figure("bass", 0.17, "a1", "1 1 | 1 - - ."),
    figure("timpani", 0.2, "e2", "1 . 1 1 1 . 1 1 | 1"),
    beat("cymbal", 0.09, ".|x"),
  ),
);

const JOURNEY = `c5 - - - g4 - c5 d5 | eb5 - - - c5 - - . | bb4 - - - eb5 - g5 - | f5 - - - d5 - - . |
  c5 - - - g4 - c5 eb5 | ab5 - - - g5 - f5 eb5 | f5 - - - ab5 - g5 f5 | g5 - - - - - . .`;
const HORIZON = `g5 - - bb5 - - g5 - | f5 - - bb4 - - d5 - | eb5 - - g5 - - c6 - | c6 - bb5 - ab5 - - . |
  g5 - - bb5 - - eb6 - | d6 - - bb5 - - f5 - | ab5 - c6 - eb6 - c6 - | d6 - - - b5 - g5 -`;
const MARCH = [
  figure("bass", 0.17, "g1", "1 - . 1 1 - 5 -"),
  beat("snare", 0.11, "x..ooox..o.o|x..ooox.oxoo"),
  figure("timpani", 0.17, "e2", "1 . . . | 1 . . 5"),
];

export const arc = tune(
  { bpm: 100 },
  section(
    "Cm G",
    melody("horn", 0.18, "c4 - . c4 g4 - - - | g4 - . g4 d5 - - -"),
    figure("swell", 0.06, "g3", "x"),
    figure("timpani", 0.2, "e2", "1 | 1 . . . 1 1 1 1"),
  ),
  section(
    "Cm Ab Eb Bb Cm Ab Fm G",
    ...MARCH,
    melody("horn", 0.16, JOURNEY),
    figure("strings", 0.04, "g3", "x"),
    figure("harp", 0.06, "g3", "1 5 8 10 12 10 8 5"),
  ),
  section(
    "Eb Bb Cm Ab Eb Bb Ab G",
    ...MARCH,
    CRASH,
    melody("brass", 0.13, HORIZON, -12),
    melody("flute", 0.12, HORIZON),
    figure("strings", 0.04, "c4", "x"),
    figure("bows", 0.06, "g3", "1 5 8 1 5 8 1 5 8 10 8 5"),
  ),
  section(
    "Ab,Bb C",
    melody("brass", 0.14, "eb5 - - eb5 eb5 eb5 f5 - - f5 f5 f5 | g5 - - ."),
    figure("horn", 0.06, "g3", "x x | x - - ."),
    figure("bass", 0.17, "g1", "1 1 | 1 - - ."),
    figure("timpani", 0.2, "e2", "1 1 1 1 | 1"),
    figure("chime", 0.07, "c5", ". | 1 3 5 8 10 12 . ."),
    beat("cymbal", 0.09, ".|x"),
  ),
);

// Wimpy's theme, at last in a major key.
const HOMEWARD = `d5 - . f#5 a5 - g#5 a5 | - - f#5 - d5 - . . | b4 - . d5 g5 - f#5 g5 | e5 - c#5 - a4 - . . |
  d5 - . f#5 a5 - g#5 a5 | - d6 - c#6 b5 - . . | b5 - a5 g5 e5 - f#5 e5 | d5 - - - - - . .`;
const HOMEWARD_CHORDS = "D Bm G A D Bm Em,A7 D";
const FAREWELL = `b5 - - - a5 - g5 - | a5 - - - e5 - - . | a5 - - - f#5 - e5 - | f#5 - - - d5 - - . |
  g5 - - f#5 g5 - b5 - | a5 - - f#5 d5 - f#5 - | g#5 - - - b5 - d6 - | c#6 - - - a5 - . .`;
const STROLL = [
  figure("upright", 0.26, "a1", "1 . . 5 8 . 5 ."),
  figure("harp", 0.07, "g3", "1 5 8 10 12 10 8 5"),
];
const EASY = [beat("kick", 0.24, "x..xx..."), beat("snare", 0.1, ".x.x"), beat("hat", 0.045, "xoxoxoxo")];

export const credits = tune(
  { bpm: 104 },
  section(HOMEWARD_CHORDS, ...STROLL, melody("vibes", 0.2, HOMEWARD), beat("brush", 0.06, "oxox")),
  section(
    "G A F#m Bm Em D E7 A7",
    ...STROLL,
    ...EASY,
    melody("flute", 0.14, FAREWELL),
    figure("strings", 0.04, "a3", "x"),
  ),
  section(
    HOMEWARD_CHORDS,
    ...STROLL,
    ...EASY,
    CRASH,
    melody("brass", 0.12, HOMEWARD),
    melody("horn", 0.09, HOMEWARD, -12),
    figure("strings", 0.04, "d4", "x x"),
  ),
  section(
    "G,Gm6 D",
    melody("flute", 0.14, "b5 - g5 - bb5 - e5 - | f#5 - - ."),
    figure("strings", 0.05, "a3", "x x | x - - ."),
    figure("upright", 0.26, "a1", "1 1 | 1"),
    melody("chime", 0.1, ". | d5 f#5 a5 g#5 a5 d6 . ."),
  ),
);
