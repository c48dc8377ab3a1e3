/** Models muzzles, beaks and trunks, named as in the 2D portraits. A muzzle gets its texture from the portrait's face. */
import { ball, knots, spike, sweep } from "./shapes.js";
import { printed } from "./skin.js";

/** @typedef {import("./animal.js").Kit} Kit */

const [INK, IVORY, PINK] = ["#2a1d3a", "#fffaf0", "#f59aa6"];
const BARE = { inked: false };

/** @param {Kit} kit @param {number} y @param {import("./shapes.js").Point} radii @param {number} z */
function muzzle({ clay }, y, radii, z, inked = false) {
  clay.add(ball([0, y, z], radii, 14), printed("head"), { inked });
}

/** @param {Kit} kit @param {number} y @param {number} z @param {number} size */
function nose({ clay }, y, z, size, colour = INK) {
  clay.add(ball([0, y, z], [13 * size, 9.5 * size, 9 * size]), colour, { inked: colour !== INK });
  clay.add(ball([-3 * size, y + 5 * size, z + 6 * size], [4 * size, 2 * size, 2 * size], 5), "#fff", BARE);
}

/** @param {Kit} kit @param {string} upper @param {string} lower @param {number} wide @param {number} darkFrom */
function beak({ clay, look }, upper, lower, wide, darkFrom = 1) {
  for (const half of [upper, lower]) {
    const shape = sweep(knots(half), 8, 5).scale(wide, 1, 1);
    clay.add(shape, (_, along) => (along > darkFrom ? look.dark : look.accent));
  }
}

/** @param {Kit} kit */
function whiskered(kit) {
  muzzle(kit, -38, [36, 28, 34], 42);
  nose(kit, -21, 69, 0.8, PINK);
}

/** @param {Kit} kit */
function blunt(kit) {
  muzzle(kit, -38, [37, 29, 38], 42);
  nose(kit, -21, 74, 1.3);
}

/** @param {Kit} kit */
const hippo = (kit) => muzzle(kit, -44, [66, 34, 50], 44, true);

/** @type {Record<string, (kit: Kit) => void>} */
export const SNOUTS = {
  muzzle: blunt,
  grin: blunt,
  feline: whiskered,
  rodent: whiskered,
  hippo,
  tiny(kit) {
    muzzle(kit, -41, [23, 19, 24], 44);
    nose(kit, -30, 65, 0.7, kit.look.accent);
  },
  button(kit) {
    muzzle(kit, -36, [29, 22, 34], 44);
    nose(kit, -23, 74, 1.1);
  },
  pointed(kit) {
    muzzle(kit, -38, [29, 22, 52], 38);
    nose(kit, -30, 88, 1.05);
  },
  koala: ({ clay }) => clay.add(ball([0, -18, 62], [18, 23, 16]), "#4a4058"),
  hoofed: (kit) => muzzle(kit, -48, [48, 31, 50], 42, true),
  llama: (kit) => muzzle(kit, -46, [37, 32, 44], 44, true),
  pig: ({ clay }) =>
    clay.add(sweep(knots("0 0 50 15, 0 0 78 16"), 12).scale(1.5, 1, 1).translate(0, -25, 0), printed("head")),
  rhino(kit) {
    hippo(kit);
    kit.clay.add(sweep(knots("0 -24 72 15, 0 2 88 9, 0 28 88 0"), 7, 4), IVORY);
  },
  trunk({ clay, look }) {
    const trunk = knots(
      "0 -8 44 23, 0 -24 76 19, -8 -58 90 16, -38 -74 102 14, -66 -56 110 12, -74 -30 112 14",
    );
    clay.add(sweep(trunk, 8, 10), (_, along) => (along > 0.92 ? look.accent : look.fur));
  },
  tusks(kit) {
    const { clay, look } = kit;
    clay.both(() => {
      clay.add(ball([27, -31, 58], [31, 21, 24], 10), look.pale);
      clay.add(sweep(knots("31 -42 62 10, 33 -80 72 8, 33 -116 72 0"), 6, 4), IVORY);
      for (const [x, y, z] of knots("20 -28 81, 33 -25 80, 31 -37 80, 43 -31 78"))
        clay.add(ball([x, y, z], 2.2, 4), INK, BARE);
    });
    nose(kit, -13, 72, 1.2);
  },
  jaws({ clay, look }) {
    clay.add(
      sweep(knots("0 -12 20 27, 0 -15 70 21, 0 -14 120 19, 0 -14 134 14"), 10).scale(2, 1, 1),
      look.fur,
    );
    clay.add(sweep(knots("0 -33 20 17, 0 -35 70 15, 0 -34 124 12"), 8).scale(2.9, 1, 1), "#6e1733", BARE);
    clay.add(sweep(knots("0 -46 10 20, 0 -50 70 15, 0 -48 122 12"), 8).scale(2.6, 1, 1), look.pale);
    clay.both(() => {
      clay.add(ball([16, 3, 122], 11, 6), look.fur);
      clay.add(ball([16, 7, 130], 4.5, 5), INK, BARE);
      for (const [x, z] of knots("40 58, 36 84, 33 110, 17 133")) {
        clay.add(spike([x, -26, z], [x + 1, -43, z + 1], 7, 4), "#fff", { ...BARE, glows: true });
      }
    });
  },
  beak: (kit) =>
    beak(kit, "0 -25 50 14, 0 -26 74 11, 0 -32 98 0", "0 -36 48 11, 0 -40 68 8, 0 -40 86 0", 1.7),
  hook: (kit) =>
    beak(kit, "0 -22 52 15, 0 -25 76 13, 0 -54 84 0", "0 -38 48 10, 0 -42 62 8, 0 -44 74 0", 1.2),
  duck: (kit) => beak(kit, "0 -24 48 13, 0 -30 78 9, 0 -27 104 8", "0 -38 46 10, 0 -43 72 7, 0 -42 94 6", 3),
  scoop: (kit) =>
    beak(
      kit,
      "0 -20 48 20, 0 -18 92 21, 0 -40 126 16, 0 -84 128 0",
      "0 -40 46 14, 0 -42 84 13, 0 -56 108 9, 0 -78 120 0",
      1,
      0.66,
    ),
  spear: (kit) =>
    beak(kit, "0 -22 48 17, 0 -27 96 12, 0 -38 156 0", "0 -38 46 12, 0 -41 90 8, 0 -42 142 0", 1.2),
};
