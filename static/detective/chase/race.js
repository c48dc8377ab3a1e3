/**
 * The chase as a seeded simulation. `along` is metres down the road, `x` metres from its middle.
 * Nobody can lose it: the fugitive never gets out of sight, and in the end his engine tires.
 */
import { seeded } from "../../common/random.js";

/**
 * @typedef {{kind: "obstacle" | "spark", x: number, along: number, look: number, state: "ahead" | "hit" | "passed"}} Thing
 * @typedef {{type: "crash" | "near" | "spark" | "ready" | "turbo" | "caught", thing?: Thing}} RaceEvent
 * @typedef {{steer: number, turbo: boolean}} Wheel
 * @typedef {ReturnType<typeof newRace>} Race
 */

export const STEP = 1 / 60;
export const LANES = [-3.3, 0, 3.3];
export const FIRST_GAP = 30;
const SIGHT = 120;
const WIDEST_GAP = 34;
const CAUGHT_GAP = 1.5;
const EDGE = 4.1;
export const GETAWAY_SPEED = 22;
const TIRES_AFTER = 45;
const STEER_SPEED = 11;
/** Sideways distances between centres. They ignore a car's size, so that a limousine is no handicap. */
const REACH = { crash: 1.6, near: 2.6, spark: 1.7 };
const TURBO = { seconds: 1.7, extra: 3, spark: 0.1, near: 0.25, cheer: 0.05 };
const CRASH = { keeps: 0.68, grace: 1 };

/** @param {{seed: number, speed: number}} setup `speed` is the car's, from 1 to 10 */
export function newRace({ seed, speed }) {
  return {
    random: seeded(seed),
    time: 0,
    topSpeed: GETAWAY_SPEED + 0.05 + speed * 0.11,
    car: { x: 0, along: 0, drift: 0, speed: GETAWAY_SPEED, charge: 0, turbo: 0, grace: 0 },
    getaway: { x: 0, along: FIRST_GAP, drift: 0, speed: GETAWAY_SPEED },
    /** @type {Thing[]} */
    things: [],
    /** @type {{along: number, free: number}[]} Each row of obstacles with the lane that it leaves open. */
    rows: [{ along: 50, free: 1 }],
    crashes: 0,
    isTiring: false,
    isOver: false,
    /** @type {RaceEvent[]} Whoever draws the race takes these out. */
    events: [],
  };
}

/** @param {Race} race */
export function gapOf({ car, getaway }) {
  return getaway.along - car.along;
}

/**
 * @param {Race} race
 * @param {Wheel} wheel
 */
export function stepRace(race, wheel) {
  if (race.isOver) return;
  race.time += STEP;
  layRoad(race);
  drive(race, wheel);
  flee(race);
  for (const thing of race.things) if (thing.state === "ahead") meet(race, thing);
  if (gapOf(race) > CAUGHT_GAP) return;
  race.isOver = true;
  race.events.push({ type: "caught" });
}

/**
 * @param {Race} race
 * @param {number} cheers of those who watch in a room
 */
export function cheerOn(race, cheers) {
  if (cheers) charge(race, cheers * TURBO.cheer);
}

/** @param {Race} race */
function layRoad(race) {
  const { random, rows, car } = race;
  const last = rows[rows.length - 1];
  if (last.along > car.along + SIGHT) return;
  const along = last.along + 26 + random() * 10;
  const free = (last.free + 1 + Math.floor(random() * 2)) % LANES.length;
  const blocksBoth = random() < Math.min(0.7, along / 600);
  LANES.forEach((x, lane) => {
    if (lane === free || (lane !== last.free && !blocksBoth)) return;
    race.things.push({ kind: "obstacle", x, along, look: random(), state: "ahead" });
  });
  for (const offset of random() < 0.6 ? [-4, 0, 4] : []) {
    race.things.push({ kind: "spark", x: LANES[free], along: along + offset, look: 0, state: "ahead" });
  }
  race.rows = [...rows, { along, free }].filter((row) => row.along > car.along - 40);
  race.things = race.things.filter((thing) => thing.along > car.along - 25);
}

/**
 * @param {Race} race
 * @param {Wheel} wheel
 */
function drive({ car, topSpeed, events }, { steer, turbo }) {
  if (turbo && car.charge >= 1) {
    Object.assign(car, { charge: 0, turbo: TURBO.seconds });
    events.push({ type: "turbo" });
  }
  car.turbo = Math.max(0, car.turbo - STEP);
  car.grace = Math.max(0, car.grace - STEP);
  car.speed += (topSpeed + (car.turbo ? TURBO.extra : 0) - car.speed) * (car.turbo ? 5 : 2) * STEP;
  car.drift += (Math.max(-1, Math.min(1, steer)) * STEER_SPEED - car.drift) * 12 * STEP;
  car.x = Math.max(-EDGE, Math.min(EDGE, car.x + car.drift * STEP));
  if (Math.abs(car.x) === EDGE) car.drift *= 0.5;
  car.along += car.speed * STEP;
}

/** @param {Race} race */
function flee(race) {
  const { getaway, car, rows, time } = race;
  race.isTiring = time > TIRES_AFTER;
  const flatOut = GETAWAY_SPEED - Math.max(0, time - TIRES_AFTER) * 0.3;
  getaway.speed = gapOf(race) > WIDEST_GAP ? Math.min(flatOut, car.speed) : flatOut;
  getaway.along += getaway.speed * STEP;
  const next = rows.find((row) => row.along > getaway.along - 1.5);
  getaway.drift += (((next ? LANES[next.free] : 0) - getaway.x) * 3.6 - getaway.drift) * 10 * STEP;
  getaway.x += getaway.drift * STEP;
}

/**
 * @param {Race} race
 * @param {Thing} thing
 */
function meet(race, thing) {
  const { car, events } = race;
  if (thing.along - car.along > 0.5) return;
  const aside = Math.abs(thing.x - car.x);
  if (aside < (thing.kind === "spark" ? REACH.spark : REACH.crash)) {
    thing.state = "hit";
    events.push({ type: thing.kind === "spark" ? "spark" : "crash", thing });
    if (thing.kind === "spark") charge(race, TURBO.spark);
    // The turbo ploughs through anything.
    else if (!car.grace && !car.turbo) {
      Object.assign(car, { speed: car.speed * CRASH.keeps, grace: CRASH.grace });
      race.crashes++;
    }
  } else if (car.along - thing.along > 1) {
    thing.state = "passed";
    if (thing.kind === "spark" || aside > REACH.near) return;
    events.push({ type: "near", thing });
    charge(race, TURBO.near);
  }
}

/**
 * @param {Race} race
 * @param {number} share
 */
function charge({ car, events }, share) {
  if (car.charge >= 1) return;
  car.charge = Math.min(1, Math.round((car.charge + share) * 100) / 100);
  if (car.charge === 1) events.push({ type: "ready" });
}
