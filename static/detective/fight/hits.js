/** Applies damage in the duel. No other code takes life from a fighter. */

import { bearing } from "../../3d/world/plane.js";
import { COUNTER, HERO, RAGE } from "./levels.js";

const SHARES = { strike: 1, volley: 0.7, stomp: 0.85 };

/**
 * @param {import("./duel.js").Duel} duel
 * @param {number} damage
 * @param {boolean} isHeavy
 */
export function hitFoe({ hero, foe, rules, events }, damage, isHeavy) {
  const amount = hero.hasCounter ? damage * COUNTER : damage;
  events.push({ type: "foeHit", at: foe, amount, isHeavy: isHeavy || hero.hasCounter });
  hero.hasCounter = false;
  foe.life = Math.max(0, foe.life - amount);
  if (foe.isEnraged || !foe.life || foe.life > rules.foeLife / 2) return;
  Object.assign(foe, { isEnraged: true, mode: "stagger", timer: RAGE.stagger, attack: null });
  events.push({ type: "rage", at: foe });
}

/**
 * @param {import("./duel.js").Duel} duel
 * @param {import("./duel.js").Attack} attack
 * @param {import("../../3d/world/plane.js").Point} from
 */
export function hitHero({ hero, rules, events }, attack, from) {
  if (hero.rolling) {
    if (!hero.hasCounter) events.push({ type: "dodge", at: hero, attack });
    hero.hasCounter = true;
  } else if (!hero.grace) {
    const amount = Math.round(rules.damage * SHARES[attack.kind]);
    Object.assign(hero, { life: Math.max(0, hero.life - amount), grace: HERO.grace, hasCounter: false });
    hero.push = { heading: bearing(from, hero), speed: attack.kind === "volley" ? 6 : 14 };
    events.push({ type: "hurt", at: hero, amount, attack });
  }
}
