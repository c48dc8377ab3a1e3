/** How each event of the duel looks, sounds and feels. */

import { ahead, bearing } from "../../3d/world/plane.js";
import { sound } from "../scenes/sounds.js";
import { ORB_HEIGHT } from "./marks.js";

const MAGIC = ["#ffffff", "#9fdcff", "#39a9ff"];
const FIRE = ["#ffe14a", "#ff8a3c", "#ff3b2a"];
const GOLD = ["#ffffff", "#ffd84a", "#ffb02e"];
const DUST = { colours: ["#f1e7dc", "#d8cbc6"], size: 0.32, speed: 2.5, lift: 1.2, seconds: 0.55 };
const SPARKS = { size: 0.1, speed: 11, count: 12, seconds: 0.38, isSharp: true };
const CONFETTI = ["#ffd84a", "#ff6a3d", "#7cc4ff", "#86e6ae", "#ffffff"];

/**
 * @typedef {object} Kit
 * @property {import("../scenes/particles.js").Particles} particles
 * @property {import("../scenes/impact.js").Impact} impact
 * @property {number} foeHeight
 */

/**
 * @param {Kit} kit
 * @param {import("./duel.js").Duel} duel
 * @param {import("./duel.js").DuelEvent} event
 */
export function showEvent({ particles, impact, foeHeight }, duel, { type, at, amount, isHeavy, attack }) {
  const { x, z } = at;
  const chest = { x, y: ORB_HEIGHT, z };
  const sore = { ...chest, ...ahead(at, bearing(at, duel.hero), duel.foe.radius) };
  const overhead = { x, y: at === duel.foe ? foeHeight : 2, z };
  switch (type) {
    case "cast":
      return sound("cast", 0.92 + (duel.time % 0.17));
    case "blow":
      impact.slow(isHeavy ? 0.09 : 0.04, 0.05);
      return sound(isHeavy ? "heavy" : "punch", 1 + (duel.hero.chain % 3) * 0.15);
    case "roll":
      particles.emit(at, { ...DUST, count: 5 });
      return sound("whoosh");
    case "burst":
      particles.emit(chest, { ...SPARKS, colours: attack ? FIRE : MAGIC });
      return sound("burst");
    case "foeHit":
      particles.emit(sore, {
        colours: [isHeavy ? GOLD[1] : GOLD[0]],
        size: isHeavy ? 0.9 : 0.5,
        speed: 0,
        seconds: 0.13,
      });
      particles.emit(sore, {
        ...SPARKS,
        colours: isHeavy ? GOLD : MAGIC,
        count: isHeavy ? 26 : 10,
        speed: isHeavy ? 15 : 11,
      });
      impact.word(String(amount), { ...overhead, ...ahead(at, duel.time * 9, 0.6) }, isHeavy ? "big" : "");
      impact.shake(isHeavy ? 0.6 : 0.25);
      return sound("zap", isHeavy ? 1.5 : 1);
    case "hurt":
      particles.emit(chest, { ...SPARKS, colours: FIRE, count: 18 });
      impact.word(`−${amount}`, overhead, "bad");
      impact.slow(0.1, 0.05);
      impact.hurt();
      return sound("hurt");
    case "dodge":
      particles.emit(chest, { ...SPARKS, colours: GOLD, count: 16, speed: 6, seconds: 0.5 });
      impact.word("Ausgewichen!", overhead, "cool");
      impact.slow(0.4, 0.3);
      return sound("dodge");
    case "windUp":
      if (attack?.kind === "stomp") impact.word("Schockwelle!", overhead, "bad");
      return sound("warning");
    case "release":
      if (!attack || attack.kind === "volley") return sound("fireball");
      for (let angle = 0; angle < Math.PI * 2; angle += 0.2) {
        particles.emit(ahead(at, angle, attack.reach * 0.9), { ...DUST, size: 0.48, speed: 1.2 });
      }
      impact.shake(attack.kind === "stomp" ? 0.9 : 0.55);
      return sound(attack.kind === "stomp" ? "slam" : "heavy");
    case "rage":
      particles.emit(chest, { ...SPARKS, colours: FIRE, count: 40, speed: 15, seconds: 0.7 });
      impact.word("Wütend!", { x, y: foeHeight + 0.8, z }, "bad");
      impact.shake(1);
      return sound("roar");
    case "lost":
      return impact.word("?", overhead, "big");
    case "fall":
      particles.emit(at, { ...DUST, count: 14, size: 0.45, speed: 5, seconds: 0.9 });
      impact.shake(1);
      return sound("slam");
    case "cheer":
      if (at !== duel.hero) return;
      return particles.emit(overhead, {
        colours: CONFETTI,
        count: 70,
        size: 0.09,
        speed: 5,
        lift: 7,
        gravity: 5,
        seconds: 2.6,
      });
  }
}

/**
 * What trails behind things from step to step.
 * @param {Kit} kit
 * @param {import("./duel.js").Duel} duel
 * @param {number} steps since the duel began
 */
export function showTrails({ particles, foeHeight }, { hero, foe, orbs, ending }, steps) {
  if (steps % 2 || ending) return;
  for (const { x, z, attack } of orbs) {
    particles.emit(
      { x, y: ORB_HEIGHT, z },
      { colours: attack ? FIRE : MAGIC, size: 0.22, speed: 0.8, seconds: 0.3 },
    );
  }
  if (hero.rolling || (hero.pace > 4 && steps % 12 === 0))
    particles.emit(hero, { ...DUST, size: 0.2, speed: 0.6 });
  if (!foe.isEnraged || steps % 4) return;
  const flame = { ...ahead(foe, steps, foe.radius * 0.9), y: foeHeight * 0.3 };
  particles.emit(flame, { colours: FIRE, size: 0.17, speed: 0.3, lift: 2, gravity: -6, seconds: 0.8 });
}
