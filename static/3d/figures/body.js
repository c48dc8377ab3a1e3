/** Puts an animal together on its bones, in the portrait's units, with the feet at the origin. */
import * as THREE from "../../vendor/three/three.js";
import { modelHead } from "./head.js";
import { ball, knots, loft, rod, spike, sweep } from "./shapes.js";
import { printed, spot } from "./skin.js";
import { TAILS } from "./tails.js";

/** @typedef {import("./animal.js").Kit} Kit */

/** The height of the body's middle. The legs are a little longer than drawn, or no step would show. */
export const WAIST = 126;
const [RINGS, PLUMP] = [11, 0.84];
const SLEEVED = [
  "smock",
  "jacket",
  "jumper",
  "sailor",
  "uniform",
  "coat",
  "robe",
  "dungarees",
  "tracksuit",
  "gown",
];
const [IVORY, GOLD] = ["#fffaf0", "#ffc93c"];

/** @param {Kit} kit @returns {number} the height of its bottom, on which it sits */
export function modelAnimal(kit) {
  const { clay, look, skin } = kit;
  const top = skin.reach("body", [0, 0], Math.PI / 2) - 1;
  const bottom = 1 - skin.reach("body", [0, 0], -Math.PI / 2);
  const width = (/** @type {number} */ y) => Math.max(skin.reach("body", [0, y], 0) - 1, 0);
  const trunk = loft(RINGS, 18, (ring, angle) => {
    const y = bottom + ((top - bottom) * (1 - Math.cos((ring / (RINGS - 1)) * Math.PI))) / 2;
    const radius = ring % (RINGS - 1) && width(y);
    return [Math.sin(angle) * radius, y, Math.cos(angle) * radius * PLUMP];
  });
  // No back is drawn. The clothes' colours at the side go all the way round.
  /** @type {import("./clay.js").Coat} */
  const back = { print: ({ y }) => spot("body", Math.max(width(y) - 1, 0), y) };
  const hip = WAIST + bottom + 26;

  clay.joint("root", [0, WAIST, 0], () => {
    clay.both((side) => clay.joint(`leg${side}`, [26, hip, 0], () => modelLeg(kit, hip)));
    clay.joint("chest", [0, hip, 0], () => {
      clay.at([0, WAIST, 0], () => clay.add(trunk, ({ z }) => (z > 0 ? printed("body") : back)));
      clay.both((side) => clay.at([width(44) + 1, WAIST + 44, 0], () => modelArm(kit, side)));
      clay.at([0, hip + 6, 6 - width(bottom + 32) * PLUMP], () => {
        clay.joint("tail", [0, 0, 0]);
        TAILS[look.tail]?.(kit);
      });
      const neck = WAIST + (look.neck ? 112 : 72);
      if (look.neck) {
        const [radius, bow] = [look.neck / 2, look.build === "stilts" ? 14 : 2];
        const path = knots(
          `0 60 0 ${radius + 4}, 0 88 ${bow} ${radius}, 0 114 ${-bow / 2} ${radius}, 0 150 0 ${radius}`,
        );
        clay.add(sweep(path, 8, 5).translate(0, WAIST, 0), look.fur);
      }
      clay.joint("head", [0, neck, 0], () =>
        clay.at([0, neck + 63, 6], () => modelHead(kit), look.neck ? 0.88 : 1),
      );
    });
  });
  return WAIST + bottom;
}

/** It hangs straight down from the origin. @param {Kit} kit @param {string} side */
function modelArm(kit, side) {
  const { clay, look } = kit;
  const fur = look.coat || look.fur;
  const sleeve = !SLEEVED.includes(look.outfit) ? fur : look.outfit === "dungarees" ? look.trim : look.cloth;
  const radius = { round: 15, stilts: 10 }[look.build] ?? 13;
  clay.joint(`arm${side}`, [0, 0, 0], () => {
    clay.joint(`elbow${side}`, [0, -38, 0], () =>
      clay.at([0, -82, 0], () => {
        modelHand(kit, look.paws || fur);
        if (side === "L") PROPS[look.prop]?.(kit);
      }),
    );
    const arm = sweep(knots(`0 0 0 ${radius + 1}, 0 -70 0 ${radius - 1}`), 8, 4);
    clay.add(arm, sleeve, { bend: [`elbow${side}`, ({ y }) => THREE.MathUtils.smoothstep(-y, 16, 56)] });
  });
}

