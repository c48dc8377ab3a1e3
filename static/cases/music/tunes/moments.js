/** Short tunes for cutscenes. Their accents are timed to the cues in templates/detective/shows/. */
import { beat, figure, melody, section, tune } from "../notation.js";

export const newplayer = tune(
  { bpm: 120 },
  section(
    "Em C B7",
    melody("horn", 0.17, "e4 - . e4 b4 - - - | e4 - . e4 c5 - - - | d#4 - f#4 - a4 - b4 d#5"),
    figure("bows", 0.08, "e3", "1 1 5 1 8 1 5 1"),
    figure("swell", 0.06, "g3", "x"),
    figure("bass", 0.16, "a1", "1 - - 1"),
    figure("timpani", 0.2, "e2", "1 . . 1 | 1 . 1 1 | 1 . 1 . 1 1 1 1"),
    beat("snare", 0.11, ".|.|ooooooooxoxoxxxx"),
    beat("riser", 0.1, ".|.|x"),
  ),
  section(
    "C,D,E,E",
    melody("brass", 0.15, "e5 e5 f#5 f#5 g#5 - - ."),
    figure("brass", 0.055, "g3", "x x x x x - - ."),
    figure("bass", 0.17, "a1", "1 - 1 - 1 - - ."),
    figure("timpani", 0.2, "e2", "1 1 1 ."),
    beat("cymbal", 0.09, "ox"),
  ),
);

export const transformation = tune(
  { bpm: 120 },
  section(
    "Cm Cm Db Cdim G7",
    melody("chime", 0.13, "g5 eb5 c5 f#5 | g5 eb5 c5 b4 | ab5 f5 db5 g5 | a5 f#5 eb5 c6 a5 f#5 eb6 c6 | ."),
    figure("swell", 0.06, "g3", "x - | - - | x | x | x"),
    melody("bass", 0.13, "c2 | - | db2 | c2 | b1"),
    melody(
      "bows",
      0.1,
      ". | . | ab4 g4 ab4 g4 ab4 g4 ab4 g4 | a4 c5 a4 c5 eb5 c5 eb5 f#5 | g5 ab5 g5 ab5 b5 c6 b5 c6 d6 eb6 f6 ab6",
    ),
    beat("kick", 0.32, "xo......|xo......|xo..xo..|xo..xo..|xoxoxxxx"),
    beat("riser", 0.14, ".|.|.|x|-"),
  ),
  section("Cm", beat("thunder", 0.14, "x"), beat("kick", 0.3, "....xo.."), beat("riser", 0.1, "...x")),
  section(
    "Cm,Cm,Ab,Gb Db,G,Cm,Cm",
    figure("organ", 0.06, "g3", "x - x x | x x x -"),
    melody("brass", 0.14, "c5 - eb5 gb5 | f5 d5 c5 -"),
    figure("bass", 0.17, "g1", "1 - 1 1 | 1 1 1 -"),
    figure("timpani", 0.2, "e2", "1 . 1 1 | 1 1 1 ."),
    melody("bell", 0.13, "c4 | . c3"),
    beat("cymbal", 0.1, "x|.x"),
  ),
);

const PROCESSION =
  "bb4 - - f4 bb4 - d5 - | eb5 - - d5 c5 - f5 - | g5 - - f5 eb5 - d5 - | c5 - d5 eb5 f5 - a4 -";

export const court = tune(
  { bpm: 96 },
  section(
    "F",
    beat("knock", 0.5, "xxx."),
    figure("swell", 0.05, "f3", ". x"),
    beat("snare", 0.1, "............ooxx"),
  ),
  section(
    "Bb Eb,F Eb,Bb Cm,F7",
    melody("brass", 0.15, PROCESSION),
    figure("organ", 0.045, "f3", "x x"),
    figure("bass", 0.15, "a1", "1 5 1 5"),
    figure("timpani", 0.16, "e2", "1 . 1 ."),
    beat("snare", 0.09, "x..ox.oox..ox.oo"),
    beat("cymbal", 0.08, "x|.|o|."),
  ),
  section(
    "Bb",
    melody("brass", 0.13, "bb4 - - ."),
    figure("organ", 0.05, "bb3", "x - - ."),
    figure("bass", 0.14, "a1", "1 - - ."),
    beat("knock", 0.36, "xxx."),
    beat("cymbal", 0.08, "x"),
  ),
);

const CHEER = `e5 - g5 - c6 - - g5 | a5 - f5 - c5 - f5 a5 | g5 - e5 - c5 - e5 g5 | d5 - - - . g4 b4 d5 |
  e5 - g5 - c6 - - e6 | d6 - c6 - a5 - f5 a5 | g5 - c6 - b5 - d6 - | c6 - - - . . . .`;

export const winner = tune(
  { bpm: 120 },
  section(
    "C Ab,Bb",
    melody("brass", 0.16, "g4 c5 e5 g5 - e5 g5 - - - - . | ab5 - - eb5 - ab5 bb5 - - f5 - bb5"),
    figure("horn", 0.06, "g3", "x | x x"),
    figure("timpani", 0.2, "e2", "1 . 1 . | 1 1 1 1"),
    beat("cymbal", 0.09, "x|."),
  ),
  section(
    "C F C G C F C,G7 C",
    melody("flute", 0.12, CHEER),
    melody("brass", 0.11, CHEER, -12),
    figure("pluck", 0.07, "g3", ". x . x . x . x"),
    figure("upright", 0.26, "a1", "1 5 8 5"),
    beat("kick", 0.24, "xx"),
    beat("snare", 0.11, ".x.x"),
    beat("hat", 0.05, "oxoxoxox"),
    beat("cymbal", 0.07, "x|.|.|."),
  ),
  section(
    "F,Fm C",
    figure("strings", 0.05, "g3", "x x | x - - ."),
    figure("chime", 0.1, "c5", "8 5 3 1 8 5 3 1 | 1 3 5 8 . . . ."),
    figure("upright", 0.24, "a1", "1 1 | 1"),
  ),
);

export const gift = tune(
  { bpm: 160 },
  section(
    "F,G C",
    figure("harp", 0.14, "c4", "1 3 5 8 1 3 5 8 | ."),
    figure("chime", 0.12, "c5", ". | 1 3 5 8 10 12 . . . . . ."),
    figure("brass", 0.07, "e4", ". | x ."),
    beat("cymbal", 0.07, ".|x"),
  ),
);

/** @param {import("../notation.js").Part[]} parts */
const sting = (...parts) => tune({ bpm: 240 }, section("C", ...parts));

/** Short sounds that play over the music. */
export const CHIRPS = {
  find: sting(melody("chime", 0.18, "e5 g#5 b5 e6 . . . . . . . . . .")),
  step: sting(melody("vibes", 0.2, "g5 c6 . . . . . . . . . .")),
  nothing: sting(melody("pluck", 0.26, "c4 g3 . . . . . . . .")),
  missed: tune({ bpm: 75 }, section("C", melody("horn", 0.22, "d4 c#4 c4 b3 - - - ."))),
};
