/** Builds a signpost at each crossing, whose arms point along the shortest ways to the nearest places. */

import {
  CELL,
  centre,
  isOpen,
  keyOf,
  kindOf,
  neighbours,
  PLAZA,
  reachable,
  ways,
} from "../../3d/world/grid.js";
import { bearing } from "../../3d/world/plane.js";
import { weathered } from "../../3d/world/scenery.js";
import { ball, box, drum, LAMP, merge } from "../../common/toon.js";
import * as THREE from "../../vendor/three/three.js";
import { COLOURS } from "./layout.js";

const ARMS = 3;
const ARM = 2.1;
const TOO_CLOSE = 6;
const MOST_POSTS = 24;
const CORNERS = [
  [1, 1],
  [-1, -1],
  [1, -1],
  [-1, 1],
];

/**
 * @param {import("./layout.js").Layout} layout
 * @returns {{x: number, z: number, arms: {place: number, heading: number}[]}[]}
 */
export function signposts({ streets, grid, sites }) {
  const fromDoors = sites.map((site) => ways(streets, site.door));
  const posts = reachable(streets).flatMap((cell) => {
    const exits = neighbours(cell).map((next) => isOpen(streets, next));
    const isStraight = exits[0] === exits[2] && exits[1] === exits[3] && exits[0] !== exits[1];
    const corner = CORNERS.find(([east, south]) => {
      const diagonal = { column: cell.column + east, row: cell.row + south };
      const beside = [
        { ...cell, column: diagonal.column },
        { ...cell, row: diagonal.row },
      ];
      return (
        !isOpen(grid, diagonal) && beside.every((next) => isOpen(grid, next) && kindOf(grid, next) !== PLAZA)
      );
    });
    if (isStraight || !corner) return [];
    const middle = centre(streets, cell);
    const arms = fromDoors
      .map((found, place) => ({ place, way: [sites[place].cell, ...(found.get(keyOf(cell)) ?? [])] }))
      .sort((a, b) => a.way.length - b.way.length)
      .slice(0, ARMS)
      .map(({ place, way }) => ({ place, heading: bearing(middle, centre(streets, way[way.length - 2])) }));
    return [{ x: middle.x + corner[0] * (CELL / 2 - 0.8), z: middle.z + corner[1] * (CELL / 2 - 0.8), arms }];
  });
  return posts.filter((_, number) => number % Math.ceil(posts.length / MOST_POSTS) === 0);
}

/**
 * @param {import("../../3d/world/viewport.js").Viewport} viewport
 * @param {import("./layout.js").Layout} layout
 * @param {import("./sites.js").Boards} boards
 */
export function buildSignposts(viewport, layout, boards) {
  /** @type {THREE.BufferGeometry[][]} */
  const [wood, names] = [[], []];
  for (const { x, z, arms } of signposts(layout)) {
    wood.push(
      box([0.14, 4, 0.14], "#fff6e6", { at: [x, 2, z], ink: 0.03 }),
      ball(0.17, "#ffd84a", { at: [x, 4.1, z], sides: 5 }),
    );
    arms.forEach(({ place, heading }, arm) => {
      /** @param {THREE.BufferGeometry} geometry */
      const mounted = (geometry) => geometry.rotateY(heading - Math.PI / 2).translate(x, 3.7 - arm * 0.52, z);
      const tip = drum([0, 0.3, 0.4], COLOURS[place % COLOURS.length], {
        at: [ARM + 0.28, 0, 0],
        turn: [0, 0, -Math.PI / 2],
        scale: [1, 1, 0.15],
        sides: 4,
        glow: LAMP,
        ink: 0.03,
      });
      wood.push(mounted(tip));
      for (const turn of [0, Math.PI])
        names.push(
          mounted(
            boards
              .board(place, ARM)
              .rotateY(turn)
              .translate(ARM / 2 + 0.08, 0, 0),
          ),
        );
    });
  }
  if (!wood.length) return;
  // An arm right before the camera would hide the detective.
  const threshold = new THREE.Plane();
  const materials = [weathered(viewport.look, 0), boards.material.clone()];
  for (const material of materials) material.clippingPlanes = [threshold];
  viewport.renderer.localClippingEnabled = true;
  viewport.followers.add(() =>
    threshold.setComponents(0, 0, -1, -TOO_CLOSE).applyMatrix4(viewport.camera.matrixWorld),
  );
  viewport.scene.add(new THREE.Mesh(merge(wood), materials[0]), new THREE.Mesh(merge(names), materials[1]));
}
