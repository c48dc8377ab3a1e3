/** One run over the roof, with nothing drawn: steering, swaying, treats, knocks and the fall. */
import { seeded } from "../../../common/random.js";
import { POINTS, placeOf, roofOf, SIZES } from "./roof.js";

/**
 * @typedef {object} Run a shallow copy can be stepped without changing the original
 * @property {(s: number) => import("./roof.js").Stretch} roof
 * @property {number[]} dice the seed's share in swaying and hiccups
 * @property {number} s
 * @property {number} x
 * @property {number} drift metres a second, to the right
 * @property {number} lean the steering that has got through to Santa, from -1 to 1
 * @property {number} bottles
 * @property {number} cookies
 * @property {number} hiccups
 * @property {number} dazed seconds until he steers properly again
 * @property {boolean} isOnIce
 * @property {readonly object[]} spent the last few things that he took or knocked against
 * @property {"" | "edge" | "chimney"} fall
 *
 * @typedef {"bottle" | "cookie" | "hiccup" | "ice" | "graze" | "aerial" | "snowball" | "edge" | "chimney"} Event
 */

/** He starts this far along the first house, so that there is roof behind him. */
export const START = 10;
const GIRTH = 0.36;
const FULL_AT_BOTTLES = 80;
const REACH = 0.85;
const [FIRST_SPEED, TOP_SPEED, SPEED_HALVES_GAP] = [6.5, 13, 800];
// Sideways speeds, in metres a second.
const STEERING = 6;
const SLOPE = 0.6;
const [SOBER_SWAY, FULL_SWAY] = [0.35, 2.3];
const [SOBER_HICCUP, FULL_HICCUP] = [0.6, 4];
const KNOCK = 5;
// Seconds until steering gets through.
const [SOBER_LAG, FULL_LAG] = [0.09, 0.17];
const [SNOW_GRIP, ICE_GRIP] = [11, 1.9];
// A chimney that he overlaps by less than this only shoves him aside.
const GRAZE = 0.34;
const HICCUP_METRES = 42;

/** @type {(from: number, to: number, share: number) => number} */
const mix = (from, to, share) => from + (to - from) * share;

/**
 * @param {number} seed
 * @returns {Run}
 */
export function newRun(seed) {
  return {
    roof: roofOf(seed),
    dice: Array.from({ length: 251 }, seeded(`${seed}/sway`)),
    s: START,
    x: 0,
    drift: 0,
    lean: 0,
    bottles: 0,
    cookies: 0,
    hiccups: 0,
    dazed: 0,
    isOnIce: false,
    spent: [],
    fall: "",
  };
}

/** @param {Run} run */
export function pointsOf({ bottles, cookies }) {
  return bottles * POINTS.bottle + cookies * POINTS.cookie;
}

/**
 * What the Rauschmeter shows, from 0 to 1.
 * @param {Run} run
 */
export function tipsiness({ bottles }) {
  return Math.min(bottles / FULL_AT_BOTTLES, 1);
}

/**
 * It depends on the distance alone, so that everyone in a tournament meets the same roof at the same pace.
 * @param {number} s
 */
export function speedAt(s) {
  return mix(TOP_SPEED, FIRST_SPEED, 0.5 ** (s / SPEED_HALVES_GAP));
}

/**
 * The sideways pull of the drink: a slow wave and a quick one, each between random heights.
 * @param {Run} run
 */
export function swayOf(run) {
  /** @param {number} along */
  const wave = (along) => {
    const knot = Math.floor(along);
    const [from, to] = [knot, knot + 1].map((n) => (n % 2 ? 1 : -1) * run.dice[n % run.dice.length] ** 0.5);
    return mix(from, to, (1 - Math.cos((along - knot) * Math.PI)) / 2);
  };
  return (
    mix(SOBER_SWAY, FULL_SWAY, tipsiness(run)) * (0.7 * wave(run.s / 13) + 0.3 * wave(100 + run.s / 5.3))
  );
}

