/** The types of the JSON that games/detective/sagas/action_scenes.py sends for each scene. */

/**
 * @typedef {import("../../cases/music/jukebox.js").Playable | null} Playable
 * @typedef {import("../../3d/figures/animal.js").AnimalSpec} AnimalSpec
 * @typedef {import("../../3d/figures/car.js").CarSpec & {speed: number}} CarSpec
 * @typedef {import("../../3d/world/looks.js").World} WorldSpec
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
