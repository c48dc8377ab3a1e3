/** Santa's fall: his belly bounces off the roof, and his limbs and hat dangle after it as pendulums. */
import * as THREE from "../../../vendor/three/three.js";
import { GROUND } from "./look.js";
import { snowAt } from "./world.js";

const GRAVITY = 15;
const BELLY = 0.6;
const LIMB = 0.6;
const DOWN = new THREE.Vector3(0, -1, 0);

export class Ragdoll {
  hasLanded = false;
  #santa;
  #half;
  #side;
  #speed;
  #spin;
  #limbs;

  /**
   * @param {import("./santa.js").Santa} santa
   * @param {import("../rules/run.js").Run} run
   */
  constructor(santa, run) {
    this.#santa = santa;
    this.#half = run.roof(run.s).half;
    this.#side = Math.sign(run.x) || 1;
    const isCrash = run.fall === "chimney";
    this.#speed = new THREE.Vector3(this.#side * (isCrash ? 3 : 2), isCrash ? 6.5 : 5, isCrash ? 2.5 : -1.5);
    this.#spin = new THREE.Vector3(isCrash ? 6 : -2, 3, -this.#side * 5);
    santa.updateMatrixWorld();
    this.#limbs = [...santa.legs, ...santa.arms, santa.tassel].map((limb) => {
      const tip = limb.localToWorld(DOWN.clone().multiplyScalar(LIMB));
      return { limb, tip, before: tip.clone() };
    });
  }

  /** @param {number} seconds */
  step(seconds) {
    const { position, quaternion, head } = this.#santa;
    if (this.hasLanded) {
      // Head first in the snow.
      quaternion.slerp(new THREE.Quaternion(0.1, 0, 1, 0.1).normalize(), 0.3);
    } else {
      this.#speed.y -= GRAVITY * seconds;
      position.addScaledVector(this.#speed, seconds);
      const axis = this.#spin.clone().normalize();
      quaternion.premultiply(new THREE.Quaternion().setFromAxisAngle(axis, this.#spin.length() * seconds));
      this.#bounce();
      head.rotation.set(0.5 * Math.sin(position.y * 3), 0, 0.5 * Math.cos(position.y * 2));
    }
    this.#santa.updateMatrixWorld();
    for (const pendulum of this.#limbs) this.#dangle(pendulum, seconds);
  }

  #bounce() {
    const { position } = this.#santa;
    if (Math.abs(position.x) < this.#half && position.y < snowAt(position.x) + BELLY && this.#speed.y < 0) {
      position.y = snowAt(position.x) + BELLY;
      this.#speed.set(this.#speed.x + this.#side * 0.8, -this.#speed.y * 0.45, this.#speed.z * 0.4);
    }
    // He drops into the lane beside the house, and not into a neighbour's.
    if (Math.abs(position.x) > this.#half + BELLY) this.#speed.x *= 0.85;
    if (position.y < GROUND + 0.55) {
      position.y = GROUND + 0.55;
      this.hasLanded = true;
    }
  }

  /**
   * One Verlet step for the tip of a limb, which is then pointed at it.
   * @param {{limb: THREE.Object3D, tip: THREE.Vector3, before: THREE.Vector3}} pendulum
   * @param {number} seconds
   */
  #dangle({ limb, tip, before }, seconds) {
    const moved = tip.clone().sub(before).multiplyScalar(0.97);
    before.copy(tip);
    tip.add(moved).addScaledVector(DOWN, GRAVITY * seconds ** 2);
    const direction = /** @type {THREE.Object3D} */ (limb.parent)
      .worldToLocal(tip.clone())
      .sub(limb.position);
    // No joint lets a limb into the belly.
    const side = Math.sign(limb.position.x);
    if (side) direction.x = side * Math.max(side * direction.x, 0.2);
    if (this.#santa.legs.some((leg) => leg === limb)) direction.y = Math.min(direction.y, -0.3);
    limb.quaternion.setFromUnitVectors(DOWN, direction.normalize());
    limb.updateMatrixWorld();
    limb.localToWorld(tip.copy(DOWN).multiplyScalar(LIMB));
  }
}
