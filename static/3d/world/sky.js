/** Sky, sun or moon, stars, clouds and far hills: one mesh that is painted back to front and travels with the camera. */
import { seeded } from "../../common/random.js";
import { merge, part } from "../../common/toon.js";
import * as THREE from "../../vendor/three/three.js";

const FAR = 100;

/**
 * A flat shape on the sky.
 * @param {THREE.BufferGeometry} shape
 * @param {THREE.ColorRepresentation} colour
 * @param {number} bearing
 * @param {number} height in hundredths of the distance
 * @param {number} [aside]
 */
function hung(shape, colour, bearing, height, aside = 0) {
  return part(shape, colour, { at: [aside, height, -FAR] }).rotateY(bearing);
}

/**
 * @param {import("./looks.js").Look} look
 * @param {number} height
 */
function toneAt(look, height) {
  return look.horizon.clone().lerp(look.zenith, THREE.MathUtils.clamp(height / 34, 0, 1) ** 0.7);
}

/** @param {import("./looks.js").Look} look */
function dome(look) {
  const geometry = part(new THREE.SphereGeometry(FAR, 12, 36), "#fff");
  const { position, color } = geometry.attributes;
  for (let vertex = 0; vertex < position.count; vertex++) {
    toneAt(look, position.getY(vertex)).toArray(color.array, vertex * 3);
  }
  return geometry;
}

/**
 * @param {import("./looks.js").Look} look
 * @param {number} bearing
 */
function sunOrMoon(look, bearing) {
  const height = 8 + look.sun.y * 9;
  const behind = toneAt(look, height);
  /** @type {(radius: number, strength: number, up?: number, aside?: number) => THREE.BufferGeometry} */
  const disc = (radius, strength, up = 0, aside = 0) => {
    const colour = behind.clone().lerp(look.disc, strength * (1 - look.overcast));
    return hung(new THREE.CircleGeometry(radius, 28), colour, bearing, height + up, aside);
  };
  const rays = Array.from({ length: look.isSunny ? 12 : 0 }, (_, ray) => {
    const wedge = new THREE.CircleGeometry(ray % 2 ? 11 : 14, 1, (ray * Math.PI) / 6, 0.2);
    return hung(wedge, behind.clone().lerp(look.disc, 0.6), bearing, height);
  });
  const craters = look.isNight
    ? [disc(0.9, 0.7, 1.2, -1), disc(0.6, 0.7, -1.3, 0.2), disc(0.5, 0.7, 0.5, 1.6)]
    : [];
  const halo = look.isNight ? 0.05 : 0.3;
  return [...rays, disc(6.4, halo), disc(4.9, halo * 2), disc(look.isSunny ? 4.2 : 3.5, 1), ...craters];
}

/**
 * @param {import("./looks.js").Look} look
 * @param {() => number} dice
 */
function clouds(look, dice) {
  const count = look.isSunny ? 0 : look.overcast ? 26 : 13;
  return Array.from({ length: count }, (_, number) => {
    const [bearing, height, size] = [
      ((number + dice() * 0.7) / count) * 2 * Math.PI,
      8 + dice() * 20,
      0.8 + dice(),
    ];
    return [-4.2, -1.6, 1.6, 4.4].map((aside, puff) => {
      const radius = [1.9, 3.3, 2.6, 1.6][puff] * size;
      return hung(new THREE.CircleGeometry(radius, 8, 0, Math.PI), look.cloud, bearing, height, aside * size);
    });
  }).flat();
}

/**
 * @param {import("./looks.js").Look} look
 * @param {string} surface
 * @param {number} range 0 is the farther one
 */
function hills(look, surface, range) {
  const geometry = part(new THREE.CylinderGeometry(FAR, FAR, 1, 144, 1, true), "#fff");
  const { position, color } = geometry.attributes;
  const tone = new THREE.Color(look.ground.hills).multiply(look.shade);
  const crest = look.horizon.clone().lerp(tone, (0.5 + range * 0.35) * (1 - look.overcast));
  for (let vertex = 0; vertex < position.count; vertex++) {
    const bearing = Math.atan2(position.getX(vertex), position.getZ(vertex)) + range * 2;
    const wave = Math.sin(bearing * 7) * 0.6 + Math.sin(bearing * 12 + 1) * 0.4;
    const shape = surface === "schnee" ? 1.7 - Math.abs(Math.asin(wave)) * 1.4 : 0.9 + wave * 0.5;
    const isTop = position.getY(vertex) > 0;
    position.setY(vertex, isTop ? Math.max(shape, 0.2) * (6 - range * 2.4) : -2);
    (isTop ? crest : look.horizon).toArray(color.array, vertex * 3);
  }
  return geometry;
}

/**
 * @param {import("./looks.js").Look} look
 * @param {string} surface
 */
export function makeSky(look, surface) {
  const dice = seeded("sky");
  const stars = Array.from({ length: look.isNight && !look.overcast ? 320 : 0 }, () =>
    hung(
      new THREE.CircleGeometry(0.12 + dice() ** 3 * 0.3, 4),
      "#fff6d5",
      dice() * 7,
      6 + dice() ** 1.5 * 70,
    ),
  );
  // Low and to the south, where the road leads: no camera here looks up.
  const lights = look.overcast < 0.7 ? sunOrMoon(look, Math.PI + look.sun.x * 0.16) : [];
  const parts = [
    dome(look),
    ...stars,
    ...lights,
    ...clouds(look, dice),
    hills(look, surface, 0),
    hills(look, surface, 1),
  ];
  const settings = {
    vertexColors: true,
    fog: false,
    depthTest: false,
    depthWrite: false,
    side: THREE.DoubleSide,
  };
  const mesh = new THREE.Mesh(merge(parts), new THREE.MeshBasicMaterial(settings));
  return Object.assign(mesh, { renderOrder: -10, frustumCulled: false });
}
