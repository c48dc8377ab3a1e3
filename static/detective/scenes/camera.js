/** Positions and blends camera shots, with a field of view that suits a phone held either way. */
import * as THREE from "../../vendor/three/three.js";

/**
 * The camera looks at a point from a distance.
 * @typedef {object} Shot
 * @property {number} x
 * @property {number} y
 * @property {number} z
 * @property {number} yaw the heading in which it looks
 * @property {number} pitch downwards
 * @property {number} distance
 */

const { clamp, degToRad, lerp, radToDeg, smoothstep } = THREE.MathUtils;
const NARROW_SIDE = degToRad(42);

/**
 * @param {THREE.PerspectiveCamera} camera
 * @param {Shot} shot
 * @param {{widen?: number, within?: number}} [options] degrees more of view, and how far east or west it may go
 */
export function shoot(camera, { x, y, z, yaw, pitch, distance }, { widen = 0, within = Infinity } = {}) {
  camera.fov = clamp(radToDeg(2 * Math.atan(Math.tan(NARROW_SIDE / 2) / camera.aspect)), 48, 72) + widen;
  camera.updateProjectionMatrix();
  const back = Math.cos(pitch) * distance;
  camera.position.set(
    clamp(x - Math.sin(yaw) * back, -within, within),
    y + Math.sin(pitch) * distance,
    z - Math.cos(yaw) * back,
  );
  camera.lookAt(x, y, z);
}

/**
 * @param {Shot} from
 * @param {Shot} to
 * @param {number} share
 * @returns {Shot}
 */
export function between(from, to, share) {
  const shot = { ...from };
  for (const key of /** @type {(keyof Shot)[]} */ (Object.keys(shot)))
    shot[key] = lerp(from[key], to[key], share);
  return shot;
}

/**
 * From 0 to 1, gently, while `time` goes from one moment to the other.
 * @param {number} time
 * @param {number} from
 * @param {number} to
 */
export const during = (time, from, to) => smoothstep(time, from, to);

/**
 * The share of the way that something lazy covers in this frame.
 * @param {number} eagerness
 * @param {number} seconds
 */
export const catchUp = (eagerness, seconds) => 1 - Math.exp(-eagerness * seconds);