/** @param {Kit} kit @param {string} colour */
function modelHand({ clay, look }, colour) {
  if (look.hands === "flipper") return clay.add(ball([0, -2, 0], [10, 28, 16]), colour);
  if (look.hands === "wing") {
    for (const z of [-1, 0, 1])
      clay.add(sweep(knots(`0 12 0 7, 0 -8 ${z * 11} 9, 0 ${z * z * 6 - 32} ${z * 18} 0`), 5), colour);
    return;
  }
  clay.add(ball([0, 0, 0], [15, 17, 16]), colour);
  if (look.hands === "paw") clay.add(ball([-5, 4, 13], 7, 5), colour);
  if (look.hands === "claws")
    for (const z of [-8, 0, 8]) clay.add(spike([0, -10, z], [-5, -36, z * 1.3], 4.5, 4), IVORY);
}

/** Held across the hand, so that a bent arm holds them upright. @type {Record<string, (kit: Kit) => void>} */
const PROPS = {
  magnifier({ clay }) {
    clay.add(rod([0, 0, -18], [0, 0, 34], 5, 5), "#a3402a");
    clay.add(new THREE.TorusGeometry(26, 4.5, 4, 14).rotateX(Math.PI / 2).translate(0, 0, 60), GOLD);
    clay.add(ball([0, 0, 60], [25, 3, 25]), "#a8dcff", { inked: false });
  },
  gavel({ clay }) {
    clay.add(rod([0, 0, -18], [0, 0, 50], 4.5, 5), "#c98a4b");
    const head = sweep(knots("-22 0 58 14, 22 0 58 14"), 8, 5);
    clay.add(head, ({ x }) => (Math.abs(Math.abs(x) - 10) < 5 ? GOLD : "#a65f2e"));
  },
};

/** @param {Kit} kit @param {number} hip */
function modelLeg({ clay, look }, hip) {
  const fur = look.coat || look.fur;
  const paws = look.paws || fur;
  const trousers = look.outfit === "dungarees" ? look.cloth : fur;
  /** @param {string} colour @param {number} reach */
  const toes = (colour, reach) => {
    for (const x of [-1, 0, 1])
      clay.add(sweep(knots(`28 8 -2 8, ${30 + x * 17} 6 ${reach - x * x * 7} 7`), 5), colour);
  };
  if (look.build === "stilts") {
    clay.add(sweep(knots(`22 ${hip} 0 7, 26 52 -6 7, 28 8 0 5`), 6, 4), look.fur);
    toes(look.fur, 32);
  } else if (look.feet === "web") {
    clay.add(rod([26, hip, 0], [28, 10, 0], 9), look.accent);
    toes(look.accent, 40);
  } else if (look.feet === "fin") {
    clay.add(rod([26, hip, 0], [30, 18, 0], 17), fur);
    clay.add(ball([0, 10, 16], [24, 10, 40]).rotateY(0.5).translate(32, 0, 0), fur);
  } else if (look.feet === "stump") {
    clay.add(sweep(knots(`30 ${hip} 0 23, 33 14 2 24`), 9), fur);
    for (const x of [-1, 0, 1])
      clay.add(ball([33 + x * 13, 15, 23 - x * x * 4], 6, 5), IVORY, { inked: false });
  } else {
    clay.add(sweep(knots(`26 ${hip} 0 17, 28 18 0 14`), 8), trousers);
    const length = { hoof: 19, long: 40 }[look.feet] ?? 28;
    clay.add(
      ball([0, 13, length - 16], [21, 14, length + 2], 10)
        .rotateY(0.2)
        .translate(28, 0, 0),
      paws,
    );
  }
}
