/** The models of plants and other roadside things, for each kind of ground. */

import { ball, box, drum, LAMP, merge, part, WINDOW } from "../../common/toon.js";
import * as THREE from "../../vendor/three/three.js";

const LINE = 0.06;
const BARK = "#8a5a3c";

function fir() {
  const tiers = [0, 1, 2].flatMap((tier) => {
    const [radius, y] = [2 - tier * 0.5, 2.2 + tier * 1.5];
    return [
      drum([0, radius, 2.6], "#2f8a68", { at: [0, y, 0], sides: 7, ink: LINE }),
      part(new THREE.ConeGeometry(radius * 0.6, 1.45, 7, 1, true), "#f6faff", { at: [0, y + 0.64, 0] }),
    ];
  });
  return merge([drum([0.3, 0.35, 1.2], BARK, { at: [0, 0.6, 0], sides: 4 }), ...tiers]);
}

/** @param {string} leaves */
function tree(leaves) {
  return merge([
    drum([0.22, 0.4, 2.8], BARK, { at: [0, 1.4, 0], sides: 5, ink: 0.05 }),
    ball([1.9, 1.7, 1.9], leaves, { at: [0, 4, 0], ink: LINE }),
    ball(1.2, leaves, { at: [1.25, 3.1, 0.5], sides: 6, ink: LINE }),
    ball(1.1, leaves, { at: [-1.2, 3.2, -0.4], sides: 6, ink: LINE }),
  ]);
}

function bush() {
  const blossoms = [0, 1, 2, 3, 4].map((number) =>
    part(new THREE.OctahedronGeometry(0.15), number % 2 ? "#ffd84a" : "#ff8fb0", {
      at: [Math.sin(number * 1.3) * 0.78, 1 - (number % 2) * 0.12, Math.cos(number * 1.3) * 0.78],
    }),
  );
  return merge([ball([1.05, 0.9, 1.05], "#3f9d52", { at: [0, 0.45, 0], sides: 7, ink: 0.05 }), ...blossoms]);
}

function cactus() {
  const green = "#4fa868";
  /** @type {(radius: number, length: number, at: import("../../common/toon.js").Triple, tilt?: number) => THREE.BufferGeometry} */
  const limb = (radius, length, at, tilt = 0) =>
    part(new THREE.CapsuleGeometry(radius, length, 2, 5), green, { at, turn: [0, 0, tilt], ink: 0.05 });
  return merge([
    limb(0.42, 3, [0, 1.6, 0]),
    limb(0.28, 1.3, [0.7, 2, 0], -0.55),
    limb(0.26, 1, [-0.62, 1.5, 0], 0.65),
  ]);
}

function palm() {
  const fronds = [0, 1, 2, 3, 4, 5].map((number) =>
    ball([1.5, 0.16, 0.5], "#3fa85c", { at: [1.25, -0.25, 0], turn: [0, 0, -0.4], sides: 4, ink: 0.05 })
      .rotateY(number * 1.05)
      .translate(0.5, 5.2, 0),
  );
  return merge([
    drum([0.18, 0.34, 5.3], "#b07c4a", { at: [0.25, 2.6, 0], turn: [0, 0, -0.1], sides: 5, ink: 0.05 }),
    ...fronds,
  ]);
}

/** @param {string} colour */
function mound(colour) {
  return part(new THREE.SphereGeometry(1, 10, 4, 0, 2 * Math.PI, 0, Math.PI / 2), colour, {
    scale: [4.6, 2.1, 3.4],
    at: [0, -0.1, 0],
  });
}

/** @param {string} colour */
function rock(colour) {
  return part(new THREE.DodecahedronGeometry(1), colour, {
    scale: [1.1, 0.8, 0.9],
    at: [0, 0.35, 0],
    ink: 0.05,
  });
}

function snowman() {
  return merge([
    ball(0.75, "#ffffff", { at: [0, 0.6, 0], ink: 0.04 }),
    ball(0.5, "#ffffff", { at: [0, 1.65, 0], ink: 0.04 }),
    drum([0.42, 0.5, 0.18], "#e8483f", { at: [0, 1.3, 0] }),
    drum([0.3, 0.34, 0.5], "#2b2b45", { at: [0, 2.3, 0] }),
    drum([0, 0.1, 0.5], "#ff8a3c", { at: [0, 1.65, 0.7], turn: [Math.PI / 2, 0, 0], sides: 4 }),
  ]);
}

