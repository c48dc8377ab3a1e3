/** Many copies of one model in one draw call, placed anew for every frame. */
import * as THREE from "../vendor/three/three.js";

/** @typedef {import("./toon.js").Triple} Triple */

const pose = new THREE.Object3D();
const WHITE = new THREE.Color("#fff");

export class Crowd extends THREE.InstancedMesh {
  /**
   * @param {THREE.BufferGeometry} geometry
   * @param {THREE.Material} material
   * @param {number} most further copies are left out
   */
  constructor(geometry, material, most) {
    super(geometry, material, most);
    this.setColorAt(0, WHITE);
    this.frustumCulled = false;
    this.empty();
  }

  empty() {
    this.count = 0;
    this.visible = false;
  }

  /**
   * @param {Triple} at
   * @param {{turn?: Triple | THREE.Quaternion, scale?: Triple | number, tint?: THREE.Color}} [placing]
   */
  put(at, { turn = [0, 0, 0], scale = 1, tint = WHITE } = {}) {
    if (this.count === this.instanceMatrix.count) return;
    pose.position.set(...at);
    if (Array.isArray(turn)) pose.rotation.set(...turn);
    else pose.quaternion.copy(turn);
    if (typeof scale === "number") pose.scale.setScalar(scale);
    else pose.scale.set(...scale);
    pose.updateMatrix();
    this.setMatrixAt(this.count, pose.matrix);
    this.setColorAt(this.count++, tint);
    this.visible = this.instanceMatrix.needsUpdate = true;
    if (this.instanceColor) this.instanceColor.needsUpdate = true;
  }
}
