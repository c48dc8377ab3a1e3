/** Drawing helpers for the 3D scenes: marks on the ground, shadows, many copies of a shape, and tinting. */
import { Crowd } from "../../common/crowd.js";
import * as THREE from "../../vendor/three/three.js";

/** The height of what is painted on the ground. */
export const GROUND = 0.04;

/**
 * @param {THREE.BufferGeometry} shape in the xy plane; its -y comes to point along +z
 * @param {string} color
 * @param {number} opacity
 */
export function decal(shape, color, opacity) {
  const material = new THREE.MeshBasicMaterial({
    color,
    opacity,
    transparent: true,
    depthWrite: false,
    fog: false,
  });
  return new THREE.Mesh(shape.rotateX(-Math.PI / 2), material);
}

/**
 * @param {THREE.Object3D} object gets a patch of shade to stand on
 * @param {number} width
 */
export function shade(object, width, length = width) {
  const patch = decal(new THREE.CircleGeometry(0.5, 20).scale(width, length, 1), "#1c1660", 0.3);
  patch.position.y = GROUND / 2;
  object.add(patch);
  return patch;
}

/**
 * A crowd that is given all of its places at once.
 * @param {THREE.Object3D} parent
 * @param {THREE.BufferGeometry} shape with vertex colours, which show in any light
 * @param {number} most
 * @param {THREE.Material} [material]
 */
export function flock(parent, shape, most, material = new THREE.MeshBasicMaterial({ vertexColors: true })) {
  const crowd = new Crowd(shape, material, most);
  parent.add(crowd);
  /** @param {{x: number, z: number, y?: number, size?: number, turn?: number, tumble?: number}[]} places */
  return (places) => {
    crowd.empty();
    for (const { x, z, y = 0, size = 1, turn = 0, tumble = 0 } of places) {
      crowd.put([x, y, z], { turn: [tumble, turn, 0], scale: size });
    }
  };
}

/**
 * Lets a figure glow, or sink into shadow.
 * @param {THREE.Object3D} object
 */
export function tinter(object) {
  /** @type {Map<THREE.MeshToonMaterial, {color: THREE.Color, emissive: THREE.Color}>} */
  const own = new Map();
  object.traverse((part) => {
    for (const material of part instanceof THREE.Mesh ? [part.material].flat() : []) {
      if (material.emissive)
        own.set(material, { color: material.color.clone(), emissive: material.emissive.clone() });
    }
  });
  /**
   * @param {number} light 0 is a silhouette, 1 as it was
   * @param {THREE.Color} [glow]
   */
  return (light, glow) => {
    for (const [material, { color, emissive }] of own) {
      material.color.copy(color).multiplyScalar(light);
      material.emissive.copy(emissive);
      if (glow) material.emissive.add(glow);
    }
  };
}
