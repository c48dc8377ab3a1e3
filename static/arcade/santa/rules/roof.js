/**
 * The endless roof, one house at a time. `s` is metres along the ridge, `x` metres to the right of it.
 *
 * Each stretch is laid out around a lane that begins and ends on the ridge, and nothing may stand in
 * that lane. A stretch depends only on the seed and its number.
 */
import { seeded } from "../../../common/random.js";
import { LAYOUTS } from "./layouts.js";

/**
 * @typedef {{x: number, s: number}} Spot
 * @typedef {Spot & {kind: "chimney" | "aerial" | "snowball"}} Obstacle
 * @typedef {Spot & {kind: "bottle" | "cookie"}} Treat
 * @typedef {Spot & {rx: number, rs: number}} Ice an ellipse
 * @typedef {object} Stretch
 * @property {number} index
 * @property {string} layout
 * @property {number} half from the ridge to the eaves
 * @property {Obstacle[]} obstacles
 * @property {Treat[]} treats
 * @property {Ice[]} ice
 *
 * @typedef {object} Plot what a layout builds with; its `s` counts from the start of the stretch
 * @property {number} half
 * @property {number} hardness from 0 to 1
 * @property {number} clearance how far from the lane an obstacle must keep
 * @property {(s: number) => number} lane
 * @property {(from: number, to: number) => number} between a random number
 * @property {(kind: Obstacle["kind"], x: number, s: number) => void} block left out if it would be in the way
 * @property {(kind: Treat["kind"], x: number, s: number) => void} offer left out if it would be out of reach
 * @property {(x: number, s: number, rx: number, rs: number) => void} freeze
 */

export const LENGTH = 48;
/** Half the width of each kind of obstacle. */
export const SIZES = { chimney: 0.62, aerial: 0.3, snowball: 0.55 };
export const POINTS = { bottle: 10, cookie: 50 };
const MOST_POINTS_A_STRETCH = 240;
// Nothing stands this near to either end, which leaves time to see the next house.
const PORCH = 5;
const HARDEST_FROM = 32;
const PITCH = 0.24;
// Metres sideways that a snowball rolls while Santa runs one.
const ROLL = 0.16;

/**
 * The roof's height. The ridge is rounded by snow.
 * @param {number} x
 */
export function heightAt(x) {
  return -PITCH * (Math.hypot(x, 0.4) - 0.4);
}

/**
 * Where an obstacle is when Santa is at `s`. A snowball sets off from the ridge and rolls down past its spot.
 * @param {Obstacle} obstacle
 * @param {number} s
 */
export function placeOf({ kind, x, s: spot }, s) {
  return kind === "snowball" ? Math.sign(x) * Math.max(Math.abs(x) + (s - spot) * ROLL, 0) : x;
}

/**
 * Layouts are dealt like cards, so that none comes twice before the others have had their turn.
 * @param {number} seed
 * @param {number} index
 */
function layoutFor(seed, index) {
  if (index < LAYOUTS.length) return LAYOUTS[index];
  const [deal, deck] = [Math.floor((index - LAYOUTS.length) / (LAYOUTS.length - 1)), LAYOUTS.slice(1)];
  const dice = seeded(`${seed}/deal/${deal}`);
  const order = deck.map((layout) => ({ layout, rank: dice() })).sort((a, b) => a.rank - b.rank);
  return order[(index - LAYOUTS.length) % deck.length].layout;
}

/**
 * @param {number} seed
 * @param {number} index
 * @returns {Stretch}
 */
export function buildStretch(seed, index) {
  const [dice, layout, start] = [seeded(`${seed}/${index}`), layoutFor(seed, index), index * LENGTH];
  const { half } = layout;
  const hardness = Math.min(index / HARDEST_FROM, 1);
  const clearance = 1.6 - 0.55 * hardness;
  const swing = layout.swing * (dice() < 0.5 ? -1 : 1) * (0.8 + 0.2 * dice());
  /** @type {Plot["lane"]} */
  const lane = (s) => swing * Math.sin((layout.bends * Math.PI * s) / LENGTH);
  /** @type {Stretch} */
  const stretch = { index, layout: layout.name, half, obstacles: [], treats: [], ice: [] };
  /** @type {(x: number, s: number, across: number, along: number) => boolean} */
  const isTaken = (x, s, across, along) =>
    stretch.obstacles.some(
      (other) => Math.abs(other.x - x) < across && Math.abs(other.s - start - s) < along,
    );
  let points = 0;

  layout.build({
    half,
    hardness,
    clearance,
    lane,
    between: (from, to) => from + (to - from) * dice(),
    block(kind, x, s) {
      const isOnRoof = Math.abs(x) + SIZES[kind] < half && s >= PORCH && s <= LENGTH - PORCH;
      const isInLane = Math.abs(x - lane(s)) < clearance + SIZES[kind] - 0.001;
      if (isOnRoof && !isInLane && !isTaken(x, s, 1.25, 1.5))
        stretch.obstacles.push({ kind, x, s: start + s });
    },
    offer(kind, x, s) {
      if (Math.abs(x) > half - 0.7 || isTaken(x, s, 1.1, 3.5)) return;
      if (points + POINTS[kind] > MOST_POINTS_A_STRETCH) return;
      points += POINTS[kind];
      stretch.treats.push({ kind, x, s: start + s });
    },
    freeze(x, s, rx, rs) {
      const room = half - 0.8 - rx;
      stretch.ice.push({ x: Math.min(Math.max(x, -room), room), s: start + s, rx, rs });
    },
  });
  return stretch;
}

/**
 * @param {number} seed
 * @returns {(s: number) => Stretch} remembers the last few that it built
 */
export function roofOf(seed) {
  /** @type {Map<number, Stretch>} */
  const built = new Map();
  return (s) => {
    const index = Math.max(Math.floor(s / LENGTH), 0);
    const stretch = built.get(index) ?? buildStretch(seed, index);
    built.set(index, stretch).delete(index - 5);
    return stretch;
  };
}
