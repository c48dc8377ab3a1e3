/** The models of everything but Santa, each one geometry with its origin at its foot. */
import { ball, box, drum, LAMP, merge, panel, part } from "../../../common/toon.js";
import * as THREE from "../../../vendor/three/three.js";
import { COLOURS } from "./look.js";

const { snow, gold, coal, red, green, lamp } = COLOURS;
const QUARTER = Math.PI / 2;
const FESTIVE = ["#ff5a5a", "#ffe066", "#5dff9d", "#6cc6ff"];

/** @param {THREE.BufferGeometry[]} parts */
function faceted(parts) {
  const geometry = merge(parts);
  geometry.computeVertexNormals();
  return geometry;
}

export function chimney() {
  const shades = ["#d9503c", "#c23f35", "#e56a47"];
  const bricks = [0, 1, -1].flatMap((side) =>
    [0, 1, 2, 3, 4].flatMap((row) =>
      (row % 2 ? [-0.45, 0, 0.45] : [-0.29, 0.29]).map((x, column) =>
        panel(Math.abs(x) > 0.4 ? 0.26 : 0.52, 0.24, shades[(row + column * 2 + side + 1) % 3], {
          at: [x, row * 0.3 - 0.05, 0.61],
        }).rotateY(side * QUARTER),
      ),
    ),
  );
  return faceted([
    box([1.2, 1.8, 1.2], "#e9c3a6", { at: [0, 0.45, 0], ink: 0.05 }),
    ...bricks,
    box([1.44, 0.26, 1.44], "#9c2f30", { at: [0, 1.42, 0], ink: 0.045 }),
    drum([0.92, 1.08, 0.2], snow, { sides: 4, at: [0, 1.65, 0], turn: [0, QUARTER / 2, 0], ink: 0.03 }),
    box([0.72, 0.04, 0.72], coal, { at: [0, 1.75, 0] }),
    ...[-0.5, -0.2, 0.42].map((x, n) =>
      drum([0.08, 0, 0.3 + n * 0.07], "#d5f1ff", { sides: 4, at: [x, 1.4 - n * 0.03, 0.76], glow: LAMP }),
    ),
  ]);
}

export function aerial() {
  const steel = "#5d6b94";
  return faceted([
    drum([0.2, 0.32, 0.4], steel, { sides: 6, ink: 0.035 }),
    drum([0.05, 0.06, 2], steel, { sides: 5, at: [0, 1, 0], ink: 0.025 }),
    ...[1.3, 1, 0.7].map((width, n) =>
      box([width, 0.07, 0.07], "#aebbdc", { at: [0, 1.15 + n * 0.33, 0], turn: [0, 0, 0.1], ink: 0.03 }),
    ),
    ball(0.13, "#ff4d4d", { sides: 6, at: [0, 2.1, 0], glow: LAMP, ink: 0.025 }),
  ]);
}

/** Around its middle, so that it can roll. It has swallowed a snowman's hat and nose. */
export function snowball() {
  return faceted([
    part(new THREE.IcosahedronGeometry(0.6, 1), snow, { ink: 0.05 }),
    drum([0, 0.11, 0.45], "#ff8a2b", { sides: 5, at: [0, 0, 0.75], turn: [QUARTER, 0, 0], ink: 0.02 }),
    ...[-0.2, 0.2].map((x) => ball(0.08, coal, { sides: 5, at: [x, 0.22, 0.51] })),
    ...[-0.22, 0, 0.22].map((x) => ball(0.05, coal, { sides: 4, at: [x, Math.abs(x) * 0.3 - 0.28, 0.51] })),
    drum([0.36, 0.36, 0.05], coal, { at: [0, 0.56, 0] }),
    drum([0.24, 0.21, 0.3], green, { at: [0, 0.72, 0], ink: 0.025 }),
  ]);
}

export function heap() {
  return faceted(
    [0, 1, 2, 3, 4, 5, 6].map((n) =>
      ball([0.55, 0.25 + (n % 3) * 0.07, 0.5], snow, { sides: 6, at: [0.85, 0, 0], ink: 0.04 }).rotateY(
        n * 0.9,
      ),
    ),
  );
}

export function bottle() {
  return faceted([
    drum([0.2, 0.19, 0.52], "#2be060", { sides: 7, at: [0, -0.14, 0], ink: 0.035, glow: LAMP }),
    drum([0.07, 0.2, 0.2], "#6bff8f", { sides: 7, at: [0, 0.22, 0], ink: 0.03, glow: LAMP }),
    drum([0.07, 0.07, 0.22], "#2be060", { sides: 6, at: [0, 0.42, 0], ink: 0.03, glow: LAMP }),
    drum([0.09, 0.09, 0.12], gold, { sides: 6, at: [0, 0.57, 0], ink: 0.025, glow: LAMP }),
    drum([0.207, 0.203, 0.22], "#fff6d8", { sides: 7, at: [0, -0.14, 0], glow: LAMP }),
    drum([0.213, 0.211, 0.07], red, { sides: 7, at: [0, -0.14, 0], glow: LAMP }),
  ]);
}

export function cookies() {
  const cookie = merge([
    drum([0.24, 0.26, 0.1], "#eaa650", { ink: 0.025 }),
    ...[0, 1.3, 2.6, 3.9, 5.1].map((angle, n) =>
      box([0.07, 0.03, 0.07], "#4d2415", { at: [n ? 0.15 : 0.02, 0.055, 0] }).rotateY(angle),
    ),
  ]);
  return faceted([
    drum([0.64, 0.42, 0.1], red, { sides: 12, ink: 0.04 }),
    drum([0.54, 0.54, 0.02], "#fff", { sides: 12, at: [0, 0.055, 0] }),
    ...[0, 1, 2].map((n) =>
      cookie
        .clone()
        .rotateZ(-0.25)
        .translate(0.24, 0.16, 0)
        .rotateY(n * 2.09),
    ),
    cookie.translate(0, 0.3, 0),
  ]);
}

