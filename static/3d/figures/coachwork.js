/** Builds a car of a given shape. All but the fugitive's are open, to show who drives. */
import * as THREE from "../../vendor/three/three.js";
import { BRAKE, CHROME, CREAM, LAMP, LEATHER, RUBBER, SHAPES, TINTED } from "./car_shapes.js";
import { ball, knots, loft, rod, slab } from "./shapes.js";

/** @typedef {import("./clay.js").Clay} Clay */
/** @typedef {import("./car_shapes.js").Job} Job */

const [FLOOR, BARE, GLOWING] = [0.26, { inked: false }, { inked: false, glows: true }];

/** @param {number[][]} sections @param {number} half @param {number} floor @param {number} square */
function hull(sections, half, floor, square) {
  const last = sections.length - 1;
  // The doubled ends keep the flat faces from bending the light on the sides.
  const rings = [[0, 0], [0, 0.9], ...sections.map((_, index) => [index, 1]), [last, 0.9], [last, 0]];
  const bulge = (/** @type {number} */ value) => Math.sign(value) * Math.abs(value) ** (2 / square);
  return loft(rings.length, 20, (ring, angle) => {
    const [[z, share, top], full] = [sections[rings[ring][0]], rings[ring][1]];
    const around = angle + Math.PI / 20;
    const y = (top + floor) / 2 + ((top - floor) / 2) * bulge(Math.sin(around)) * full;
    return [half * share * bulge(Math.cos(around)) * full, y, z + (full < 1 ? (ring < 2 ? -0.03 : 0.03) : 0)];
  });
}

/** @param {Job} job @param {string} name @param {number} z */
function modelWheel({ clay, half, tyre }, name, z) {
  const section = knots("-.14 0, -.14 .85, -.08 1, .08 1, .14 .85, .14 .62, .1 .56, .13 .24, .18 0");
  const wheel = loft(section.length, 15, (ring, angle) => {
    const [x, share] = section[ring];
    return [x, Math.cos(angle) * share * tyre, Math.sin(angle) * share * tyre];
  });
  /** @type {import("./clay.js").Paint} */
  const paint = (centre, along) => {
    const isGap =
      along > 0.75 &&
      along < 0.875 &&
      Math.floor((Math.atan2(centre.z, centre.y) / Math.PI) * 7.5 + 15) % 3 === 0;
    return along < 0.625 || isGap ? RUBBER : CHROME;
  };
  clay.at([half - 0.08, tyre, z], () => clay.joint(name, [0, 0, 0], () => clay.add(wheel, paint)));
}

/** @param {Clay} clay @param {import("./car.js").CarSpec} spec */
export function modelCar(clay, { shape, colour, closed }) {
  const plan = SHAPES[shape] ?? SHAPES.kleinwagen;
  const job = { ...plan, clay, colour, half: plan.width / 2 };
  const { half, belt, square } = job;
  const [nose, tail] = [knots(plan.nose), knots(plan.tail)];
  const [front, back] = [nose[0][0], tail[tail.length - 1][0]];
  const seat = { y: belt - 0.16 * plan.width + 0.06, z: Math.max(front - 0.72, back + 0.36) };

  clay.joint("axles", [0, 0, 0], () => {
    clay.both((side) => {
      modelWheel(job, `front${side}`, plan.axles[0]);
      modelWheel(job, `rear${side}`, plan.axles[1]);
    });
    clay.joint("body", [0, FLOOR, 0], () => {
      for (const sections of [nose, tail]) clay.add(hull(sections, half, FLOOR, square), colour);
      clay.add(
        slab([0, FLOOR + 0.08, (front + back) / 2], [half * 1.9, 0.18, front - back + 0.3], 0.07),
        RUBBER,
      );
      modelLights(job, tail[0]);
      modelCockpit(job, front, back, seat, closed);
      plan.extras(job);
    });
  });
  return { width: plan.width, seat, axles: plan.axles, tyre: plan.tyre };
}

