/** The showdown's tuning constants and difficulty levels, in metres and seconds. */

/** @typedef {"sanft" | "mittel" | "hart"} LevelName */

/**
 * `windUp` is how long an attack is announced, `rest` how long the opponent stands open after it,
 * and `damage` what his strike costs.
 */
export const LEVELS = {
  sanft: { life: 120, foeLife: 280, windUp: 1.15, rest: 1.35, pace: 3, damage: 10, orbSpeed: 9 },
  mittel: { life: 110, foeLife: 400, windUp: 0.9, rest: 1.1, pace: 3.7, damage: 14, orbSpeed: 11 },
  hart: { life: 100, foeLife: 560, windUp: 0.72, rest: 0.95, pace: 4.3, damage: 18, orbSpeed: 13 },
};

export const STEP = 1 / 60;
export const HERO = { radius: 0.5, pace: 6.2, grace: 0.7 };
export const ROLL = { seconds: 0.4, every: 1.5, pace: 11.5 };
export const SPELL = { damage: 5, every: 0.55, speed: 19, range: 26, radius: 0.3, homing: 2.2 };
/** Every third blow in a row is a heavy one. */
export const MELEE = { damage: 6, heavy: 11, every: 0.46, reach: 1.9, chain: 0.9 };
/** After a roll through an attack, the next hit counts this many times. */
export const COUNTER = 3;
export const RAGE = { stagger: 1.4, pace: 1.3, rest: 0.85, fan: 0.36 };
export const WAVE = { speed: 8.5, range: 13, width: 0.3 };
/** Seconds after the last hit. The loser falls at once. */
export const ENDING = { cheer: 0.95, card: 2.2 };
export const DEFEATS_BEFORE_GENTLER = 2;

/**
 * @param {LevelName} level
 * @returns {LevelName | null}
 */
export function gentler(level) {
  return /** @type {const} */ ({ hart: "mittel", mittel: "sanft", sanft: null })[level];
}
