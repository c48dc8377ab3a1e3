/** Maths for directions on the ground, in radians. Heading 0 looks along +z, as a model does. */

/** @typedef {import("./grid.js").Point} Point */

/**
 * @param {Point} from
 * @param {Point} to
 */
export function bearing(from, to) {
  return Math.atan2(to.x - from.x, to.z - from.z);
}

/**
 * @param {Point} from
 * @param {number} heading
 * @param {number} metres
 */
export function ahead(from, heading, metres) {
  return { x: from.x + Math.sin(heading) * metres, z: from.z + Math.cos(heading) * metres };
}

/**
 * The shorter way round, from -π to π.
 * @param {number} from
 * @param {number} to
 */
export function turn(from, to) {
  return Math.atan2(Math.sin(to - from), Math.cos(to - from));
}

/**
 * @param {number} from
 * @param {number} to
 * @param {number} most radians
 */
export function turned(from, to, most) {
  return from + Math.max(-most, Math.min(most, turn(from, to)));
}
