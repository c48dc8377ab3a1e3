/** Toon houses and the petrol station. Each fills one cell and faces +z. */
import { seeded } from "../../common/random.js";
import { ball, box, drum, INK, LAMP, merge, panel, part, WINDOW } from "../../common/toon.js";
import * as THREE from "../../vendor/three/three.js";

/** @typedef {THREE.BufferGeometry} Geometry */

export const HOUSE_KINDS = 8;
const SIDE = 7.5;
const FRONT = SIDE / 2;
const STOREY = 2.7;
const LINE = 0.07;
const TRIM = "#fff6e6";
const GLASS = "#5d8fcb";
const ACCENTS = ["#e8483f", "#2a9d8f", "#3566c4", "#f08a24", "#8a4fc7"];

/** @type {Record<string, {walls: string[], roofs: string[], tops: string[]}>} */
const STYLES = {
  asphalt: {
    walls: ["#f28f79", "#ffd37a", "#7cc6c0", "#f6e3c5", "#a9a2e6", "#e9786d", "#8fbdf0", "#f7b2c4"],
    roofs: ["#c9503f", "#4a5a94", "#a8433f", "#3f7f86"],
    tops: ["gable", "flat", "steps", "hip", "flat", "eaves", "gable", "hip"],
  },
  sand: {
    walls: ["#fbe6c2", "#f0b27a", "#fff4e2", "#e8956b", "#f7d08a", "#f9dcc4", "#8fd0cf", "#f2c29b"],
    roofs: ["#2f9fb5", "#d8693f", "#3a78c9", "#e7b13c"],
    tops: ["dome", "flat", "dome", "flat", "steps", "hip", "flat", "dome"],
  },
  schnee: {
    walls: ["#d9493f", "#f4b942", "#3f8fb5", "#58a67c", "#e9795a", "#8b6bc2", "#b9764a", "#ee9fb0"],
    roofs: ["#51608f", "#6b4a44"],
    tops: ["gable", "eaves", "gable", "hip", "steps", "gable", "eaves", "gable"],
  },
  gras: {
    walls: ["#fff0d4", "#f9d489", "#f5b9a0", "#fdf6ea", "#bfdca6", "#f7dfb2", "#b9d7ee", "#f3c6c6"],
    roofs: ["#d2593c", "#d9a648", "#a8503c", "#7a5a8c"],
    tops: ["gable", "hip", "eaves", "gable", "hip", "eaves", "steps", "gable"],
  },
};

/**
 * @param {number} x
 * @param {number} y
 * @param {boolean} isLit
 * @param {string} shutters a colour, or ""
 */
function pane(x, y, isLit, shutters) {
  return [
    ...(shutters ? [panel(2, 1.45, shutters, { at: [x, y, FRONT + 0.02] })] : []),
    panel(1.3, 1.65, TRIM, { at: [x, y, FRONT + 0.04] }),
    ...[-0.27, 0.27].map((side) =>
      panel(0.46, 1.33, GLASS, { at: [x + side, y, FRONT + 0.06], glow: isLit ? WINDOW : 0 }),
    ),
  ];
}

/**
 * @param {number} x
 * @param {string} colour
 */
function door(x, colour) {
  /** @type {(radius: number, paint: string, out: number) => Geometry[]} */
  const arch = (radius, paint, out) => [
    panel(radius * 2, 1.6, paint, { at: [x, 0.8, FRONT + out] }),
    part(new THREE.CircleGeometry(radius, 5, 0, Math.PI), paint, { at: [x, 1.6, FRONT + out] }),
  ];
  return [
    ...arch(0.82, TRIM, 0.1),
    ...arch(0.64, colour, 0.12),
    panel(0.42, 0.42, GLASS, { at: [x, 1.6, FRONT + 0.14], turn: [0, 0, Math.PI / 4], glow: WINDOW }),
    panel(0.13, 0.13, "#ffd84a", { at: [x + 0.42, 0.95, FRONT + 0.14] }),
  ];
}

/**
 * A striped awning with a scalloped hem, whose upper edge is at the origin.
 * @param {number} width
 * @param {number} reach
 * @param {string} colour
 */
export function awning(width, reach, colour) {
  const count = Math.round(width / 1.3) * 2 + 1;
  const [stripe, drop] = [width / count, 0.55];
  const stripes = Array.from({ length: count }, (_, number) => {
    const [x, paint] = [(number + 0.5) * stripe - width / 2, number % 2 ? TRIM : colour];
    return [
      panel(stripe, Math.hypot(reach, drop), paint, {
        at: [x, -drop / 2, reach / 2],
        turn: [-Math.atan2(reach, drop), 0, 0],
      }),
      part(new THREE.CircleGeometry(stripe / 2, 4, Math.PI, Math.PI), paint, { at: [x, -drop, reach] }),
    ];
  });
  return merge(stripes.flat());
}

