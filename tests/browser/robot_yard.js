/** Runs the robot platformer's rules with nothing drawn: on the real levels, or on a yard written as text. */
import { newGame, step } from "/static/arcade/robot/rules/game.js";
import { groundAt, LEVEL_FILES, readLevel, TILE } from "/static/arcade/robot/rules/level.js";

const GROUND = { "#": 1, "=": 5, "^": 16 };
const POINTS = {
  R: "start",
  P: "portal",
  C: "checkpoint",
  e: "cell",
  2: "thrust",
  S: "shield",
  T: "turret",
  s: "spring",
};
const line = (x, y) => ({
  polyline: [
    { x: 0, y: 0 },
    { x, y },
  ],
});
const SHAPES = {
  d: (x, y) => ({ type: "drone", x, y: y - 26, ...line(0, 0) }),
  D: (x, y) => ({ type: "drone", x, y: y - 26, ...line(160, 0) }),
  L: (x, y) => ({ type: "lift", x, y: y - TILE, ...line(160, -80) }),
  "|": (x, y) => ({ type: "laser", x, y: y - 200, width: 8, height: 200 }),
  "~": (x, y) => ({ type: "crumble", x: x - 20, y: y - TILE, width: TILE, height: 20 }),
};

export const maps = await Promise.all(
  LEVEL_FILES.map(async (name) => (await fetch(`/static/arcade/robot/levels/${name}.json`)).json()),
);
export const levels = maps.map(readLevel);
export { readLevel };

function yard(rows) {
  const width = Math.max(...rows.map((row) => row.length));
  const letters = rows.flatMap((row) => [...row.padEnd(width)]);
  const objects = letters.flatMap((letter, index) => {
    const [x, y] = [((index % width) + 0.5) * TILE, (Math.floor(index / width) + 1) * TILE];
    const object = letter in POINTS ? { type: POINTS[letter], x, y } : SHAPES[letter]?.(x, y);
    return object ? { width: 0, height: 0, ...object } : [];
  });
  if (!letters.includes("P")) objects.push({ type: "portal", x: 0, y: -9999, width: 0, height: 0 });
  const layers = [
    { name: "ground", type: "tilelayer", data: letters.map((letter) => GROUND[letter] ?? 0) },
    { name: "things", type: "objectgroup", objects },
  ];
  return readLevel({ ...maps[0], width, height: rows.length, layers });
}

/** `script` is pairs of keys (L, R, J, D) and ticks. Gives the state after every tick. */
function run(game, script) {
  const states = [];
  for (const [keys, ticks] of script) {
    const input = {
      move: keys.includes("R") - keys.includes("L"),
      jump: keys.includes("J"),
      drop: keys === "D",
    };
    for (let tick = 0; tick < ticks; tick++) {
      const events = step(game, input).map(({ type }) => type);
      const { visit, lives, score, ending } = game;
      states.push({
        ...visit.robot,
        lives,
        score,
        ending,
        events,
        cells: visit.cells,
        outcome: visit.outcome,
      });
    }
  }
  return states;
}

export const inYard = (rows, script) => run(newGame([yard(rows)]), script);

/** Plays one script in each level, waiting at each portal. Gives each level's last state, and the game's. */
export function throughTheGame(scripts) {
  const game = newGame(levels);
  let ticks = 0;
  const portals = scripts.map((script, index) => {
    const states = run(game, script);
    ticks += states.length;
    const portal = { ...states.at(-1), seconds: (ticks - game.waited) / 60 };
    for (; game.visit.outcome === "through" && game.index === index && !game.ending; ticks++)
      run(game, [["", 1]]);
    return portal;
  });
  return { portals, ending: game.ending, score: game.score, seconds: ticks / 60 };
}

/** Plays the script from every checkpoint of every level. Gives the places where the robot was in a wall. */
export function stuckPlaces(script) {
  return levels.flatMap((level) => {
    const starts = level.things.filter(({ kind }) => kind === "checkpoint");
    const states = starts.flatMap((start) => run(newGame([{ ...level, start }]), script));
    const isInWall = ({ x, y }) =>
      [x - 12, x + 12].some((side) => [y - 1, y - 45].some((end) => groundAt(level, side, end) === "solid"));
    return states.filter(isInWall).map(({ x, y }) => [level.name, x, y]);
  });
}
