/** Falling snow, and puffs of snow, crumbs and fizz. */

import { Crowd } from "../../../common/crowd.js";
import { seeded } from "../../../common/random.js";
import { LAMP, part } from "../../../common/toon.js";
import * as THREE from "../../../vendor/three/three.js";
import { TOON } from "./look.js";

const FLAKES = 260;
const PUFFS = 90;
const AIR = { width: 30, height: 16, depth: 34 };

/** @type {(value: number, range: number) => number} */
const wrapped = (value, range) => ((value % range) + range) % range;

export class Particles extends THREE.Group {
  #flakes = new Crowd(part(new THREE.OctahedronGeometry(0.055), "#fff", { glow: LAMP }), TOON, FLAKES);
  #puffs = new Crowd(part(new THREE.IcosahedronGeometry(1), "#fff"), TOON, PUFFS);
  #dice = seeded("snow");
  #homes = Array.from({ length: FLAKES }, () => [this.#dice(), this.#dice(), this.#dice()]);
  /** @type {{at: THREE.Vector3, speed: THREE.Vector3, size: number, life: number, tint: THREE.Color}[]} */
  #flying = [];

  constructor() {
    super();
    this.add(this.#flakes, this.#puffs);
  }

  /**
   * @param {THREE.Vector3} at its z counts from the start of the roof
   * @param {{colour: string, count: number, size: number, force: number}} puff
   */
  burst(at, { colour, count, size, force }) {
    const [dice, tint] = [this.#dice, new THREE.Color(colour)];
    for (let n = 0; n < count && this.#flying.length < PUFFS; n++) {
      const speed = new THREE.Vector3(dice() * 2 - 1, 0.6 + dice(), dice() * 2 - 1).multiplyScalar(force);
      this.#flying.push({ at: at.clone(), speed, size: size * (0.6 + dice() * 0.6), life: 1, tint });
    }
  }

  /**
   * @param {number} here metres along the roof that lie at z = 0
   * @param {number} time
   * @param {number} seconds since the last frame
   * @param {boolean} isCalm
   */
  show(here, time, seconds, isCalm) {
    this.#flakes.empty();
    for (const [x, y, z] of this.#homes.slice(0, isCalm ? FLAKES / 4 : FLAKES)) {
      this.#flakes.put([
        (x - 0.5) * AIR.width + 0.5 * Math.sin(time + y * 40),
        wrapped(y * AIR.height - time * (1.2 + z), AIR.height) - 6,
        wrapped(z * AIR.depth + here, AIR.depth) - AIR.depth + 4,
      ]);
    }
    this.#puffs.empty();
    this.#flying = this.#flying.filter(({ life }) => life > 0);
    for (const puff of this.#flying) {
      const { at, speed, size, life, tint } = puff;
      speed.y -= 9 * seconds;
      at.addScaledVector(speed, seconds);
      this.#puffs.put([at.x, at.y, at.z + here], {
        scale: size * Math.sqrt(life),
        turn: [life * 5, 0, 0],
        tint,
      });
      puff.life -= seconds * 1.6;
    }
  }
}
