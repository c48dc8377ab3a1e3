/** Models an animal's head and ears, with the origin in the head's middle. */
import * as THREE from "../../vendor/three/three.js";
import { HAIR, MANES } from "./hair.js";
import { ball, knots, loft, sweep } from "./shapes.js";
import { printed } from "./skin.js";
import { SNOUTS } from "./snouts.js";

/** @typedef {import("./animal.js").Kit} Kit */

const [WIDEST, DEPTH, RINGS] = [82, 66, 17];
/** @type {Record<string, number[]>} */
const EAR_ROOTS = {
  bat: [54, 34],
  fan: [56, 14],
  floppy: [58, 46],
  leaf: [52, 38],
  long: [27, 56],
  banana: [38, 52],
  side: [72, 0],
};

/** @param {Kit} kit */
export function modelHead(kit) {
  const { clay, look, skin } = kit;
  const [top, chin] = [
    skin.reach("head", [0, 0], Math.PI / 2) - 1,
    1 - skin.reach("head", [0, 0], -Math.PI / 2),
  ];
  const skull = loft(RINGS, 24, (ring, angle) => {
    const rise = -Math.cos((ring / (RINGS - 1)) * Math.PI);
    const y = chin + ((top - chin) * (rise + 1)) / 2;
    const girth = Math.max(1 - rise * rise, 0) ** 0.42;
    const width = girth && skin.reach("head", [0, y], 0) - 1;
    // What sticks out beyond a plain skull is a tuft of fur, and only at the very side.
    const plain = Math.min(width, WIDEST * girth);
    const side = Math.sin(angle);
    return [side * (plain + (width - plain) * side ** 10), y, Math.cos(angle) * DEPTH * girth];
  });
  const back = look.marks === "peak" ? look.dark : look.fur;
  clay.add(skull, ({ z }) => (z > 0 ? printed("head") : back));

  if (look.head === "frog" || look.head === "reptile") {
    const { x, y, size } = look.eyes;
    for (const side of [x, -x]) {
      const socket = ball([side, 2 - y, 20], [size + 9, size + 12, size + 10], 14);
      clay.add(socket, ({ z }) => (z > 20 ? printed("head") : look.fur));
    }
  }
  if (look.head === "owl")
    clay.both(() => clay.add(sweep(knots("46 40 6 24, 74 60 4 15, 90 94 0 0"), 6, 4), look.fur));
  if (look.ears) modelEars(kit);
  SNOUTS[look.snout]?.(kit);
  HAIR[look.hair]?.(kit);
  MANES[look.mane]?.(kit);
}

/** Each is a cupped cushion with the outline of the drawn ear. @param {Kit} kit */
function modelEars({ clay, look, skin }) {
  const middle = new THREE.Vector2();
  let covered = 0;
  for (let x = -60; x < 120; x += 4) {
    for (let y = -100; y < 100; y += 4) {
      if (!skin.covers("ear", x, y)) continue;
      middle.add({ x, y });
      covered++;
    }
  }
  middle.divideScalar(covered);
  const size = Math.sqrt(covered) * 2.2;
  const sides = size > 40 ? 20 : 14;
  // The corners of a pointed ear fall between evenly spread rays, so each ray takes the farthest point near it.
  /** @param {number} angle */
  function edge(angle) {
    const near = [0, -0.2, 0.2, -0.4, 0.4].map((off) => angle + (off * 2 * Math.PI) / sides);
    const rays = near.map((ray) => ({ ray, far: skin.reach("ear", middle.toArray(), ray) - 4.5 }));
    const isPeak =
      rays[0].far + 1 > Math.min(rays[3].far, rays[4].far) + Math.abs(rays[3].far - rays[4].far) / 2;
    return isPeak ? rays.reduce((best, next) => (next.far > best.far + 1 ? next : best)) : rays[0];
  }
  const section = knots("0 -.5, .7 -.34, 1 .08, .78 .2, 0 .02");
  const ear = loft(section.length, sides, (ring, angle) => {
    const [{ ray, far }, [share, z]] = [edge(angle), section[ring]];
    return [
      middle.x + Math.cos(ray) * far * share,
      middle.y + Math.sin(ray) * far * share,
      z * Math.min(size, 40),
    ];
  });
  const isDark = ["floppy", "rimmed"].includes(look.ears) || look.marks === "panda";
  /** @type {import("./clay.js").Paint} */
  const paint = ({ y }, along) => {
    if (along > 0.5 && look.ears !== "floppy") return printed("ear");
    return isDark || (look.ears === "tall" && y > 42) ? look.dark : look.fur;
  };
  const [x, y] = EAR_ROOTS[look.ears] ?? [50, 46];
  const place = new THREE.Matrix4().makeRotationY(look.ears === "floppy" ? 0.6 : 0.36).setPosition(x, y, 10);
  clay.both((side) =>
    clay.within(place, () => clay.joint(`ear${side}`, [0, 0, 0], () => clay.add(ear, paint))),
  );
}