/** A tile that lies along +x, down the slope, and is tinted for its house. */
export function tile() {
  return faceted([
    part(new THREE.CylinderGeometry(0.33, 0.42, 0.78, 3, 1, true, 0, Math.PI), "#fff", {
      turn: [0, 0, QUARTER],
      scale: [0.35, 1, 1],
    }),
  ]);
}

/** Four metres of a house's side, facing +x, hung from the eaves: gutter, fairy lights, icicles and a window. */
export function eaves() {
  const window = [
    box([1.4, 1.7, 0.1], "#fff4e0", { at: [0, -2.2, -0.5], ink: 0.04 }),
    panel(1.16, 1.46, lamp, { at: [0, -2.2, -0.44], glow: LAMP }),
    box([0.09, 1.5, 0.04], "#7a3b2a", { at: [0, -2.2, -0.42] }),
    box([1.2, 0.09, 0.04], "#7a3b2a", { at: [0, -2, -0.42] }),
    box([1.7, 0.16, 0.4], snow, { at: [0, -3.05, -0.4] }),
    ...[-1, 1].map((x) => box([0.5, 1.6, 0.08], green, { at: [x, -2.2, -0.5] })),
  ];
  return faceted([
    box([4, 0.26, 0.24], "#3a2544", { at: [0, -0.1, 0.08] }),
    ...FESTIVE.map((colour, n) => ball(0.13, colour, { sides: 5, at: [n - 1.5, 0.1, 0.16], glow: LAMP })),
    ...[-1.7, -1.1, -0.2, 0.5, 0.9, 1.6].map((x, n) =>
      drum([0.09, 0, 0.4 + (n % 3) * 0.25], "#d5f1ff", {
        sides: 4,
        at: [x, -0.4 - (n % 3) * 0.12, 0.14],
        glow: LAMP,
      }),
    ),
    ...window,
  ]).rotateY(QUARTER);
}

export function fir() {
  return faceted([
    drum([0.25, 0.3, 1], "#6b3d2b", { sides: 5, at: [0, 0.4, 0] }),
    ...[0, 1, 2].flatMap((tier) => {
      const [radius, y] = [1.7 - tier * 0.42, 1.7 + tier * 1.05];
      return [
        drum([0, radius, 2], tier % 2 ? "#23a862" : "#178a54", { sides: 7, at: [0, y, 0], ink: 0.06 }),
        drum([0, radius * (tier === 2 ? 0.56 : 0.7), tier === 2 ? 1.06 : 1.34], snow, {
          sides: 7,
          at: [0, y + (tier === 2 ? 0.5 : 0.36), 0],
        }),
      ];
    }),
  ]);
}

export function christmasTree() {
  const baubles = Array.from({ length: 15 }, (_, n) => {
    const tier = n % 3;
    const at = /** @type {[number, number, number]} */ ([1.5 - tier * 0.38, 0.95 + tier * 1.05, 0]);
    return ball(0.19, FESTIVE[n % 4], { sides: 4, at, glow: LAMP }).rotateY(n * 1.26 + tier);
  });
  const star = part(new THREE.OctahedronGeometry(0.45), lamp, { at: [0, 5, 0], glow: LAMP, ink: 0.05 });
  return merge([fir(), ...baubles, star]);
}

/** @param {string} colour */
export function cottage(colour) {
  const gable = /** @type {[number, number, number]} */ ([-QUARTER, 0, 0]);
  return faceted([
    box([4, 2.6, 4.6], colour, { at: [0, 1.3, 0], ink: 0.07 }),
    drum([2.3, 2.3, 4.6], colour, { sides: 3, at: [0, 3.4, 0], turn: gable, scale: [1, 1, 0.7] }),
    ...[-1, 1].map((side) =>
      box([3.5, 0.36, 5.3], snow, { at: [side * 1.2, 3.75, 0], turn: [0, 0, -side * 0.86], ink: 0.07 }),
    ),
    box([0.7, 1.4, 0.7], "#c23f35", { at: [1.2, 4.5, 1], ink: 0.06 }),
    panel(0.9, 1.7, "#5b2f2a", { at: [-0.9, 0.85, 2.32] }),
    panel(1.1, 1, lamp, { at: [0.8, 1.5, 2.32], glow: LAMP }),
    panel(0.7, 0.7, lamp, { at: [0, 3.3, 2.32], glow: LAMP }),
    ...[-1, 1].flatMap((side) =>
      [-1.1, 1.1].map((x) => panel(1, 1, lamp, { at: [x, 1.3, 2.02], glow: LAMP }).rotateY(side * QUARTER)),
    ),
  ]);
}

/** A candy cane with a pennant. Two of them mark the farthest run. */
export function pennant() {
  return faceted([
    ...[0, 1, 2, 3, 4, 5].map((n) =>
      drum([0.09, 0.09, 0.45], n % 2 ? red : "#fff", { sides: 6, at: [0, 0.2 + n * 0.45, 0] }),
    ),
    drum([0, 0.45, 1.3], gold, {
      sides: 4,
      at: [-0.65, 2.3, 0],
      turn: [0, 0, QUARTER],
      scale: [1, 1, 0.15],
      ink: 0.03,
      glow: LAMP,
    }),
  ]);
}