/** @param {string} colour */
function shopFront(colour) {
  const wares = ACCENTS.map((paint, number) =>
    panel(0.4, 0.3 + (number % 3) * 0.15, paint, {
      at: [-2.4 + number * 0.68, 0.9 + (number % 3) * 0.075, FRONT + 0.14],
    }),
  );
  return [
    panel(4.1, 1.9, colour, { at: [-1.05, 1.45, FRONT + 0.1] }),
    panel(3.7, 1.5, GLASS, { at: [-1.05, 1.5, FRONT + 0.12], glow: WINDOW }),
    awning(4.5, 0.7, colour).translate(-1.05, 3, FRONT),
    ...wares,
    ...door(2.35, colour),
  ];
}

/**
 * Its ridge runs along z.
 * @param {number} rise
 * @param {string} wall
 * @param {string} tiles
 * @param {number} length
 */
function pitched(rise, wall, tiles, length) {
  const triangle = new THREE.Shape([
    new THREE.Vector2(-FRONT, 0),
    new THREE.Vector2(FRONT, 0),
    new THREE.Vector2(0, rise),
  ]);
  const slope = Math.atan2(rise, FRONT);
  const halves = [-1, 1].map((side) =>
    box([Math.hypot(rise, FRONT) + 0.45, 0.32, length], tiles, {
      at: [(side * FRONT) / 2, rise / 2 + 0.1, 0],
      turn: [0, 0, -side * slope],
      ink: LINE,
    }),
  );
  const lofts = [0, Math.PI].map((turn) =>
    merge([
      part(new THREE.ShapeGeometry(triangle), wall, { at: [0, 0, FRONT + LINE] }),
      part(new THREE.CircleGeometry(0.62, 8), TRIM, { at: [0, rise * 0.36, FRONT + 0.2] }),
      part(new THREE.CircleGeometry(0.44, 8), GLASS, { at: [0, rise * 0.36, FRONT + 0.22], glow: WINDOW }),
    ]).rotateY(turn),
  );
  return merge([...halves, ...lofts]);
}

/**
 * @param {string} top
 * @param {string} wall
 * @param {string} tiles
 * @returns {Geometry[]} standing on y = 0
 */
function roof(top, wall, tiles) {
  const chimney = box([0.8, 2.4, 0.8], "#b9604c", { at: [2, 1.9, -1.2], ink: LINE });
  const cornice = box([SIDE + 0.4, 0.45, SIDE + 0.4], TRIM, { at: [0, 0.1, 0], ink: LINE });
  const terrace = panel(SIDE - 0.4, SIDE - 0.4, tiles, { at: [0, 0.36, 0], turn: [-Math.PI / 2, 0, 0] });
  switch (top) {
    case "gable":
      return [pitched(3.3, wall, tiles, SIDE + 0.6), chimney];
    case "eaves":
      return [pitched(2.7, wall, tiles, SIDE + 0.4).rotateY(Math.PI / 2), chimney];
    case "steps":
      return [
        pitched(2.7, wall, tiles, SIDE - 0.2),
        ...[0, 1, 2].map((step) =>
          box([SIDE - step * 2.5, 1.25, 0.4], wall, { at: [0, 0.6 + step * 1.25, FRONT - 0.15], ink: LINE }),
        ),
      ];
    case "hip": {
      const pyramid = new THREE.CylinderGeometry(2.2, 5.6, 2.5, 4).rotateY(Math.PI / 4).toNonIndexed();
      pyramid.computeVertexNormals();
      return [cornice, part(pyramid, tiles, { at: [0, 1.55, 0], ink: LINE }), chimney];
    }
    case "dome":
      return [
        cornice,
        ball(2.5, tiles, { at: [0, 0.7, 0], sides: 10, ink: LINE }),
        drum([0, 0.25, 1.2], "#ffd84a", { at: [0, 3.6, 0], sides: 4 }),
      ];
    default:
      return [
        cornice,
        terrace,
        box([2.4, 1.5, 2.4], wall, { at: [-1.4, 1.05, -0.8], ink: LINE }),
        box([1.1, 0.8, 1.1], "#cfd6e6", { at: [1.8, 0.75, 1.2], ink: LINE }),
      ];
  }
}

