/** A town as cells, and how a round body moves among them. Columns run east (+x), rows south (+z). */

/**
 * @typedef {{x: number, z: number}} Point in metres; the middle of the town is the origin
 * @typedef {{column: number, row: number}} Cell
 * @typedef {{rows: readonly string[], width: number, depth: number}} Grid
 */

export const CELL = 8;
export const STREET = ".";
export const HOUSE = "H";
export const GARAGE = "T";
export const PARK = "P";
/** A lot that a chapter has cleared for one of its places. */
export const PLAZA = "o";
/** South, east, north, west: a model on side `n` of this list faces it when turned by `n` right angles. */
const SIDES = [
  { column: 0, row: 1 },
  { column: 1, row: 0 },
  { column: 0, row: -1 },
  { column: -1, row: 0 },
];

/**
 * @param {readonly string[]} rows from north to south
 * @returns {Grid}
 */
export function parse(rows) {
  return { rows, width: rows[0]?.length ?? 0, depth: rows.length };
}

/**
 * @param {Grid} grid
 * @param {Cell} cell
 * @returns {string} "" beyond the edge
 */
export function kindOf(grid, { column, row }) {
  return grid.rows[row]?.[column] ?? "";
}

/**
 * Houses, parks, the garage and all beyond the edge are solid.
 * @param {Grid} grid
 * @param {Cell} cell
 */
export function isOpen(grid, cell) {
  const kind = kindOf(grid, cell);
  return kind === STREET || kind === PLAZA;
}

/**
 * @param {Grid} grid
 * @returns {Cell[]}
 */
export function cells(grid) {
  return grid.rows.flatMap((line, row) => Array.from(line, (_, column) => ({ column, row })));
}

/**
 * @param {Cell} cell
 * @returns {Cell[]} in the order of `SIDES`
 */
export function neighbours({ column, row }) {
  return SIDES.map((side) => ({ column: column + side.column, row: row + side.row }));
}

/**
 * @param {Grid} grid
 * @param {Cell} cell
 * @returns {Point}
 */
export function centre(grid, { column, row }) {
  return { x: (column + 0.5 - grid.width / 2) * CELL, z: (row + 0.5 - grid.depth / 2) * CELL };
}

/**
 * @param {Grid} grid
 * @param {Point} point
 * @returns {Cell}
 */
export function cellAt(grid, { x, z }) {
  return { column: Math.floor(x / CELL + grid.width / 2), row: Math.floor(z / CELL + grid.depth / 2) };
}

/**
 * @param {Point} a
 * @param {Point} b
 */
export function distance(a, b) {
  return Math.hypot(a.x - b.x, a.z - b.z);
}

/**
 * @param {Grid} grid
 * @param {Point} point
 * @param {number} radius
 * @returns {Point}
 */
function pushedOut(grid, point, radius) {
  let { x, z } = point;
  const { column, row } = cellAt(grid, point);
  const corners = [-1, 1].flatMap((east) =>
    [-1, 1].map((south) => ({ column: column + east, row: row + south })),
  );
  // Walls before corners, or a body that slides along a row of houses would catch on each joint.
  for (const cell of [...neighbours({ column, row }), ...corners]) {
    if (isOpen(grid, cell)) continue;
    const middle = centre(grid, cell);
    const awayX = x - Math.min(Math.max(x, middle.x - CELL / 2), middle.x + CELL / 2);
    const awayZ = z - Math.min(Math.max(z, middle.z - CELL / 2), middle.z + CELL / 2);
    const gap = Math.hypot(awayX, awayZ);
    if (gap === 0 || gap >= radius) continue;
    x += awayX * (radius / gap - 1);
    z += awayZ * (radius / gap - 1);
  }
  return { x, z };
}

/**
 * Where a body ends up that wants to go to `to`. It slides along walls, and no speed takes it through one.
 * @param {Grid} grid
 * @param {Point} from in an open cell
 * @param {Point} to
 * @param {number} radius less than half a cell
 * @returns {Point}
 */
export function move(grid, from, to, radius) {
  const strides = Math.max(1, Math.ceil(distance(from, to) / Math.max(radius / 2, 0.05)));
  let at = { x: from.x, z: from.z };
  for (let stride = 0; stride < strides; stride++) {
    const next = { x: at.x + (to.x - from.x) / strides, z: at.z + (to.z - from.z) / strides };
    if (isOpen(grid, cellAt(grid, next))) at = pushedOut(grid, next, radius);
  }
  return at;
}

/**
 * Whether a line touches a square.
 * @param {Point} from
 * @param {Point} to
 * @param {Point} middle
 * @param {number} reach half the square's side
 */
export function crosses(from, to, middle, reach) {
  let [enters, leaves] = [0, 1];
  for (const axis of /** @type {const} */ (["x", "z"])) {
    const [length, offset] = [to[axis] - from[axis], middle[axis] - from[axis]];
    if (length === 0) {
      if (Math.abs(offset) > reach) return false;
      continue;
    }
    const [one, other] = [(offset - reach) / length, (offset + reach) / length];
    enters = Math.max(enters, Math.min(one, other));
    leaves = Math.min(leaves, Math.max(one, other));
  }
  return enters <= leaves;
}

/**
 * Whether nothing solid lies between two points, or within `margin` of the line.
 * @param {Grid} grid
 * @param {Point} from
 * @param {Point} to
 * @param {number} [margin] less than a cell
 */
export function clearLine(grid, from, to, margin = 0) {
  const [a, b] = [cellAt(grid, from), cellAt(grid, to)];
  for (let row = Math.min(a.row, b.row) - 1; row <= Math.max(a.row, b.row) + 1; row++) {
    for (
      let column = Math.min(a.column, b.column) - 1;
      column <= Math.max(a.column, b.column) + 1;
      column++
    ) {
      const cell = { column, row };
      if (!isOpen(grid, cell) && crosses(from, to, centre(grid, cell), CELL / 2 + margin)) return false;
    }
  }
  return true;
}

/** @param {Cell} cell */
export function keyOf({ column, row }) {
  return `${column}/${row}`;
}

/**
 * Every open cell that can be walked to, nearest first, each with the shortest way there.
 * @param {Grid} grid
 * @param {Cell} start
 * @returns {Map<string, Cell[]>} by `keyOf`
 */
export function ways(grid, start) {
  /** @type {Map<string, Cell[]>} */
  const found = new Map(isOpen(grid, start) ? [[keyOf(start), [start]]] : []);
  for (const way of found.values()) {
    for (const next of neighbours(way[way.length - 1])) {
      if (isOpen(grid, next) && !found.has(keyOf(next))) found.set(keyOf(next), [...way, next]);
    }
  }
  return found;
}

/**
 * @param {Grid} grid
 * @param {Cell} from
 * @param {Cell} to
 * @returns {Cell[] | null} with both ends
 */
export function path(grid, from, to) {
  return ways(grid, from).get(keyOf(to)) ?? null;
}

/**
 * The largest network of streets, where scenes are played. Of equal ones, the first in reading order.
 * @param {Grid} grid
 * @returns {Cell[]}
 */
export function reachable(grid) {
  const seen = new Set();
  /** @type {Cell[]} */
  let largest = [];
  for (const cell of cells(grid)) {
    if (seen.has(keyOf(cell))) continue;
    const network = Array.from(ways(grid, cell).values(), (way) => way[way.length - 1]);
    for (const member of network) seen.add(keyOf(member));
    if (network.length > largest.length) largest = network;
  }
  return largest;
}
