/** An animal for any 3D scene: its uploaded model, or else the one built from its portrait. */
import { seeded } from "../../common/random.js";
import { free } from "../../common/toon.js";
import * as THREE from "../../vendor/three/three.js";
import { makePuppet } from "./puppet.js";
import { loadActor } from "./uploads.js";

/**
 * @typedef {Record<"fur" | "pale" | "dark" | "accent" | "coat" | "paws" | "head" | "ears" | "snout" | "marks" | "mane" | "hair"
 *   | "build" | "hands" | "feet" | "tail" | "outfit" | "cloth" | "trim" | "prop", string>
 *   & {eyes: {size: number, x: number, y: number}, neck: number, stance: string[]}} Look
 * @typedef {{name: string, url: string, skin: string, look: Look}} AnimalSpec From `cases.media.figures.specs.animal`.
 * @typedef {{clay: import("./clay.js").Clay, look: Look, skin: import("./skin.js").Skin}} Kit
 * @typedef {"idle" | "walk" | "run" | "windup" | "strike" | "cast" | "roll" | "hurt" | "fall" | "cheer" | "sit"} Motion
 * @typedef {ReturnType<typeof animate>} Animal
 */
/**
 * @typedef {object} Actor
 * @property {THREE.Object3D} object
 * @property {number} height
 * @property {string[]} [clips] those of an uploaded model
 * @property {number} idles how many ways of standing it has
 * @property {(motion: Motion, idle: number) => number} start returns the seconds until the motion is over
 * @property {(dt: number) => void} update
 */

const [SHORTEST_IDLE, LONGEST_IDLE] = [7, 13];

/** @param {AnimalSpec} spec */
export async function makeAnimal(spec) {
  const random = seeded(spec.name);
  return animate((await loadActor(spec.url)) ?? (await makePuppet(spec, random)), random);
}

/** @param {Actor} actor @param {() => number} random */
export function animate(actor, random) {
  const object = new THREE.Group().add(actor.object);
  /** @type {Motion} */
  let motion = "idle";
  let idle = Math.floor(random() * actor.idles);
  let secondsLeft = 0;

  function start() {
    secondsLeft = actor.start(motion, idle);
    if (motion === "idle") secondsLeft = SHORTEST_IDLE + (LONGEST_IDLE - SHORTEST_IDLE) * random();
  }
  start();
  actor.update(0.2);

  return {
    object,
    height: actor.height,
    clips: actor.clips,
    /**
     * May be called every frame: a running motion goes on. Strike, cast and roll play once, fall stays down, and
     * sit puts the animal's bottom at its origin.
     * @param {Motion} next
     */
    play(next) {
      if (next === motion && secondsLeft > 0) return;
      motion = next;
      start();
    },
    /** @param {number} dt seconds */
    update(dt) {
      secondsLeft -= dt;
      if (motion === "idle" && secondsLeft <= 0) {
        idle = (idle + 1 + Math.floor(random() * (actor.idles - 1))) % actor.idles;
        start();
      }
      actor.update(dt);
    },
    dispose() {
      object.removeFromParent();
      free(actor.object);
    },
  };
}
