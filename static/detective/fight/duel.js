/** The showdown as a seeded simulation: one state, stepped 60 times a second, that reports what happened. */

import { distance, move } from "../../3d/world/grid.js";
import { ahead, bearing } from "../../3d/world/plane.js";
import { seeded } from "../../common/random.js";
import { corners } from "./arena.js";
import { stepFoe } from "./foe.js";
import { stepHero } from "./hero.js";
import { ENDING, HERO, LEVELS, STEP } from "./levels.js";
import { stepOrbs, stepWaves } from "./missiles.js";

/**
 * @typedef {import("../../3d/world/plane.js").Point} Point
 * @typedef {Point & {attack: boolean, roll: boolean}} Pad a direction on the ground, and the buttons
 * @typedef {{id: number, kind: "strike" | "volley" | "stomp", reach: number, aims: number[]}} Attack
 * @typedef {Point & {heading: number, attack: Attack | null, left: number, isDodged: boolean}} Orb the hero's have no attack
 * @typedef {Point & {radius: number, attack: Attack, isSpent: boolean}} Wave
 * @typedef {"cast" | "blow" | "roll" | "burst" | "foeHit" | "hurt" | "dodge" | "windUp" | "release" | "rage" | "lost"
 *   | "fall" | "cheer" | "card"} EventType
 * @typedef {{type: EventType, at: Point, amount?: number, isHeavy?: boolean, attack?: Attack}} DuelEvent
 * @typedef {ReturnType<typeof newDuel>} Duel
 */

/** @param {{grid: import("../../3d/world/grid.js").Grid, level: import("./levels.js").LevelName, size: number, seed: number}} setup */
export function newDuel({ grid, level, size, seed }) {
  const rules = LEVELS[level];
  const [here, there] = corners(grid);
  return {
    grid,
    rules,
    random: seeded(seed),
    time: 0,
    hero: {
      ...here,
      heading: bearing(here, there),
      life: rules.life,
      pace: 0,
      /** Seconds left, as are the next five. */
      rolling: 0,
      rollWait: 0,
      rollWish: 0,
      attackWait: 0,
      grace: 0,
      chainWait: 0,
      chain: 0,
      hasCounter: false,
      push: { heading: 0, speed: 0 },
    },
    foe: {
      ...there,
      heading: bearing(there, here),
      life: rules.foeLife,
      radius: 0.3 + size * 0.4,
      /** @type {"hunt" | "windUp" | "rest" | "stagger" | "search"} */
      mode: "rest",
      timer: 0.8,
      /** @type {Attack | null} */
      attack: null,
      attacks: 0,
      isEnraged: false,
      lastSeen: { ...here },
    },
    /** @type {Orb[]} */
    orbs: [],
    /** @type {Wave[]} */
    waves: [],
    /** @type {{isWon: boolean, since: number} | null} */
    ending: null,
    /** @type {DuelEvent[]} Whoever draws the duel takes these out. */
    events: [],
  };
}

/**
 * @param {Duel} duel
 * @param {Pad} pad
 */
export function stepDuel(duel, pad) {
  duel.time += STEP;
  const { hero, foe, ending, events } = duel;
  if (ending) {
    for (const type of /** @type {const} */ (["cheer", "card"])) {
      const isDue = ending.since < ENDING[type] && ending.since + STEP >= ENDING[type];
      if (isDue) events.push({ type, at: ending.isWon ? hero : foe });
    }
    ending.since += STEP;
    return;
  }
  stepHero(duel, pad);
  if (foe.life) stepFoe(duel);
  stepOrbs(duel);
  stepWaves(duel);
  keepApart(duel);
  if (hero.life && foe.life) return;
  // When both run out in the same step, the child wins.
  duel.ending = { isWon: !foe.life, since: 0 };
  Object.assign(duel, { orbs: [], waves: [] });
  Object.assign(hero, { pace: 0, rolling: 0, grace: 0 });
  Object.assign(foe, { mode: "rest", attack: null });
  events.push({ type: "fall", at: foe.life ? hero : foe });
}

/**
 * @param {Duel} duel
 * @param {number} cheers of those who watch in a room. Each gives back a point of life.
 */
export function cheerOn({ hero, rules, ending }, cheers) {
  if (!ending) hero.life = Math.min(rules.life, hero.life + cheers);
}

/** @param {Duel} duel */
function keepApart({ grid, hero, foe }) {
  const overlap = HERO.radius + foe.radius - distance(hero, foe);
  if (overlap <= 0 || hero.rolling) return;
  Object.assign(hero, move(grid, hero, ahead(hero, bearing(foe, hero), Math.min(overlap, 0.2)), HERO.radius));
}
