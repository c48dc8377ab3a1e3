/** Applies the player's input to the detective, for one step of the duel. */
import { clearLine, distance, move } from "../../3d/world/grid.js";
import { ahead, bearing, turned } from "../../3d/world/plane.js";
import { hitFoe } from "./hits.js";
import { HERO, MELEE, ROLL, SPELL, STEP } from "./levels.js";

/** @typedef {import("./duel.js").Duel} Duel */

// A tap that comes a moment before the roll is ready still counts.
const WISH_SECONDS = 0.15;
const TIMERS = /** @type {const} */ (["rolling", "rollWait", "rollWish", "attackWait", "grace", "chainWait"]);

/** @param {Duel} duel */
export function isInReach({ grid, hero, foe }) {
  return distance(hero, foe) <= MELEE.reach + foe.radius && clearLine(grid, hero, foe);
}

/**
 * @param {Duel} duel
 * @param {import("./duel.js").Pad} pad
 */
export function stepHero(duel, pad) {
  const { grid, hero, foe, events } = duel;
  for (const timer of TIMERS) hero[timer] = hero[timer] > STEP * 1.01 ? hero[timer] - STEP : 0;
  const tilt = Math.min(1, Math.hypot(pad.x, pad.z));
  const course = tilt > 0.1 ? Math.atan2(pad.x, pad.z) : null;
  if (pad.roll) hero.rollWish = WISH_SECONDS;
  if (hero.rollWish && !hero.rollWait) {
    Object.assign(hero, { rolling: ROLL.seconds, rollWait: ROLL.every, rollWish: 0 });
    hero.heading = course ?? bearing(foe, hero);
    events.push({ type: "roll", at: hero });
  }
  if (pad.attack && !hero.attackWait && !hero.rolling) attack(duel);
  const isBusy = hero.attackWait > 0.2;
  hero.pace = hero.rolling ? ROLL.pace : course === null ? 0 : tilt * HERO.pace * (isBusy ? 0.8 : 1);
  if (course !== null && !hero.rolling && !isBusy) hero.heading = turned(hero.heading, course, 16 * STEP);
  const walked = ahead(hero, hero.rolling ? hero.heading : (course ?? 0), hero.pace * STEP);
  Object.assign(
    hero,
    move(grid, hero, ahead(walked, hero.push.heading, hero.push.speed * STEP), HERO.radius),
  );
  hero.push.speed *= 0.88;
}

/** @param {Duel} duel */
function attack(duel) {
  const { hero, foe, events } = duel;
  hero.heading = bearing(hero, foe);
  if (isInReach(duel)) {
    hero.chain = hero.chainWait ? hero.chain + 1 : 1;
    Object.assign(hero, { attackWait: MELEE.every, chainWait: MELEE.chain });
    const isHeavy = hero.chain % 3 === 0;
    events.push({ type: "blow", at: hero, isHeavy });
    hitFoe(duel, isHeavy ? MELEE.heavy : MELEE.damage, isHeavy);
  } else {
    hero.attackWait = SPELL.every;
    const { x, z, heading } = hero;
    duel.orbs.push({ x, z, heading, attack: null, left: SPELL.range, isDodged: false });
    events.push({ type: "cast", at: hero });
  }
}
