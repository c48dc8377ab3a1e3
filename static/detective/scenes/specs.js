/** What games/detective/staging.py sends for each scene. */

/**
 * @typedef {import("../music/jukebox.js").Playable | null} Playable
 * @typedef {import("../figures/animal.js").AnimalSpec} AnimalSpec
 * @typedef {import("../figures/car.js").CarSpec & {speed: number}} CarSpec
 * @typedef {import("../world/looks.js").World} WorldSpec
 * @typedef {{name: string, figure: AnimalSpec, head: string, portraits: Record<string, string>}} Actor
 * @typedef {{world: WorldSpec, crew: Actor[], car: CarSpec, song: Playable}} Ride
 * @typedef {Ride & {kind: "drive", text: string}} DriveSpec
 * @typedef {Ride & {kind: "chase", seed: number, getaway: CarSpec, fugitive: Actor, statement: string,
 *   dare: {mood: string, noise: string, text: string, button: string}[]}} ChaseSpec
 * @typedef {{kind: "fight", seed: number, town: {rows: string[], world: WorldSpec}, size: number, lastWords: string,
 *   level: import("../fight/levels.js").LevelName, hero: Actor, opponent: Actor, song: Playable,
 *   winner: Playable}} FightSpec
 * @typedef {ChaseSpec | FightSpec | DriveSpec} Spec
 */

/**
 * How a scene stands, as in games/detective/rules/saga/scenes.py.
 * @typedef {{outcome: "" | "over" | "won", defeats: number,
 *   level: import("../fight/levels.js").LevelName | null}} Result
 */

export {};
