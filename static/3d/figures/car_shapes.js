/** What sets the five built-in cars apart. Each is 3.5 m long before its size applies. */
import * as THREE from "../../vendor/three/three.js";
import { ball, knots, rod, slab, sweep } from "./shapes.js";

/** @typedef {(typeof SHAPES)[string] & {clay: import("./clay.js").Clay, colour: string, half: number}} Job */

export const [CHROME, RUBBER, CREAM, LEATHER] = ["#dfe6f2", "#322c44", "#fff3da", "#8c4a35"];
export const [GLASS, TINTED, LAMP, BRAKE] = ["#bfe6ff", "#171a30", "#f5d873", "#e01f24"];
const BARE = { inked: false };

/**
 * `nose` and `tail` are sections from back to front: z, share of the width, height. The cockpit lies between them.
 * `square` is 2 for a round section and more for a boxy one.
 * @type {Record<string, {width: number, belt: number, square: number, tyre: number, axles: number[], nose: string, tail: string,
 *   screen: number[], lamps: number[], extras: (job: Job) => void}>}
 */
export const SHAPES = {
  kleinwagen: {
    width: 2.05,
    belt: 1.05,
    square: 3,
    tyre: 0.42,
    axles: [1.08, -1.08],
    tail: "-1.68 .5 .62, -1.55 .76 .88, -1.25 .93 1.1, -.72 1 1.16",
    nose: ".5 1 1.16, 1 .92 1.12, 1.45 .76 .94, 1.68 .5 .66",
    screen: [0.62, 0.16],
    lamps: [0.72, 0.84, 1.47, 0.19],
    extras(job) {
      wings(job, job.colour);
      for (const [y, z] of knots("1.2 -.88, 1.17 -1.06"))
        job.clay.add(rod([-0.72, y, z], [0.72, y, z], 0.13, 8), CREAM);
    },
  },
  limousine: {
    width: 1.5,
    belt: 0.74,
    square: 4.5,
    tyre: 0.29,
    axles: [1.2, -1.15],
    tail: "-1.7 .82 .6, -1.58 .95 .73, -1.3 1 .78, -.95 1 .8",
    nose: ".55 1 .8, 1.1 .96 .8, 1.58 .9 .76, 1.68 .84 .68",
    screen: [0.42, 0.14],
    lamps: [0.5, 0.6, 1.66, 0.11],
    extras(job) {
      const { clay, colour, half } = job;
      wings(job, colour);
      grille(job, [0.5, 0.42], 0.58);
      clay.add(ball([0, 0.86, 1.55], [0.03, 0.07, 0.05], 6), "#ffc93c");
      clay.add(slab([0, 0.68, -0.85], [half * 1.7, 0.42, 0.16], 0.08), LEATHER);
      clay.both(() =>
        clay.add(
          sweep(knots("0 .7 -.9 .04, 0 .78 -1.35 .12, 0 .98 -1.74 0"), 6, 4)
            .scale(0.6, 1, 1)
            .translate(half * 0.8, 0, 0),
          colour,
        ),
      );
    },
  },
  sportwagen: {
    width: 1.85,
    belt: 0.76,
    square: 3.6,
    tyre: 0.35,
    axles: [1.08, -1.1],
    tail: "-1.68 .85 .72, -1.55 .97 .86, -1.1 1 .9, -.72 1 .86",
    nose: ".42 1 .84, 1 .98 .76, 1.5 .88 .58, 1.72 .66 .44",
    screen: [0.42, 0.3],
    lamps: [0.55, 0.54, 1.52, 0.12],
    extras(job) {
      const { clay, colour, half } = job;
      wings(job, colour);
      clay.add(slab([0, 1.14, -1.55], [half * 1.95, 0.07, 0.36], 0.035), RUBBER);
      clay.both(() => {
        clay.add(rod([0.5, 0.8, -1.42], [0.5, 1.1, -1.55], 0.04), RUBBER);
        for (const sections of [job.nose, job.tail]) {
          const stripe = knots(sections).map(([z, , top]) => [0, top, z, 0.014]);
          clay.add(sweep(stripe, 4).scale(5, 1, 1).translate(0.11, 0, 0), RUBBER, BARE);
        }
        clay.add(rod([0.3, 0.33, -1.5], [0.3, 0.33, -1.74], 0.07), CHROME);
      });
    },
  },
  bus: {
    width: 1.75,
    belt: 1.08,
    square: 6,
    tyre: 0.34,
    axles: [1.14, -1.05],
    tail: "-1.68 .88 1.08, -1.58 1 1.14, -.9 1 1.14, -.05 1 1.14",
    nose: "1.1 1 1.16, 1.4 1 1.16, 1.6 .94 1.12, 1.7 .78 1",
    screen: [0.66, 0.08],
    lamps: [0.54, 0.74, 1.66, 0.15],
    extras(job) {
      const { clay, half } = job;
      clay.add(slab([0, 1.38, -0.92], [half * 1.9, 0.8, 1.5], 0.2, 12), CREAM);
      clay.add(slab([0, 1.42, -0.92], [half * 1.4, 0.36, 1.53], 0.06), GLASS, BARE);
      for (const z of [-1.34, -0.92, -0.5])
        clay.add(slab([0, 1.42, z], [half * 1.93, 0.36, 0.34], 0.05), GLASS, BARE);
      clay.add(slab([0.2, 1.86, -0.95], [0.7, 0.22, 0.9], 0.06), "#c9803f");
      clay.add(slab([-0.42, 1.84, -0.9], [0.4, 0.18, 0.6], 0.06), "#3b78dc");
      clay.add(ball([0, 0.84, 1.7], [0.16, 0.16, 0.04], 10), CHROME);
      clay.both(() =>
        clay.add(sweep(knots("0 .5 1.71 .035, .26 .98 1.7 .035, .72 1.06 1.58 .035"), 5, 5), CREAM, BARE),
      );
    },
  },
  pickup: {
    width: 1.8,
    belt: 1.1,
    square: 6,
    tyre: 0.44,
    axles: [1.15, -1.05],
    tail: "-1.68 .94 .7, -1.6 1 .74, -.9 1 .74, -.4 1 .74",
    nose: ".66 1 1.18, 1.1 .96 1.17, 1.56 .92 1.12, 1.68 .84 1",
    screen: [0.56, 0.1],
    lamps: [0.58, 0.88, 1.66, 0.14],
    extras(job) {
      const { clay, colour, half } = job;
      wings(job, RUBBER);
      grille(job, [0.7, 0.42], 0.8);
      for (const z of [-1.62, -0.46]) clay.add(slab([0, 0.9, z], [half * 1.96, 0.46, 0.12], 0.05), colour);
      clay.add(slab([0.28, 0.98, -1.12], [0.62, 0.56, 0.62], 0.04), "#d9a05b");
      clay.add(rod([-0.42, 0.8, -0.9], [-0.42, 1.14, -0.9], 0.24, 10), "#3b78dc");
      clay.add(
        sweep(
          knots(".78 1 -.5 .055, .72 1.66 -.56 .055, 0 1.74 -.56 .055, -.72 1.66 -.56 .055, -.78 1 -.5 .055"),
          6,
          12,
        ),
        CHROME,
      );
      clay.both(() => {
        clay.add(slab([half - 0.07, 0.9, -1.04], [0.13, 0.46, 1.26], 0.05), colour);
        clay.add(ball([0.3, 1.87, -0.56], [0.11, 0.11, 0.07]), LAMP);
      });
    },
  },
};

/** Mudguards over the wheels. @param {Job} job @param {string} colour */
function wings({ clay, half, tyre, axles }, colour) {
  const arch = [-0.1, 0.7, 1.57, 2.44, 3.24].map((angle, index) => [
    0,
    tyre + Math.sin(angle) * tyre * 1.14,
    Math.cos(angle) * tyre * 1.2,
    tyre * (index % 4 ? 0.25 : 0.15),
  ]);
  for (const z of axles)
    clay.both(() =>
      clay.add(
        sweep(arch, 8, 8)
          .scale(2.3, 1, 1)
          .translate(half - 0.14, 0, z),
        colour,
      ),
    );
}

/** @param {Job} job @param {number[]} size @param {number} y */
function grille({ clay }, [wide, tall], y) {
  clay.add(slab([0, y, 1.67], [wide, tall, 0.12], 0.05), CHROME);
  for (const x of [-0.3, -0.1, 0.1, 0.3]) {
    clay.add(new THREE.BoxGeometry(wide * 0.1, tall * 0.7, 0.02).translate(x * wide, y, 1.73), RUBBER, BARE);
  }
}
