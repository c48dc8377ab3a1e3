/** The spell circle on the arena's ground, with the detective's paw in it. It also shows how far one has run. */
import * as THREE from "../../vendor/three/three.js";
import { decal, GROUND } from "../scenes/props.js";

const FULL = Math.PI * 2;

/**
 * @param {number} radius
 * @param {number} width
 */
function ring(radius, width, { sides = 64, from = 0, arc = FULL } = {}) {
  return new THREE.RingGeometry(radius - width, radius, sides, 1, from, arc);
}

/** @param {number[]} oval its middle, its two radii and its slant */
function pad([x, y, wide, tall, slant]) {
  return new THREE.CircleGeometry(1, 20).scale(wide, tall, 1).rotateZ(slant).translate(x, y, 0);
}

/**
 * @param {import("../../3d/world/viewport.js").Viewport} viewport
 * @param {import("./duel.js").Duel} duel before its first step
 */
export function paintSeal({ scene, look }, { hero, foe }) {
  const twelve = Array.from({ length: 12 }, (_, index) => (index / 12) * FULL);
  const shapes = [
    ring(3, 0.14),
    ring(7, 0.1),
    ring(8.2, 0.22),
    ...[0, 1].map((turn) => ring(6.8, 0.14, { sides: 4, from: (turn * FULL) / 8 })),
    ...twelve.map((angle) => new THREE.CircleGeometry(0.34, 4).translate(7.5, 0, 0).rotateZ(angle)),
    ...twelve.map((from) => ring(12.5, 0.16, { sides: 4, from, arc: FULL / 20 })),
    pad([0, -0.7, 1.15, 0.92, 0]),
    ...[-1, 1].flatMap((side) => [
      pad([side * 0.55, 1.05, 0.42, 0.6, -side * 0.15]),
      pad([side * 1.5, 0.35, 0.38, 0.54, -side * 0.55]),
    ]),
  ];
  const isPale = look.isSnowy || new THREE.Color(look.ground.road).g > 0.3;
  const seal = decal(THREE.mergeGeometries(shapes), isPale ? "#3b5fd0" : "#9fdcff", 0.3);
  const [x, z] = [(hero.x + foe.x) / 2, (hero.z + foe.z) / 2];
  seal.position.set(x, GROUND / 4, z);
  seal.rotation.y = foe.heading;
  seal.renderOrder = -1;
  scene.add(seal);
}