/**
 * @param {string} surface
 * @param {number} kind below `HOUSE_KINDS`
 * @param {number} [storeys]
 */
export function house(surface, kind, storeys = 2 + Number(kind % 3 === 1)) {
  const dice = seeded(`house/${kind}`);
  const { walls, roofs, tops } = STYLES[surface];
  const [wall, accent] = [walls[kind], ACCENTS[(kind * 2 + 1) % ACCENTS.length]];
  const height = storeys * STOREY + 0.6;
  const faces = [0, 1, 2, 3].map((side) => {
    const parts = [
      panel(SIDE, 0.55, new THREE.Color(wall).multiplyScalar(0.55), { at: [0, 0.275, FRONT + 0.03] }),
    ];
    for (let storey = side ? 0 : 1; storey < storeys; storey++) {
      for (const x of side ? [-1.7, 1.7] : [-2.35, 0, 2.35]) {
        parts.push(...pane(x, 1.75 + storey * STOREY, dice() < 0.7, kind % 4 < 2 ? "" : accent));
      }
    }
    if (!side)
      parts.push(
        ...(kind % 2
          ? shopFront(accent)
          : [...door(0, accent), ...pane(-2.35, 1.6, true, ""), ...pane(2.35, 1.6, false, "")]),
      );
    parts.push(panel(SIDE, 0.16, TRIM, { at: [0, STOREY + 0.5, FRONT + 0.03] }));
    return merge(parts).rotateY((side * Math.PI) / 2);
  });
  return merge([
    box([SIDE, height, SIDE], wall, { at: [0, height / 2, 0], ink: LINE }),
    ...faces,
    merge(roof(tops[kind], wall, roofs[kind % roofs.length])).translate(0, height, 0),
  ]);
}

/** Wimpy's garage: pumps under a canopy, a workshop, and his magnifying glass on a mast. */
export function petrolStation() {
  const [red, yellow] = ["#e8483f", "#ffd84a"];
  const pumps = [-1.3, 1.3].flatMap((x) => [
    box([0.9, 1.5, 0.6], red, { at: [x, 0.95, 3.2], ink: 0.05 }),
    panel(0.6, 0.45, TRIM, { at: [x, 1.3, 3.52], glow: LAMP }),
    ball(0.27, yellow, { at: [x, 1.95, 3.2], glow: LAMP, ink: 0.04 }),
    part(new THREE.TorusGeometry(0.35, 0.05, 4, 8), INK, { at: [x + 0.5, 0.9, 3.2], scale: [0.6, 1.3, 1] }),
    box([0.28, 3.7, 0.28], TRIM, { at: [x * 2.5, 1.85, 3.3], ink: 0.05 }),
  ]);
  const slats = [0.5, 1, 1.5, 2].map((y) => panel(3.2, 0.06, "#3b7db8", { at: [-1.4, y, -0.16] }));
  const tyres = [0.2, 0.55, 0.9].map((y) =>
    drum([0.5, 0.5, 0.28], "#3a3a52", { at: [3.2, y, 0.9], ink: 0.03 }),
  );
  return merge([
    box([SIDE, 3.8, 3.5], TRIM, { at: [0, 1.9, -2], ink: LINE }),
    panel(3.6, 2.8, red, { at: [-1.4, 1.4, -0.22] }),
    panel(3.2, 2.6, "#7cc4ff", { at: [-1.4, 1.3, -0.19] }),
    panel(2.2, 1.4, GLASS, { at: [2.1, 1.8, -0.2], glow: WINDOW }),
    box([7.8, 0.7, 7.8], red, { at: [0, 4.05, 0], ink: LINE }),
    box([7.86, 0.18, 7.86], yellow, { at: [0, 4.05, 0], glow: LAMP }),
    box([7.4, 0.25, 1.1], "#cfd6e6", { at: [0, 0.1, 3.25], ink: 0.04 }),
    box([0.36, 1.7, 0.36], "#8a5a3c", { at: [-0.55, 5.1, 2.6], turn: [0, 0, -0.45], ink: 0.05 }),
    drum([1.25, 1.25, 0.3], yellow, {
      at: [0.3, 6.8, 2.6],
      turn: [Math.PI / 2, 0, 0],
      sides: 16,
      glow: LAMP,
      ink: LINE,
    }),
    drum([0.95, 0.95, 0.36], "#a8dcff", {
      at: [0.3, 6.8, 2.6],
      turn: [Math.PI / 2, 0, 0],
      sides: 16,
      glow: LAMP,
    }),
    ...pumps,
    ...slats,
    ...tyres,
  ]);
}
