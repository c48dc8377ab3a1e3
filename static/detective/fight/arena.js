/** Where the fighters start, and how the opponent finds his way round houses. */
import { cellAt, centre, clearLine, distance, path, reachable } from "../../3d/world/grid.js";
import { ahead, bearing } from "../../3d/world/plane.js";

/**
 * @typedef {import("../../3d/world/grid.js").Grid} Grid
 * @typedef {import("../../3d/world/grid.js").Point} Point
 */

const APART = 11;

/**
 * Two spots that see each other, as near the middle of the streets as can be.
 * @param {Grid} grid with at least two streets side by side
 * @returns {[hero: Point, foe: Point]}
 */
export function corners(grid) {
  const spots = reachable(grid).map((cell) => centre(grid, cell));
  /** @param {Point} spot */
  const remoteness = (spot) => spots.reduce((sum, other) => sum + distance(spot, other), 0);
  const [there, ...others] = spots.sort((a, b) => remoteness(a) - remoteness(b));
  const [here] = others
    .filter((spot) => clearLine(grid, there, spot, 1))
    .sort((a, b) => Math.abs(distance(a, there) - APART) - Math.abs(distance(b, there) - APART));
  return [ahead(there, bearing(there, here), APART - 0.5), there];
}

/**
 * @param {Grid} grid
 * @param {Point} from
 * @param {Point} to
 * @returns {Point} what to walk towards now
 */
export function waypoint(grid, from, to) {
  if (clearLine(grid, from, to)) return to;
  const next = path(grid, cellAt(grid, from), cellAt(grid, to))?.[1];
  return next ? centre(grid, next) : to;
}
