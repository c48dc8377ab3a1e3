/** Finds a lot in the town for each of a case's places, and a spot there for each animal and thing. Pure. */
import {
  centre,
  distance,
  GARAGE,
  HOUSE,
  keyOf,
  kindOf,
  neighbours,
  PLAZA,
  parse,
  reachable,
  STREET,
} from "../../3d/world/grid.js";

/**
 * @typedef {import("../../3d/world/grid.js").Point} Point
 * @typedef {import("../../3d/world/grid.js").Cell} Cell
 * @typedef {import("../../3d/world/grid.js").Grid} Grid
 * @typedef {Point & {cell: Cell, door: Cell, turn: number}} Lot `door` is the street cell that it opens on
 * @typedef {Point & {place: number, kind: "animal" | "prop", number: number}} Target
 * @typedef {Lot & {targets: Target[], exhibit: Point}} Site `exhibit` is where a story's object would stand
 * @typedef {ReturnType<typeof layOut>} Layout
 */

const PROP_SPOTS = [
  [-2.8, -0.6],
  [-2.1, 2.9],
  [2.1, 2.9],
  [2.8, -0.6],
];
export const COLOURS = [
  "#ff6a4d",
  "#38b6ff",
  "#ffd23c",
  "#4fd08a",
  "#c58bff",
  "#ff8fc0",
  "#ffa53c",
  "#5fe0dc",
];

/**
 * @param {Point & {turn: number}} lot
 * @param {number} right as seen from the street
 * @param {number} out towards the street
 * @returns {Point}
 */
export function within({ x, z, turn }, right, out) {
  return {
    x: x + Math.cos(turn) * right + Math.sin(turn) * out,
    z: z - Math.sin(turn) * right + Math.cos(turn) * out,
  };
}

/**
 * @param {Grid} grid
 * @param {Cell[]} cleared
 */
export function withPlazas(grid, cleared) {
  const keys = new Set(cleared.map(keyOf));
  return parse(
    grid.rows.map((line, row) =>
      Array.from(line, (kind, column) => (keys.has(keyOf({ column, row })) ? PLAZA : kind)).join(""),
    ),
  );
}

/**
 * @param {readonly string[]} rows
 * @param {string} kind
 */
function ringed(rows, kind) {
  const edge = kind.repeat(rows[0].length + 2);
  return [edge, ...rows.map((row) => kind + row + kind), edge];
}

/**
 * @param {Grid} grid
 * @param {string} kinds
 * @returns {Lot[]} those that can be walked to
 */
function lotsOf(grid, kinds) {
  return reachable(grid).flatMap((door) =>
    neighbours(door).flatMap((cell, side) => {
      const kind = kindOf(grid, cell);
      return kind && kinds.includes(kind)
        ? [{ ...centre(grid, cell), cell, door, turn: ((side + 2) * Math.PI) / 2 }]
        : [];
    }),
  );
}

/**
 * The first lies in the middle, and each further one as far from the others as can be.
 * @param {Lot[]} lots
 * @param {number} count
 */
function spread(lots, count) {
  /** @type {Lot[]} */
  const chosen = [];
  /** @param {Lot} lot */
  const merit = (lot) =>
    chosen.length ? Math.min(...chosen.map((other) => distance(lot, other))) : -Math.hypot(lot.x, lot.z);
  for (let free = lots; chosen.length < count && free.length; ) {
    const best = free.reduce((one, other) => (merit(other) > merit(one) ? other : one));
    chosen.push(best);
    free = free.filter(
      ({ cell, door }) => keyOf(cell) !== keyOf(best.cell) && keyOf(door) !== keyOf(best.door),
    );
  }
  return chosen;
}

/**
 * Plain houses make way. A town with too few gains a ring of them, and if need be a ring road.
 * @param {readonly string[]} rows
 * @param {number} count
 */
function clearLots(rows, count) {
  const widest = ringed(ringed(rows, STREET), HOUSE);
  for (const plan of [rows, ringed(rows, HOUSE), widest]) {
    const lots = spread(lotsOf(parse(plan), HOUSE), count);
    if (lots.length === count) return { streets: parse(plan), lots };
  }
  return { streets: parse(widest), lots: spread(lotsOf(parse(widest), "HP123T"), count) };
}

/**
 * @param {readonly string[]} rows
 * @param {number[]} animals how many there are at each place
 * @param {number[][]} [spots] those of each place that have a thing on them; without it, all
 * @param {boolean} [hasObject] the story's object stands among the animals of the first place
 */
export function layOut(rows, animals, spots, hasObject = false) {
  const { streets, lots } = clearLots(rows, animals.length);
  /** @type {Site[]} */
  const sites = lots.map((lot, place) => {
    const row = animals[place] + (hasObject && !place ? 1 : 0);
    const gap = Math.min(2.1, 4.8 / Math.max(row - 1, 1));
    const leftFree = row > animals[place] ? Math.floor(row / 2) : row;
    /** @param {number} position */
    const across = (position) => (position - (row - 1) / 2) * gap;
    /** @type {(kind: Target["kind"], number: number, right: number, out: number) => Target} */
    const target = (kind, number, right, out) => ({ ...within(lot, right, out), place, kind, number });
    const residents = Array.from({ length: animals[place] }, (_, number) =>
      target("animal", number, across(number < leftFree ? number : number + 1), -2.3),
    );
    return {
      ...lot,
      exhibit: within(lot, across(leftFree), -2.1),
      targets: [
        ...residents,
        ...(spots?.[place].map((spot) => PROP_SPOTS[spot]) ?? PROP_SPOTS).map(([right, out], number) =>
          target("prop", number, right, out),
        ),
      ],
    };
  });
  const garage = lotsOf(streets, GARAGE).find(({ door }) =>
    sites.every((site) => keyOf(site.door) !== keyOf(door)),
  );
  return {
    /** With the places still solid, as they are for a car. */
    streets,
    grid: withPlazas(
      streets,
      sites.map((site) => site.cell),
    ),
    sites,
    parking: garage ? { ...within(garage, 0, 5.9), heading: garage.turn + Math.PI / 2 } : null,
  };
}
