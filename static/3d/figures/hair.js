/** Models manes, horns and whatever else grows on a head. The names are those of the 2D portraits' parts. */
import * as THREE from "../../vendor/three/three.js";
import { ball, knots, spike, sweep } from "./shapes.js";

/** @typedef {import("./animal.js").Kit} Kit */

const [WOOL, GOLD, LEATHER] = ["#fffaf0", "#ffc93c", "#b5702f"];

/** @param {Kit} kit @param {string} colour @param {string[]} strands */
function locks({ clay }, colour, ...strands) {
  for (const strand of strands) clay.add(sweep(knots(strand), 5, 3), colour);
}

/** @param {Kit} kit @param {string} colour @param {string} puffs x, y, z and radius of each */
function cloud({ clay }, colour, puffs) {
  for (const [x, y, z, radius] of knots(puffs)) clay.add(ball([x, y, z], radius, 7), colour);
}

/**
 * Rays from the back of a head or body, in rings around -z.
 * @param {string} rings how many rays, and their angle from -z
 */
export function rays(rings) {
  return knots(rings).flatMap(([count, polar], ring) =>
    Array.from({ length: count }, (_, index) => {
      const around = ((index + ring / 2) / count) * 2 * Math.PI;
      return new THREE.Vector3(Math.sin(around), Math.cos(around), 0)
        .multiplyScalar(Math.sin(polar))
        .setZ(-Math.cos(polar));
    }),
  );
}

/** @param {Kit} kit */
const forelock = (kit) =>
  locks(kit, kit.look.dark, "0 72 0 18, -8 72 34 16, -20 42 58 0", "8 70 4 15, 16 68 32 13, 18 42 54 0");

/** @type {Record<string, (kit: Kit) => void>} */
export const HAIR = {
  forelock,
  tuft: (kit) =>
    locks(
      kit,
      kit.look.fur,
      "0 60 14 12, 2 80 18 8, 14 94 20 0",
      "-10 60 12 10, -17 74 14 6, -14 88 16 0",
      "10 60 8 10, 18 72 8 6, 30 78 8 0",
    ),
  plume: (kit) =>
    locks(
      kit,
      kit.look.fur,
      "0 62 6 8, -2 92 2 12, -8 118 -12 0",
      "-8 62 4 8, -26 84 0 11, -48 96 -10 0",
      "8 62 4 8, 20 84 0 10, 30 104 -10 0",
    ),
  curls: (kit) => cloud(kit, WOOL, "0 78 16 24, -26 68 24 19, 26 68 24 19, 0 62 42 17, 0 66 -18 24"),
  comb: (kit) => cloud(kit, "#ef4444", "0 74 28 14, 0 86 6 18, 0 76 -20 15"),
  horn(kit) {
    forelock(kit);
    kit.clay.add(spike([0, 62, 30], [0, 132, 54], 13, 7), GOLD);
  },
  deerstalker({ clay, look }) {
    clay.within(new THREE.Matrix4().makeRotationZ(0.08).setPosition(0, 54, 4), () => {
      const crown = new THREE.SphereGeometry(1, 12, 4, 0, 2 * Math.PI, 0, Math.PI / 2).scale(50, 46, 52);
      clay.add(crown, ({ x, z }, along) => {
        const check = Math.floor((Math.atan2(x, z) / Math.PI) * 6) + Math.floor(along * 4);
        return check % 2 ? look.cloth : "#cf9145";
      });
      for (const way of [1, -1])
        clay.add(
          ball([0, 0, 0], [46, 6, 36])
            .rotateX(way * 0.16)
            .translate(0, 1, way * 38),
          LEATHER,
        );
      clay.both(() => clay.add(ball([10, 50, 0], [10, 6, 6], 5), LEATHER));
    });
  },
};

/** @param {Kit} kit @param {string} colour @param {number} far @param {number} size */
function ruff({ clay }, colour, far, size) {
  clay.add(ball([0, 2, -22], [far + 4, far, 58], 10), colour);
  for (const { x, y } of rays("11 1.57"))
    clay.add(ball([x * far, y * far, -14], [size, size, size * 1.2], 6), colour);
}

/** @type {Record<string, (kit: Kit) => void>} */
export const MANES = {
  spines({ clay, look }) {
    clay.add(ball([0, 8, -14], [82, 76, 62], 10), look.dark);
    for (const ray of rays("1 0, 6 .55, 10 1.05, 14 1.55").filter(({ y }) => y > -0.7)) {
      const at = (/** @type {number} */ far) => [ray.x * far, ray.y * far + 6, ray.z * far * 0.85 - 12];
      clay.add(spike(at(62), at(120), 22, 4), look.dark);
    }
  },
  lion: (kit) => ruff(kit, kit.look.dark, 78, 31),
  wool: (kit) => ruff(kit, WOOL, 68, 26),
  horse: (kit) =>
    cloud(kit, kit.look.dark, "0 68 -20 22, 0 46 -48 23, 0 14 -62 23, 0 -20 -62 21, 0 -50 -50 18"),
  gills: (kit) =>
    kit.clay.both(() =>
      locks(
        kit,
        kit.look.dark,
        "56 32 0 7, 82 44 -4 10, 96 70 -8 3",
        "68 6 0 7, 94 12 -4 10, 112 30 -8 3",
        "68 -20 0 7, 92 -24 -4 9, 110 -14 -8 3",
      ),
    ),
  fin: ({ clay, look }) =>
    clay.add(sweep(knots("0 52 0 34, 0 88 -12 20, 0 114 -40 0"), 8, 4).scale(0.35, 1, 1), look.dark),
  horns: (kit) => kit.clay.both(() => locks(kit, "#f7e3b0", "30 50 8 13, 50 74 10 10, 44 106 14 0")),
  antlers: (kit) =>
    kit.clay.both(() =>
      locks(
        kit,
        "#e8c894",
        "24 58 0 7, 42 90 -4 6, 70 102 -6 6, 84 122 -6 4",
        "38 84 -2 5, 30 102 6 5, 32 120 10 4",
        "58 98 -4 5, 57 110 -8 5, 56 124 -12 4",
      ),
    ),
  feelers: (kit) =>
    kit.clay.both(() => {
      locks(kit, kit.look.dark, "20 58 8 4, 26 86 12 3, 40 100 18 3");
      cloud(kit, kit.look.dark, "42 102 18 10");
    }),
};
