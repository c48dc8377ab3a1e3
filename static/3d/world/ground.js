/** Draws flat coloured shapes on the ground, such as road markings, in layers just below y = 0. */

import { merge, part } from "../../common/toon.js";
import * as THREE from "../../vendor/three/three.js";
import { weathered } from "./scenery.js";

/** @typedef {{x?: number, z?: number, layer: number, glow?: number}} Lying */

export const LAYERS = {
  land: -0.1,
  patch: -0.085,
  road: -0.07,
  rut: -0.055,
  mark: -0.04,
  kerb: -0.028,
  pavement: -0.016,
};
// The depth of a larger triangle is too coarse for shadows to lie on it.
const LONGEST_EDGE = 40;
export const LINE_PAINT = "#ffe98a";
/** @type {import("../../common/toon.js").Triple} */
const FLAT = [-Math.PI / 2, 0, 0];

/**
 * @param {number} width along x
 * @param {number} length along z
 * @param {THREE.ColorRepresentation} colour
 * @param {Lying} lying
 */
export function strip(width, length, colour, { x = 0, z = 0, layer, glow }) {
  const shape = new THREE.PlaneGeometry(
    width,
    length,
    Math.ceil(width / LONGEST_EDGE),
    Math.ceil(length / LONGEST_EDGE),
  );
  return part(shape, colour, { at: [x, layer, z], turn: FLAT, glow });
}

/**
 * @param {number} width
 * @param {number} length
 * @param {THREE.ColorRepresentation} colour
 * @param {Lying & {sides?: number}} lying
 */
export function blot(width, length, colour, { x = 0, z = 0, layer, sides = 10 }) {
  return part(new THREE.CircleGeometry(0.5, sides), colour, {
    at: [x, layer, z],
    turn: FLAT,
    scale: [width, length, 1],
  });
}

/**
 * A wheel track along z that swells and wanders, and is the same again after each `period`.
 * @param {number} x
 * @param {number} length
 * @param {number} period
 * @param {THREE.ColorRepresentation} colour
 */
export function rut(x, length, period, colour) {
  const shape = new THREE.PlaneGeometry(1, length, 1, Math.round((length / period) * 8));
  const { position } = shape.attributes;
  for (let corner = 0; corner < position.count; corner++) {
    const [side, phase] = [position.getX(corner), (position.getY(corner) / period) * 2 * Math.PI];
    const wander = Math.sin(phase) * Math.cos(x) * 0.16 + Math.sin(2 * phase) * side * 0.2;
    position.setX(corner, side * (0.6 + (1 + Math.cos(phase)) * 0.12 * Math.sin(x * 5)) + wander);
  }
  return part(shape, colour, { at: [x, LAYERS.rut, 0], turn: FLAT });
}

/**
 * A square with round corners.
 * @param {number} side
 * @param {number} radius
 * @param {THREE.ColorRepresentation} colour
 * @param {Lying} lying
 */
export function slab(side, radius, colour, { x = 0, z = 0, layer }) {
  const reach = side / 2 - radius;
  const points = [
    [1, 1],
    [-1, 1],
    [-1, -1],
    [1, -1],
  ].flatMap(([east, north], corner) =>
    [0, 1, 2, 3].map((step) => {
      const angle = ((corner + step / 3) * Math.PI) / 2;
      return new THREE.Vector2(
        east * reach + Math.cos(angle) * radius,
        north * reach + Math.sin(angle) * radius,
      );
    }),
  );
  return part(new THREE.ShapeGeometry(new THREE.Shape(points)), colour, { at: [x, layer, z], turn: FLAT });
}

/**
 * What the weather leaves on a road: puddles, or drifts of snow or sand.
 * @param {import("./looks.js").Look} look
 * @param {() => number} dice
 * @param {number} x
 * @param {number} z
 */
export function leavings({ cover: [colour, thickness] }, dice, x, z) {
  if (!thickness) return [];
  const [paint, size] = [thickness < 0.3 ? "#9db9e6" : colour, 1 + dice() * 1.2 + thickness];
  return [0, 1].map((half) =>
    blot(size * (1.3 - half * 0.4), size * 0.7, paint, {
      x: x + half * size * 0.5,
      z: z + half * size * 0.3,
      layer: LAYERS.mark - 0.007,
    }),
  );
}

/**
 * @param {import("./looks.js").Look} look
 * @param {THREE.BufferGeometry[]} parts
 */
export function groundMesh(look, parts) {
  // Thinner than on the roofs, so that the road can still be told from the land.
  const material = weathered(look, look.cover[1] ** 2 * 0.6);
  // Painted first and from the lowest layer up, so that layers never flicker through each other.
  material.depthFunc = THREE.AlwaysDepth;
  const layers = [...parts].sort((a, b) => a.attributes.position.getY(0) - b.attributes.position.getY(0));
  return Object.assign(new THREE.Mesh(merge(layers), material), { renderOrder: -5 });
}