/**
 * Moves the run on.
 * @param {Run} run
 * @param {number} steering from -1 (left) to 1
 * @param {number} seconds
 * @returns {Event[]} what happened
 */
export function step(run, steering, seconds) {
  if (run.fall) return [];
  /** @type {Event[]} */
  const events = [];
  move(run, steering, seconds);
  const stretch = run.roof(run.s);

  const wasOnIce = run.isOnIce;
  run.isOnIce = stretch.ice.some(({ x, s, rx, rs }) => Math.hypot((run.x - x) / rx, (run.s - s) / rs) < 1);
  if (run.isOnIce && !wasOnIce) events.push("ice");

  const luck = run.dice[(run.hiccups * 7) % run.dice.length];
  if (run.s > (run.hiccups + 0.5 + 0.5 * luck) * HICCUP_METRES) {
    run.hiccups += 1;
    // On ice he could never catch the jolt.
    if (!run.isOnIce)
      run.drift += (luck % 0.1 < 0.05 ? -1 : 1) * mix(SOBER_HICCUP, FULL_HICCUP, tipsiness(run));
    events.push("hiccup");
  }

  for (const treat of stretch.treats) {
    if (Math.abs(treat.s - run.s) > REACH || Math.abs(treat.x - run.x) > REACH || !spend(run, treat))
      continue;
    run[treat.kind === "bottle" ? "bottles" : "cookies"] += 1;
    events.push(treat.kind);
  }
  for (const obstacle of stretch.obstacles) {
    const event = Math.abs(obstacle.s - run.s) < SIZES[obstacle.kind] + GIRTH && meet(run, obstacle);
    if (event) events.push(event);
  }
  if (!run.fall && Math.abs(run.x) > stretch.half) {
    run.fall = "edge";
    events.push("edge");
  }
  return events;
}

/**
 * @param {Run} run
 * @param {number} steering
 * @param {number} seconds
 */
function move(run, steering, seconds) {
  const lag = mix(SOBER_LAG, FULL_LAG, tipsiness(run));
  run.dazed = Math.max(run.dazed - seconds, 0);
  run.lean = mix(run.lean, run.dazed ? steering / 2 : steering, 1 - Math.exp(-seconds / lag));
  const downhill = SLOPE * Math.tanh(run.x * 2) * (run.isOnIce ? 2.5 : 1);
  const grip = run.isOnIce || run.dazed ? ICE_GRIP + run.dazed * 4 : SNOW_GRIP;
  run.drift = mix(run.drift, run.lean * STEERING + swayOf(run) + downhill, 1 - Math.exp(-seconds * grip));
  run.x += run.drift * seconds;
  run.s += speedAt(run.s) * seconds;
}

/**
 * @param {Run} run
 * @param {import("./roof.js").Obstacle} obstacle one that is level with Santa
 * @returns {Event | null}
 */
function meet(run, obstacle) {
  const offset = run.x - placeOf(obstacle, run.s);
  const [overlap, away] = [SIZES[obstacle.kind] + GIRTH - Math.abs(offset), Math.sign(offset) || 1];
  if (overlap <= 0) return null;
  if (obstacle.kind !== "chimney") {
    if (!spend(run, obstacle)) return null;
    run.drift = away * KNOCK;
    run.dazed = 0.45;
    return obstacle.kind;
  }
  if (overlap > GRAZE) {
    run.fall = "chimney";
    return "chimney";
  }
  run.x += away * overlap;
  run.drift = (away * KNOCK) / 2;
  return spend(run, obstacle) ? "graze" : null;
}

/**
 * @param {Run} run
 * @param {object} thing
 * @returns {boolean} whether it is the first time
 */
function spend(run, thing) {
  if (run.spent.includes(thing)) return false;
  run.spent = [...run.spent.slice(-15), thing];
  return true;
}
