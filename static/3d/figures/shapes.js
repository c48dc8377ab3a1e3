/** The few soft shapes that animals and cars are modelled from. */
import * as THREE from "../../vendor/three/three.js";

/** @typedef {[number, number, number]} Point */

/**
 * A closed surface of rings, each running anticlockwise when seen from the last one.
 * @param {number} rings @param {number} sides
 * @param {(ring: number, angle: number) => Point} at
 */
export function loft(rings, sides, at) {
  const [points, along, faces] = /** @type {number[][]} */ ([[], [], []]);
  for (let ring = 0; ring < rings; ring++) {
    for (let side = 0; side < sides; side++) {
      points.push(...at(ring, (side / sides) * 2 * Math.PI));
      along.push(0, ring / (rings - 1));
      if (ring === 0) continue;
      const [here, next] = [ring * sides + side, ring * sides + ((side + 1) % sides)];
      if (ring > 1) faces.push(here - sides, next - sides, next);
      if (ring < rings - 1) faces.push(here - sides, next, here);
    }
  }
  // The first and last ring are points. Sharing one vertex gives each a single normal, and the outline no gap.
  const last = (rings - 1) * sides;
  const geometry = new THREE.BufferGeometry();
  geometry.setIndex(faces.map((index) => (index < sides ? 0 : Math.min(index, last))));
  geometry.setAttribute("position", new THREE.Float32BufferAttribute(points, 3));
  geometry.setAttribute("uv", new THREE.Float32BufferAttribute(along, 2));
  geometry.computeVertexNormals();
  return geometry;
}

/** @param {Point} centre @param {number | Point} radii */
export function ball(centre, radii, sides = 8) {
  const [x, y, z] = typeof radii === "number" ? [radii, radii, radii] : radii;
  return new THREE.SphereGeometry(1, sides, Math.ceil(sides * 0.6)).scale(x, y, z).translate(...centre);
}

/**
 * A limb, horn or tail along a smooth curve. Ends with a radius are rounded.
 * @param {number[][]} knots x, y, z and radius
 */
export function sweep(knots, sides = 6, steps = knots.length - 1) {
  const path = new THREE.CatmullRomCurve3(knots.map(([x, y, z]) => new THREE.Vector3(x, y, z)));
  const girth = new THREE.SplineCurve(knots.map((knot, index) => new THREE.Vector2(index, knot[3])));
  const across = new THREE.Vector3(1, 0.01, 0.02);
  const rings = Array.from({ length: steps + 1 }, (_, step) => {
    const ahead = path.getTangent(step / steps);
    const u = across.projectOnPlane(ahead).normalize().clone();
    const radius = Math.max(girth.getPoint(step / steps).y, 0);
    return { centre: path.getPoint(step / steps), ahead, u, v: ahead.clone().cross(u), radius };
  });
  /** @param {(typeof rings)[0]} end @param {number} way */
  const tip = (end, way) => ({
    ...end,
    centre: end.centre.clone().addScaledVector(end.ahead, way * end.radius * 0.6),
    radius: 0,
  });
  if (rings[steps].radius > 0) rings.push(tip(rings[steps], 1));
  if (rings[0].radius > 0) rings.unshift(tip(rings[0], -1));
  return loft(rings.length, sides, (ring, angle) => {
    const { centre, u, v, radius } = rings[ring];
    const point = centre.clone().addScaledVector(u, radius * Math.cos(angle));
    return point.addScaledVector(v, radius * Math.sin(angle)).toArray();
  });
}

/** @param {number[]} root @param {number[]} tip @param {number} radius */
export function spike(root, tip, radius, sides = 5) {
  return sweep(
    [
      [...root, radius],
      [...tip, 0],
    ],
    sides,
  );
}

/** @param {number[]} from @param {number[]} to @param {number} radius */
export function rod(from, to, radius, sides = 6) {
  return sweep(
    [
      [...from, radius],
      [...to, radius],
    ],
    sides,
  );
}

/** A box with round edges. @param {Point} centre @param {Point} size @param {number} round */
export function slab(centre, size, round, sides = 8) {
  const radius = Math.min(round, ...size.map((length) => length / 2));
  // No vertex but the poles lies on a middle plane, so each belongs to one corner.
  const geometry = new THREE.SphereGeometry(radius, sides, sides / 2 + 1, Math.PI / sides);
  const { array } = geometry.attributes.position;
  for (let index = 0; index < array.length; index++) {
    const corner = Math.abs(array[index]) < 1e-6 ? 0 : Math.sign(array[index]);
    array[index] += corner * (size[index % 3] / 2 - radius) + centre[index % 3];
  }
  return geometry;
}

/**
 * Reads a table of knots, which is easier to shape by eye than nested arrays.
 * @param {string} text such as "0 0 0 5, 0 20 0 3"
 */
export function knots(text) {
  return text.split(",").map((knot) => knot.trim().split(/\s+/).map(Number));
}
