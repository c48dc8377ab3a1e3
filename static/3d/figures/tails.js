/** Models tails, wings and shells, named as in the 2D portraits. The origin is the root of the tail. */
import * as THREE from "../../vendor/three/three.js";
import { rays } from "./hair.js";
import { ball, knots, spike, sweep } from "./shapes.js";

/** @typedef {import("./animal.js").Kit} Kit */

// Tails lean to one side, as in the portraits, so that they show from the front too.
const BRUSH = "0 0 6 11, -30 -4 -30 24, -68 20 -46 32, -90 62 -44 22, -88 104 -36 0";

/** @param {Kit} kit @param {string} path @param {import("./clay.js").Paint} paint */
function wagging({ clay }, path, paint, sides = 6, steps = 8) {
  clay.add(sweep(knots(path), sides, steps), paint, {
    bend: ["tail", (point) => Math.min(point.length() / 50, 1)],
  });
}

/** @param {Kit} kit @param {THREE.BufferGeometry} shape @param {string} colour */
const tip = ({ clay }, shape, colour) => clay.add(shape, colour, { bend: ["tail", () => 1] });

/** @param {Kit} kit */
function scaly(kit) {
  wagging(kit, "0 8 16 30, -8 -10 -36 24, -34 -22 -82 15, -74 -6 -108 0", kit.look.fur, 8, 6);
  for (const [x, y, z] of knots("-3 14 -22, -12 4 -48, -28 -8 -74, -48 -10 -94")) {
    tip(kit, spike([x, y - 4, z], [x, y + 24, z - 6], 10, 4), kit.look.dark);
  }
}

/** @param {Kit} kit */
function gauze({ clay }) {
  clay.both(() => {
    for (const [length, breadth, angle] of knots("60 30 .5, 44 22 -.35")) {
      clay.add(
        ball([length, 0, 0], [length, breadth, 4]).rotateZ(angle).rotateY(0.45).translate(14, 76, 0),
        "#cdeeff",
      );
    }
  });
}

/** @param {Kit} kit */
function batWings({ clay, look }) {
  clay.both(() => {
    for (const [x, y] of knots("134 62, 140 4, 104 -34, 60 -44")) {
      const finger = sweep(knots(`0 0 0 6, ${x * 0.55} ${y * 0.55 + 18} 0 27, ${x} ${y} 0 0`), 6, 4);
      clay.add(finger.scale(1, 1, 0.16).rotateY(0.45).translate(14, 84, 0), look.dark);
    }
  });
}

/** @type {Record<string, (kit: Kit) => void>} */
export const TAILS = {
  scaly,
  wings: batWings,
  dragon(kit) {
    batWings(kit);
    scaly(kit);
  },
  gauze,
  brush: (kit) => wagging(kit, BRUSH, (_, along) => (along > 0.68 ? kit.look.pale : kit.look.fur), 8),
  ringed: (kit) =>
    wagging(kit, BRUSH, (_, along) => (Math.floor(along * 9) % 2 ? kit.look.fur : kit.look.dark), 8),
  bushy: (kit) =>
    wagging(
      kit,
      "0 0 6 11, -30 -4 -30 18, -64 16 -46 23, -74 56 -42 25, -86 88 -48 26, -110 88 -58 15",
      (_, along) => (along > 0.68 ? kit.look.dark : kit.look.fur),
      8,
      10,
    ),
  curl: (kit) =>
    wagging(kit, "0 0 6 9, -28 -8 -34 9, -60 18 -48 9, -58 60 -44 9, -76 84 -50 9", (_, along) =>
      along > 0.8 ? kit.look.dark : kit.look.fur,
    ),
  thin: (kit) => wagging(kit, "0 0 6 7, -26 -20 -36 6, -64 -14 -56 5, -80 18 -60 4", kit.look.fur, 5),
  tassel(kit) {
    wagging(kit, "0 0 6 5, -24 -12 -28 4, -54 6 -44 4", kit.look.fur, 5, 4);
    tip(kit, sweep(knots("-52 4 -44 5, -60 20 -48 12, -62 44 -50 0"), 6, 3), kit.look.dark);
  },
  puff: (kit) => tip(kit, ball([0, 2, -14], 22), kit.look.pale),
  screw: (kit) =>
    wagging(kit, "0 0 4 4, 0 2 -18 4, 10 16 -24 4, -4 24 -22 4, -8 8 -30 4, 6 8 -44 3", kit.look.fur, 5, 10),
  swish: (kit) => wagging(kit, "0 10 6 8, -10 24 -28 15, -26 -6 -48 19, -40 -46 -56 0", kit.look.dark, 7, 6),
  paddle: (kit) => tip(kit, ball([0, 0, -52], [32, 8, 56]).rotateX(0.35).rotateY(0.4), kit.look.dark),
  feathers(kit) {
    for (const x of [-22, 0, 22])
      wagging(kit, `0 14 12 12, ${x * 0.7} 24 -26 13, ${x * 1.4} 52 -56 0`, kit.look.fur, 5, 3);
  },
  fluke(kit) {
    wagging(kit, "0 6 14 26, 0 -8 -30 18, 0 8 -62 8", kit.look.fur, 8, 4);
    for (const x of [-1, 1])
      tip(kit, sweep(knots(`0 6 -60 6, ${x * 22} 22 -70 13, ${x * 44} 44 -72 0`), 6, 3), kit.look.fur);
  },
  shell({ clay, look }) {
    clay.add(ball([0, 52, 18], [88, 88, 56], 12), look.dark);
    const plate = `#${new THREE.Color(look.dark).offsetHSL(0, 0, 0.08).getHexString()}`;
    for (const { x, y, z } of rays("1 0, 6 .75"))
      clay.add(ball([x * 72, 52 + y * 72, 18 + z * 46], [24, 24, 15], 6), plate);
  },
  spines({ clay, look }) {
    clay.add(ball([0, 50, 26], [72, 82, 50], 10), look.dark);
    for (const { x, y, z } of rays("1 0, 6 .6, 9 1.05, 12 1.5").filter(
      (ray) => ray.y > -0.8 && ray.y < 0.8,
    )) {
      clay.add(
        spike([x * 54, 50 + y * 60, 24 + z * 34], [x * 108, 42 + y * 100, 16 + z * 82], 20, 4),
        look.dark,
      );
    }
  },
};