/** @param {Job} job @param {number[]} stern the rearmost section */
function modelLights({ clay, half, lamps: [x, y, z, size] }, [, share, top]) {
  for (const end of [1.68, -1.68])
    clay.add(slab([0, FLOOR + 0.1, end], [half * 1.6, 0.13, 0.16], 0.065), CHROME);
  clay.add(slab([0, FLOOR + 0.27, -1.72], [0.36, 0.14, 0.04], 0.02), CREAM);
  clay.both(() => {
    clay.add(ball([x, y, z - 0.03], [size * 1.15, size * 1.15, size * 0.8], 10), CHROME);
    clay.add(ball([x, y, z + size * 0.25], [size * 0.9, size * 0.9, size * 0.6], 10), LAMP, GLOWING);
    clay.at([Math.max(half * share - 0.2, 0.45), Math.max(top - 0.14, 0.6), -1.68], () => {
      clay.add(slab([0, 0, 0.04], [0.33, 0.21, 0.18], 0.08), RUBBER, BARE);
      clay.add(slab([0, 0, -0.02], [0.25, 0.13, 0.12], 0.06), BRAKE, GLOWING);
    });
  });
}

/** @param {Job} job @param {number} front @param {number} back @param {{y: number, z: number}} seat @param {boolean} closed */
function modelCockpit({ clay, colour, half, belt, screen: [tall, rake] }, front, back, seat, closed) {
  const hinge = front + 0.02;
  const latch = Math.max(back - 0.04, hinge - 1.1);
  /** @param {number} from @param {number} to */
  const wall = (from, to) =>
    slab(
      [half - 0.09, (belt + FLOOR + 0.1) / 2, (from + to) / 2],
      [0.17, belt - FLOOR - 0.06, to - from],
      0.08,
    );
  clay.both((side) => {
    if (latch > back) clay.add(wall(back - 0.1, latch), colour);
    clay.joint(`door${side}`, [half - 0.06, belt, hinge], () => {
      clay.add(wall(latch, hinge), colour);
      clay.add(slab([half + 0.01, belt - 0.15, latch + 0.2], [0.05, 0.05, 0.18], 0.025), CHROME);
      clay.add(ball([half + 0.08, belt + 0.1, hinge - 0.14], [0.1, 0.07, 0.04], 6), colour);
    });
    const x = half * 0.43;
    clay.add(
      slab([x, (seat.y + FLOOR) / 2, seat.z], [half * 0.74, seat.y - FLOOR, 0.55], 0.08),
      closed ? TINTED : LEATHER,
    );
    if (!closed) clay.add(slab([x, seat.y + 0.2, seat.z - 0.3], [half * 0.74, 0.52, 0.14], 0.07), LEATHER);
  });
  if (closed) {
    const cabin = knots(
      `${back - 0.62} .6 .86, ${back - 0.1} .8 1.22, -.4 .86 1.34, .05 .86 1.32, ${front + 0.05} .84 1.1, ${front + 0.42} .74 .8`,
    );
    clay.add(hull(cabin, half, belt - 0.3, 3.6), ({ x, y, z }) =>
      y > 1.2 && z > back - 0.1 && z < 0.05 && Math.abs(x) < 0.68 ? colour : TINTED,
    );
    return;
  }
  // The windscreen is a frame alone: glass would need a draw call of its own, and dim the faces behind it.
  const [x, foot, head] = [half * 0.86, front + 0.1, front + 0.1 - rake];
  const top = belt + tall * 0.72;
  clay.add(rod([-x + 0.06, top, head], [x - 0.06, top, head], 0.035), CHROME);
  clay.both(() => clay.add(rod([x, belt - 0.05, foot], [x - 0.06, top, head], 0.035), CHROME));
  const wheel = new THREE.TorusGeometry(half * 0.2, 0.028, 5, 12).rotateX(0.45);
  clay.add(wheel.translate(half * 0.43, belt + 0.08, seat.z + 0.42), RUBBER);
}
