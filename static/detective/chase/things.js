/** The obstacles and sparks on the road. One that is hit flies off. */

import { ball, box, drum, keepColour, merge, part } from "../../common/toon.js";
import * as THREE from "../../vendor/three/three.js";
import { flock } from "../scenes/props.js";

const ink = 0.04;
const [RED, WHITE, WOOD] = ["#f0402e", "#fff6ea", "#c98a45"];
const FLIGHT_SECONDS = 1;

function barrier() {
  const stripes = [0, 1, 2, 3, 4].map((index) =>
    box([0.4, 0.46, 0.2], index % 2 ? WHITE : RED, { at: [index * 0.4 - 0.8, 0.95, 0] }),
  );
  const legs = [-0.75, 0.75].flatMap((x) => [
    box([0.14, 1.2, 0.12], WHITE, { at: [x, 0.6, 0.1], ink }),
    box([0.34, 0.14, 0.7], "#4a4466", { at: [x, 0.07, 0.1], ink }),
    ball(0.17, "#ffc93c", { at: [x, 1.38, 0.05], ink }),
  ]);
  return [box([2, 0.46, 0.16], WHITE, { at: [0, 0.95, 0], ink }), ...stripes, ...legs];
}

function barrels() {
  return [-0.46, 0.46].flatMap((x) => [
    drum([0.44, 0.44, 1.2], x < 0 ? RED : "#ff8a3c", { sides: 10, at: [x, 0.6, x / 3], ink }),
    ...[0.35, 0.85].map((y) => drum([0.46, 0.46, 0.16], WHITE, { sides: 10, at: [x, y, x / 3] })),
  ]);
}

function crates() {
  return [
    [-0.46, 0.42],
    [0.46, 0.42],
    [0.05, 1.26],
  ].flatMap(([x, y]) => [
    box([0.84, 0.84, 0.84], WOOD, { at: [x, y, 0], ink }),
    ...[-1, 1].map((way) =>
      box([1, 0.13, 0.88], "#8c4a25", { at: [x, y, 0], turn: [0, 0, (way * Math.PI) / 4] }),
    ),
  ]);
}

function snowman() {
  return [
    ball(0.78, "#ffffff", { sides: 10, at: [0, 0.62, 0], ink }),
    ball(0.5, "#ffffff", { sides: 10, at: [0, 1.6, 0], ink }),
    drum([0.46, 0.54, 0.2], RED, { at: [0, 1.27, 0] }),
    drum([0.3, 0.38, 0.45], "#3b78dc", { at: [0, 2.2, 0], ink }),
    drum([0, 0.1, 0.5], "#ff8a3c", { sides: 5, at: [0, 1.58, -0.7], turn: [-Math.PI / 2, 0, 0] }),
    ...[
      [-0.17, 1.75, -0.43],
      [0.17, 1.75, -0.43],
      [0, 0.95, -0.7],
      [0, 0.65, -0.77],
    ].map(([x, y, z]) => ball(0.07, "#1b1533", { sides: 5, at: [x, y, z] })),
  ];
}

function bale() {
  /** @type {import("../../common/toon.js").Placing & {sides: number}} */
  const lying = { sides: 12, at: [0, 0.72, 0], turn: [0, 0, Math.PI / 2] };
  const bands = [-0.45, 0.45].map((x) => drum([0.74, 0.74, 0.14], RED, { ...lying, at: [x, 0.72, 0] }));
  return [drum([0.72, 0.72, 1.7], "#ffd45e", { ...lying, ink }), ...bands];
}

function bolt() {
  const corners = [
    [0.18, 0.62],
    [-0.4, -0.1],
    [-0.04, -0.1],
    [-0.18, -0.62],
    [0.4, 0.12],
    [0.04, 0.12],
  ];
  const shape = new THREE.Shape(corners.map(([x, y]) => new THREE.Vector2(x, y)));
  return merge([
    part(new THREE.ExtrudeGeometry(shape, { depth: 0.14, bevelEnabled: false }), "#ffe14a", {
      at: [0, 0, -0.07],
    }),
    ball([-0.68, 0.68, 0.68], "#1f7fe0", { sides: 14 }),
    ball([-0.77, 0.77, 0.77], "#d9f1ff", { sides: 14 }),
  ]);
}

/** @param {import("../../3d/world/viewport.js").Viewport} viewport */
export function makeThings({ scene, world, look: { sight } }) {
  const local = { schnee: snowman, gras: bale }[world.surface] ?? crates;
  // They shine a little by themselves, so that neither night nor haze hides them.
  const material = new THREE.MeshLambertMaterial({ vertexColors: true, fog: false });
  const range = THREE.MathUtils.clamp(sight[1] - 10, 55, 110);
  material.onBeforeCompile = (shader) => keepColour(shader, "0.55");
  const kinds = [barrier, barrels, local].map((parts) => flock(scene, merge(parts()), 12, material));
  const sparks = flock(scene, bolt(), 18, new THREE.MeshBasicMaterial({ vertexColors: true, fog: false }));
  /** @type {WeakMap<import("./race.js").Thing, number>} When each was hit. */
  const hitAt = new WeakMap();

  /**
   * @param {import("./race.js").Race} race
   * @param {{start: number, time: number, size: number}} frame `start` is the z at which the race began
   */
  return ({ things, car }, { start, time, size }) => {
    const places = things.flatMap((thing) => {
      const { kind, state, x, along, look } = thing;
      const z = start + along;
      // They grow out of the distance, and shrink before they would block the camera.
      const scale =
        size *
        THREE.MathUtils.clamp(Math.min((range - along + car.along) / 15, (along - car.along + 9) / 3), 0, 1);
      if (kind === "spark") {
        return state === "hit"
          ? []
          : [{ kind: -1, x, z, y: 1, size: scale * 0.95, turn: Math.PI + Math.sin(time * 4 + along) * 0.7 }];
      }
      const still = { kind: Math.floor(look * kinds.length), x, z, size: scale * 1.12 };
      if (state !== "hit") return [still];
      if (!hitAt.has(thing)) hitAt.set(thing, time);
      const flown = time - (hitAt.get(thing) ?? time);
      const flying = {
        x: x + (look < 0.5 ? -7 : 7) * flown,
        y: flown * (11 - 9 * flown),
        z: z + flown * 24,
        tumble: flown * 9,
      };
      return flown < FLIGHT_SECONDS ? [{ ...still, ...flying, size: size * (1 - flown ** 4) }] : [];
    });
    sparks(places.filter(({ kind }) => kind < 0));
    kinds.forEach((place, index) => {
      place(places.filter(({ kind }) => kind === index));
    });
  };
}
