/** Simulates fireworks without drawing them. It reuses a fixed number of sparks, and none ever grows brighter. */
import { seeded } from "../../common/random.js";

/**
 * @typedef {{x: number, y: number, z: number}} Triple
 * @typedef {Triple & {speed: Triple, age: number, life: number, size: number, colour: number}} Spark
 * @typedef {Triple & {age: number, top: number, ahead: number, aside: number, colour: number}} Rocket
 * @typedef {{x: number, z: number, heading: number, speed?: {x: number, z: number}}} Watcher
 */

export const STOCK = 1800;
export const COLOURS = ["#ff5f8f", "#ffe14a", "#5cffa5", "#5fd8ff", "#e39bff", "#ffa043"];
const RAYS = 42;
/** Each ray is a string of sparks, which shrink towards the middle. */
const BEADS = [1, 0.88, 0.76, 0.64];
const CLIMB_SECONDS = 1.1;
const FADE_SECONDS = 1.5;
const TAIL_SECONDS = 0.45;
/** How many rise at a throw: mostly none, sometimes three at once. */
const SALVOES = [0, 0, 0, 0, 1, 1, 1, 2, 3];

/** @param {Spark} spark */
export function brightness({ age, life }) {
  return Math.max(0, 1 - (age / life) ** 2);
}

/** @param {number | string} seed */
export function makeRockets(seed) {
  const dice = seeded(seed);
  /** @type {(low: number, high: number) => number} */
  const between = (low, high) => low + dice() * (high - low);
  /** @type {Spark[]} */
  const sparks = Array.from({ length: STOCK }, () => ({
    x: 0,
    y: 0,
    z: 0,
    speed: { x: 0, y: 0, z: 0 },
    age: 1,
    life: 1,
    size: 0,
    colour: 0,
  }));
  /** @type {Set<Rocket>} */
  const rockets = new Set();
  let [oldest, launched, colour, untilThrow] = [0, 0, 0, 0];

  /** @type {(rocket: Rocket, speed: Triple, life: number, size: number) => void} */
  function light({ x, y, z, colour }, speed, life, size) {
    Object.assign(sparks[oldest], { x, y, z, speed, life, size, colour, age: 0 });
    oldest = (oldest + 1) % STOCK;
  }

  /** @param {Watcher} watcher */
  function launch({ x, z, heading, speed = { x: 0, z: 0 } }) {
    const isFarOut = launched++ % 2 === 1;
    const ahead = isFarOut ? between(24, 60) : 8 + 52 * dice() ** 1.4;
    const aside = isFarOut ? between(6, 20) * (dice() < 0.5 ? -1 : 1) : between(-3, 3);
    colour = (colour + 1 + Math.floor(dice() * (COLOURS.length - 1))) % COLOURS.length;
    // Measured from where the watcher will be by then, or a fast car would pass every rocket before it blooms.
    const lead = CLIMB_SECONDS + FADE_SECONDS / 2;
    rockets.add({
      x: x + speed.x * lead + Math.sin(heading) * ahead + Math.cos(heading) * aside,
      z: z + speed.z * lead + Math.cos(heading) * ahead - Math.sin(heading) * aside,
      y: 0,
      age: 0,
      top: between(5, 9),
      ahead,
      aside,
      colour,
    });
  }

  /** @param {Rocket} rocket */
  function bloom(rocket) {
    const force = between(3.2, 4.2) + rocket.ahead * 0.085;
    for (let number = 0; number < RAYS; number++) {
      // The golden angle spreads them evenly over a ball.
      const [up, around] = [1 - (2 * number + 1) / RAYS, number * 2.39996];
      const out = Math.sqrt(1 - up * up);
      for (const bead of BEADS) {
        const pace = force * bead;
        const speed = { x: Math.cos(around) * out * pace, y: up * pace, z: Math.sin(around) * out * pace };
        light(rocket, speed, FADE_SECONDS, (0.22 + rocket.ahead * 0.008) * bead ** 1.5);
      }
    }
    rockets.delete(rocket);
  }

  return {
    sparks,
    rockets,
    /**
     * @param {number} seconds
     * @param {Watcher} watcher
     */
    step(seconds, watcher) {
      const drag = Math.exp(-2.2 * seconds);
      for (const spark of sparks) {
        if (spark.age >= spark.life) continue;
        spark.age += seconds;
        spark.speed.y -= 2 * seconds;
        for (const axis of /** @type {const} */ (["x", "y", "z"])) {
          spark.speed[axis] *= drag;
          spark[axis] += spark.speed[axis] * seconds;
        }
      }
      for (const rocket of rockets) {
        rocket.age += seconds;
        rocket.y = rocket.top * (1 - Math.max(0, 1 - rocket.age / CLIMB_SECONDS) ** 2);
        if (rocket.age >= CLIMB_SECONDS) bloom(rocket);
        else light(rocket, { x: between(-0.5, 0.5), y: -1, z: between(-0.5, 0.5) }, TAIL_SECONDS, 0.22);
      }
      untilThrow -= seconds;
      if (untilThrow > 0) return;
      untilThrow = between(0.25, 0.6);
      for (let left = SALVOES[Math.floor(dice() * SALVOES.length)]; left > 0 && rockets.size < 5; left--)
        launch(watcher);
    },
  };
}
