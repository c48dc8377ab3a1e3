/** Dust, smoke and sparks from a fixed store, in one draw call. */
import { Crowd } from "../../common/crowd.js";
import { seeded } from "../../common/random.js";
import * as THREE from "../../vendor/three/three.js";

/**
 * @typedef {object} Spray
 * @property {string[]} colours
 * @property {number} size the largest radius
 * @property {number} speed
 * @property {number} seconds
 * @property {number} [count]
 * @property {number} [lift] upward speed at the start
 * @property {number} [gravity]
 * @property {number} [carried] speed along z at the start, for what comes off a car
 * @property {boolean} [isSharp] drawn out along its way, as a spark is
 *
 * @typedef {ReturnType<typeof makeParticles>} Particles
 */

const STORE = 220;
const FORWARD = new THREE.Vector3(0, 0, 1);

/** @param {THREE.Object3D} parent */
export function makeParticles(parent) {
  const shape = new THREE.SphereGeometry(1, 10, 6);
  const { array: normals, count } = shape.attributes.normal;
  // Darker underneath, so that a puff has a body in any light.
  const tones = Float32Array.from({ length: count * 3 }, (_, index) =>
    normals[index - (index % 3) + 1] < -0.1 ? 0.74 : 1,
  );
  shape.setAttribute("color", new THREE.BufferAttribute(tones, 3));
  const crowd = new Crowd(shape, new THREE.MeshBasicMaterial({ vertexColors: true }), STORE);
  const [turn, tint, way, random] = [
    new THREE.Quaternion(),
    new THREE.Color(),
    new THREE.Vector3(),
    seeded(1),
  ];
  parent.add(crowd);
  /** @type {{at: THREE.Vector3, velocity: THREE.Vector3, age: number, size: number, colour: string, spray: Spray}[]} */
  let alive = [];

  return {
    /**
     * @param {{x: number, y?: number, z: number}} from
     * @param {Spray} spray
     */
    emit({ x, y = 0.15, z }, spray) {
      for (let left = spray.count ?? 1; left > 0 && alive.length < STORE; left--) {
        const [angle, speed] = [random() * Math.PI * 2, spray.speed * (0.5 + random() / 2)];
        const rise = (spray.lift ?? 0) * (0.4 + random()) + (spray.isSharp ? (random() - 0.4) * speed : 0);
        alive.push({
          at: new THREE.Vector3(x, y, z),
          velocity: new THREE.Vector3(
            Math.sin(angle) * speed,
            rise,
            Math.cos(angle) * speed + (spray.carried ?? 0),
          ),
          age: 0,
          size: spray.size * (0.55 + random() * 0.45),
          colour: spray.colours[Math.floor(random() * spray.colours.length)],
          spray,
        });
      }
    },
    /** @param {number} seconds */
    update(seconds) {
      alive = alive.filter(({ age, spray }) => age + seconds < spray.seconds);
      crowd.empty();
      for (const particle of alive) {
        const { at, velocity, size, colour, spray } = particle;
        particle.age += seconds;
        velocity.multiplyScalar(Math.exp(-2.5 * seconds)).y -= (spray.gravity ?? 0) * seconds;
        at.addScaledVector(velocity, seconds);
        const share = particle.age / spray.seconds;
        const radius = size * Math.min(1, 0.5 + share * 4) * (1 - share ** 2);
        const length = spray.isSharp ? radius * (1 + Math.min(velocity.length(), 9) * 0.6) : radius;
        turn.setFromUnitVectors(FORWARD, spray.isSharp ? way.copy(velocity).normalize() : FORWARD);
        crowd.put(at.toArray(), { turn, scale: [radius, radius, length], tint: tint.set(colour) });
      }
    },
  };
}
