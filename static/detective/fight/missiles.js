/** Moves the duel's orbs and shock waves. Houses stop both. */
import { clearLine, distance } from "../../3d/world/grid.js";
import { ahead, bearing, turned } from "../../3d/world/plane.js";
import { hitFoe, hitHero } from "./hits.js";
import { HERO, SPELL, STEP, WAVE } from "./levels.js";

/** @param {import("./duel.js").Duel} duel */
export function stepOrbs(duel) {
  const { grid, hero, foe, rules, events } = duel;
  duel.orbs = duel.orbs.filter((orb) => {
    const metres = (orb.attack ? rules.orbSpeed : SPELL.speed) * STEP;
    if (!orb.attack) orb.heading = turned(orb.heading, bearing(orb, foe), SPELL.homing * STEP);
    const next = ahead(orb, orb.heading, metres);
    orb.left -= metres;
    if (orb.left <= 0 || !clearLine(grid, orb, next)) {
      events.push({ type: "burst", at: orb, attack: orb.attack ?? undefined });
      return false;
    }
    Object.assign(orb, next);
    const [target, radius] = orb.attack ? [hero, HERO.radius] : [foe, foe.radius];
    if (orb.isDodged || distance(orb, target) > radius + SPELL.radius || !clearLine(grid, orb, target))
      return true;
    if (orb.attack) hitHero(duel, orb.attack, orb);
    else hitFoe(duel, SPELL.damage, false);
    orb.isDodged = Boolean(orb.attack && hero.rolling);
    return orb.isDodged;
  });
}

/** @param {import("./duel.js").Duel} duel */
export function stepWaves(duel) {
  const { grid, hero } = duel;
  for (const wave of duel.waves) {
    wave.radius += WAVE.speed * STEP;
    if (wave.isSpent || Math.abs(distance(wave, hero) - wave.radius) > WAVE.width) continue;
    if (!clearLine(grid, wave, hero)) continue;
    wave.isSpent = true;
    hitHero(duel, wave.attack, wave);
  }
  duel.waves = duel.waves.filter((wave) => wave.radius < WAVE.range);
}
