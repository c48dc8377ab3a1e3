/** What the opponent does in one step of the duel. Every attack goes through `windUp`, during which he stands still. */
import { clearLine, distance, move } from "../../3d/world/grid.js";
import { ahead, bearing, turned } from "../../3d/world/plane.js";
import { waypoint } from "./arena.js";
import { hitHero } from "./hits.js";
import { RAGE, SPELL, STEP } from "./levels.js";

/** @typedef {import("./duel.js").Duel} Duel */

const STRIKE_REACH = 2.4;
const SEARCH_SECONDS = 1.6;
/** He follows the hero with his aim for this share of the wind-up. After that, a step aside is enough. */
const AIMING = 0.45;

/** @param {Duel} duel */
export function stepFoe(duel) {
  const { grid, hero, foe, rules, random } = duel;
  const sees = clearLine(grid, foe, hero);
  if (sees) foe.lastSeen = { x: hero.x, z: hero.z };
  foe.timer -= STEP;
  if (foe.mode === "hunt") hunt(duel, sees);
  else if (foe.mode === "windUp") {
    if (foe.timer > rules.windUp * (1 - AIMING)) aim(duel);
    if (foe.timer <= 0) release(duel, sees);
  } else if (foe.timer <= 0 || (foe.mode === "search" && sees)) {
    // In the end he sniffs out where the hero hides.
    if (foe.mode === "search") foe.lastSeen = { x: hero.x, z: hero.z };
    const patience = foe.mode === "stagger" ? 0 : 0.5 + random() * 1.4;
    Object.assign(foe, { mode: "hunt", timer: patience });
  }
}

/**
 * @param {Duel} duel
 * @param {boolean} sees
 */
function hunt(duel, sees) {
  const { grid, hero, foe, rules, random, events } = duel;
  const away = distance(foe, hero) - foe.radius;
  if (sees && (away < STRIKE_REACH * 0.7 || (foe.timer <= 0 && away < 18))) {
    // In his rage he fires from close by too.
    const whim = foe.isEnraged ? random() : 1;
    const strikes = away < STRIKE_REACH && whim > 0.65;
    windUp(duel, whim < 0.35 && away < 9 ? "stomp" : strikes ? "strike" : "volley");
  } else if (!sees && distance(foe, foe.lastSeen) < foe.radius + 0.3) {
    Object.assign(foe, { mode: "search", timer: SEARCH_SECONDS });
    events.push({ type: "lost", at: foe });
  } else {
    const course = bearing(foe, waypoint(grid, foe, foe.lastSeen));
    const pace = rules.pace * (foe.isEnraged ? RAGE.pace : 1);
    foe.heading = turned(foe.heading, course, 9 * STEP);
    Object.assign(foe, move(grid, foe, ahead(foe, course, pace * STEP), foe.radius));
  }
}

/**
 * @param {Duel} duel
 * @param {import("./duel.js").Attack["kind"]} kind
 */
function windUp(duel, kind) {
  const { foe, rules, events } = duel;
  const reach = foe.radius + (kind === "strike" ? STRIKE_REACH : 1);
  const attack = { id: ++foe.attacks, kind, reach, aims: [] };
  Object.assign(foe, { mode: "windUp", timer: rules.windUp, attack });
  aim(duel);
  events.push({ type: "windUp", at: foe, attack });
}

/** @param {Duel} duel */
function aim({ foe }) {
  foe.heading = bearing(foe, foe.lastSeen);
  if (foe.attack?.kind !== "volley") return;
  foe.attack.aims = (foe.isEnraged ? [-1, 0, 1] : [0]).map((side) => foe.heading + side * RAGE.fan);
}

/**
 * @param {Duel} duel
 * @param {boolean} sees
 */
function release(duel, sees) {
  const { hero, foe, rules, events } = duel;
  const { x, z, attack } = foe;
  if (!attack) return;
  Object.assign(foe, { mode: "rest", timer: rules.rest * (foe.isEnraged ? RAGE.rest : 1), attack: null });
  events.push({ type: "release", at: foe, attack });
  for (const heading of attack.aims)
    duel.orbs.push({ x, z, heading, attack, left: SPELL.range, isDodged: false });
  if (attack.kind === "stomp") duel.waves.push({ x, z, radius: foe.radius, attack, isSpent: false });
  // A roll that has only just left the ring earns its counter too.
  const reach = attack.reach + (hero.rolling ? 3 : 0);
  if (attack.kind === "strike" && sees && distance(foe, hero) <= reach) hitHero(duel, attack, foe);
}
