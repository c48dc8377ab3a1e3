/** Everything around Santa: the houses that he runs over, what stands on them, and the village below. */

import { Crowd } from "../../../common/crowd.js";
import { seeded } from "../../../common/random.js";
import { part } from "../../../common/toon.js";
import * as THREE from "../../../vendor/three/three.js";
import { heightAt, LENGTH, placeOf } from "../rules/roof.js";
import { House, iceMaterial, SNOW_DEPTH } from "./house.js";
import { curved, drawn, GROUND, smudge, TOON } from "./look.js";
import * as props from "./props.js";

/** @typedef {import("../rules/run.js").Run} Run */

// Metres of roof that are drawn behind Santa and ahead of him.
const [BEHIND, AHEAD] = [14, 66];
const PLOT = 9;
const HALOS = { bottle: new THREE.Color("#4dff7c"), cookie: new THREE.Color("#ffd23c") };
const SHADOW = new THREE.Color("#3d4a99");

/** @param {number} x */
export function snowAt(x) {
  return heightAt(x) + SNOW_DEPTH;
}

export class World extends THREE.Group {
  #houses;
  #crowds = {
    chimney: new Crowd(props.chimney(), TOON, 40),
    aerial: new Crowd(props.aerial(), TOON, 40),
    snowball: new Crowd(props.snowball(), TOON, 20),
    bottle: new Crowd(props.bottle(), TOON, 24),
    cookie: new Crowd(props.cookies(), TOON, 10),
    eaves: new Crowd(props.eaves(), TOON, 44),
    heap: new Crowd(props.heap(), TOON, 1),
    pennant: new Crowd(props.pennant(), TOON, 2),
    fir: new Crowd(props.fir(), TOON, 70),
    christmasTree: new Crowd(props.christmasTree(), TOON, 20),
    redCottage: new Crowd(props.cottage("#d9484a"), TOON, 20),
    blueCottage: new Crowd(props.cottage("#4f9bd1"), TOON, 20),
    // Halos and shadows are the same soft disc.
    smudge: new Crowd(
      new THREE.PlaneGeometry(),
      curved(
        new THREE.MeshBasicMaterial({
          map: drawn(64, (pen) => smudge(pen, [0.5, 0.5, 0.5], "255 255 255", 0.55)),
          transparent: true,
          depthWrite: false,
        }),
      ),
      90,
    ),
  };

  constructor() {
    super();
    const ice = iceMaterial();
    this.#houses = [0, 1, 2].map(() => new House(ice));
    const field = new THREE.PlaneGeometry(260, 130, 1, 26).rotateX(-Math.PI / 2);
    const ground = new THREE.Mesh(part(field, "#8494dc", { at: [0, GROUND, -35] }), TOON);
    this.add(ground, ...this.#houses, ...Object.values(this.#crowds));
  }

  /**
   * @param {Run} run
   * @param {number} here metres along the roof that lie at z = 0
   * @param {number} time for what bobs and spins
   * @param {number} record the farthest run so far
   */
  show(run, here, time, record) {
    for (const crowd of Object.values(this.#crowds)) crowd.empty();
    for (const house of this.#houses) house.visible = false;
    for (
      let index = Math.max(Math.floor((here - BEHIND) / LENGTH), 0);
      index * LENGTH < here + AHEAD;
      index++
    ) {
      const [house, stretch] = [this.#houses[index % this.#houses.length], run.roof(index * LENGTH)];
      house.become(stretch);
      house.visible = true;
      house.position.z = here - index * LENGTH;
      this.#furnish(stretch, run, here, time);
    }
    this.#buildVillage(here);
    if (record > here - BEHIND && record < here + AHEAD) {
      const { half } = run.roof(record);
      for (const side of [-1, 1]) {
        this.#crowds.pennant.put([side * half, heightAt(half), here - record], {
          turn: [0, side < 0 ? Math.PI : 0, 0],
        });
      }
    }
  }

  /**
   * @param {number} x
   * @param {number} z
   * @param {number} size
   */
  shadow(x, z, size) {
    const slope = Math.atan((heightAt(x + 0.3) - heightAt(x - 0.3)) / 0.6);
    this.#crowds.smudge.put([x, snowAt(x) + 0.07, z], {
      turn: [-Math.PI / 2, -slope, 0],
      scale: size,
      tint: SHADOW,
    });
  }

  /**
   * The snow that Santa throws up where he lands.
   * @param {number} x
   * @param {number} z
   */
  heap(x, z) {
    this.#crowds.heap.put([x, GROUND, z]);
  }

  /**
   * @param {import("../rules/roof.js").Stretch} stretch
   * @param {Run} run
   * @param {number} here
   * @param {number} time
   */
  #furnish({ index, half, obstacles, treats }, run, here, time) {
    /** @param {{s: number}} thing */
    const isNear = ({ s }) => s > here - BEHIND && s < here + AHEAD;
    for (let s = index * LENGTH + 2; s < (index + 1) * LENGTH; s += 4) {
      for (const side of isNear({ s }) ? [-1, 1] : []) {
        this.#crowds.eaves.put([side * half, heightAt(half), here - s], {
          turn: [0, side < 0 ? Math.PI : 0, 0],
        });
      }
    }
    for (const obstacle of obstacles.filter(isNear)) {
      const [x, z, isHit] = [placeOf(obstacle, here), here - obstacle.s, run.spent.includes(obstacle)];
      if (obstacle.kind !== "snowball") {
        const bent = isHit && obstacle.kind === "aerial" ? -1.2 : 0;
        this.#crowds[obstacle.kind].put([x, snowAt(x), z], { turn: [bent, 0, 0] });
      } else if (!isHit) {
        const beyond = Math.max(Math.abs(x) - half, 0);
        this.#crowds.snowball.put([x, snowAt(x) + 0.55 - 2 * beyond ** 2, z], { turn: [0, 0, -x / 0.6] });
        if (!beyond) this.shadow(x, z, 1.7);
      }
    }
    for (const treat of treats.filter(isNear)) {
      if (run.spent.includes(treat)) continue;
      const [{ kind, x, s }, z] = [treat, here - treat.s];
      const y = snowAt(x) + 0.7 + 0.1 * Math.sin(time * 3 + s);
      /** @type {[number, number, number]} */
      const turn = kind === "bottle" ? [0, 0, 0.25 * Math.sin(time * 2.5 + s)] : [0.45, time * 1.5, 0];
      this.#crowds[kind].put([x, y, z], { turn, scale: 1.1 });
      this.shadow(x, z, kind === "bottle" ? 0.8 : 1.3);
      this.#crowds.smudge.put([x, y, z - 0.3], { turn: [-0.4, 0, 0], scale: 2, tint: HALOS[kind] });
    }
  }

  /** @param {number} here */
  #buildVillage(here) {
    const { fir, christmasTree, redCottage, blueCottage } = this.#crowds;
    for (let row = Math.floor((here - 6) / PLOT); row * PLOT < here + 84; row++) {
      const dice = seeded(row);
      for (const out of [-37, -28, -19, -11, 11, 19, 28]) {
        const kinds =
          Math.abs(out) > 20 ? [fir, fir, fir, redCottage] : [fir, christmasTree, redCottage, blueCottage];
        const kind = kinds[Math.floor(dice() * kinds.length)];
        kind.put([out + dice() * 3 - 1.5, GROUND, here - row * PLOT - dice() * 3], {
          turn: [0, dice() - 0.5, 0],
          scale: 0.8 + dice() * (kind === fir ? 0.6 : 0.2),
        });
      }
    }
  }
}