/**
 * The tall, the other tall and the low growth of a surface, and its hillock.
 * @param {string} surface
 */
export function growth(surface) {
  switch (surface) {
    case "schnee":
      return {
        tall: fir(),
        other: fir().scale(0.8, 0.62, 0.8),
        low: rock("#9aa8c8"),
        hillock: mound("#f3f8ff"),
      };
    case "sand":
      return { tall: palm(), other: cactus(), low: rock("#c97f52"), hillock: mound("#efbf6e") };
    default:
      return {
        tall: tree("#4cb050"),
        other: tree(surface === "gras" ? "#9ccb45" : "#f79ac0"),
        low: bush(),
        hillock: mound("#62b04e"),
      };
  }
}

/**
 * What marks the edge of a road that has no painted lines.
 * @param {string} surface
 */
export function marker(surface) {
  if (surface === "schnee") {
    const bands = [1.3, 1.8].map((y) => box([0.14, 0.16, 0.14], "#ffffff", { at: [0, y, 0], glow: LAMP }));
    return merge([box([0.12, 2.2, 0.12], "#f0342b", { at: [0, 1.1, 0], glow: LAMP, ink: 0.02 }), ...bands]);
  }
  if (surface === "sand") {
    return merge([
      box([0.26, 1.1, 0.26], "#fffaf0", { at: [0, 0.55, 0], ink: 0.03 }),
      box([0.28, 0.18, 0.28], "#ff8a3c", { at: [0, 0.85, 0], glow: LAMP }),
    ]);
  }
  return box([0.24, 1.25, 0.24], "#a8743f", { at: [0, 0.6, 0], turn: [0.04, 0, 0.05], ink: 0.035 });
}

/**
 * Two rails along z.
 * @param {number} length
 */
export function rails(length) {
  return merge([0.45, 0.95].map((y) => box([0.07, 0.15, length], "#c4925a", { at: [0, y, 0], ink: 0.025 })));
}

export function lantern() {
  const iron = "#2c3560";
  return merge([
    drum([0.06, 0.13, 3.3], iron, { at: [0, 1.65, 0], sides: 4 }),
    drum([0.34, 0.2, 0.55], "#fff0c4", { at: [0, 3.55, 0], sides: 4, glow: WINDOW, ink: 0.035 }),
    drum([0, 0.48, 0.32], iron, { at: [0, 3.98, 0], sides: 4 }),
  ]);
}

/**
 * A low wall along x, one cell long, at the town's edge and around its parks.
 * @param {string} surface
 */
export function hedge(surface) {
  return box([7.7, 0.8, 0.6], { sand: "#e9c08a", schnee: "#8fa3cc" }[surface] ?? "#3f9d52", {
    at: [0, 0.4, 0],
    ink: 0.05,
  });
}

/**
 * The inside of a park, without its trees.
 * @param {string} surface
 * @param {string} lawn
 */
export function park(surface, lawn) {
  const fountain = [
    drum([1.6, 1.7, 0.6], "#e4ddd2", { at: [0, 0.4, 0], sides: 10, ink: 0.05 }),
    drum([1.35, 1.35, 0.1], "#5cc3f0", { at: [0, 0.68, 0], sides: 10 }),
    drum([0.75, 0.15, 0.9], "#e4ddd2", { at: [0, 1.2, 0], ink: 0.04 }),
    ball([0.3, 0.6, 0.3], "#b5e8ff", { at: [0, 1.95, 0], sides: 6, glow: LAMP }),
  ];
  const hedges = [0, 1, 2, 3].map((side) =>
    hedge(surface)
      .scale(0.98, 0.8, 1)
      .translate(0, 0, 3.5)
      .rotateY((side * Math.PI) / 2),
  );
  return merge([
    box([7.4, 0.2, 7.4], lawn, { at: [0, 0.1, 0] }),
    ...hedges,
    ...(surface === "schnee" ? [snowman().scale(1.3, 1.3, 1.3)] : fountain),
  ]);
}
