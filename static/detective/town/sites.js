/** Builds each of a case's places in the town: a fenced square before its picture, with its things and a signpost. */

import { crosses, distance } from "../../3d/world/grid.js";
import { strip } from "../../3d/world/ground.js";
import { awning } from "../../3d/world/houses.js";
import { weathered } from "../../3d/world/scenery.js";
import { ball, box, drum, INK, LAMP, merge, panel, part } from "../../common/toon.js";
import * as THREE from "../../vendor/three/three.js";
import { COLOURS, within } from "./layout.js";
import { picture } from "./pictures.js";

/**
 * @typedef {import("../../3d/world/grid.js").Point} Point
 * @typedef {Awaited<ReturnType<typeof import("./pictures.js").nameBoards>>} Boards
 */

export const PROP_SIZE = 1.55;
export const OBJECT_SIZE = 2.5;
/** Animals and things farther from the camera are not drawn. */
export const DETAIL_SIGHT = 46;
/** A peeking find, as a share of the thing that hides it. */
const PEEK_PERCENT = 66;
const CREAM = "#fff6e6";
const BACK = -3.7;

/**
 * @param {string} colour
 * @param {import("./layout.js").Site} site
 */
function square(colour, site) {
  const tint = new THREE.Color(colour).lerp(new THREE.Color(CREAM), 0.62);
  const tiles = Array.from({ length: 36 }, (_, tile) => {
    const [column, row] = [tile % 6, Math.floor(tile / 6)];
    return strip(1.28, 1.28, (column + row) % 2 ? tint : CREAM, {
      x: (column - 2.5) * 1.28,
      z: (row - 2.5) * 1.28,
      layer: -0.008,
    });
  });
  const fences = [-3.85, 3.85].flatMap((x) => [
    box([0.1, 0.14, 7.5], CREAM, { at: [x, 0.75, 0], ink: 0.03 }),
    ...[-1.9, 0, 1.9, 3.75].map((z) => box([0.2, 1, 0.2], colour, { at: [x, 0.5, z], ink: 0.03 })),
    ball(0.24, "#fff0b0", { at: [x, 1.22, 3.75], glow: LAMP, ink: 0.03, sides: 6 }),
  ]);
  const mat = strip(2.6, 1.3, colour, { z: 4.5, layer: -0.008 });
  return merge([...tiles, ...fences, mat])
    .rotateY(site.turn)
    .translate(site.x, 0, site.z);
}

/** @param {string} colour */
function booth(colour) {
  const posts = [-3.7, 3.7].flatMap((x) => [
    box([0.4, 5.2, 0.5], colour, { at: [x, 2.6, 0], ink: 0.06 }),
    drum([0.04, 0.04, 1.6], INK, { at: [x, 6, 0], sides: 4 }),
    drum([0, 0.4, 1], colour, {
      at: [x - Math.sign(x) * 0.5, 6.4, 0],
      turn: [0, 0, (Math.sign(x) * Math.PI) / 2],
      scale: [1, 1, 0.1],
      sides: 4,
      ink: 0.03,
    }),
  ]);
  const bulbs = Array.from({ length: 10 }, (_, bulb) =>
    part(new THREE.OctahedronGeometry(0.1), "#fff0b0", { at: [(bulb - 4.5) * 0.56, 6.25, 0.1], glow: LAMP }),
  );
  return merge([
    box([7.4, 5, 0.3], CREAM, { at: [0, 2.5, -0.1], ink: 0.06 }),
    box([5.5, 1.25, 0.2], CREAM, { at: [0, 5.55, 0], ink: 0.06 }),
    panel(7, 0.3, colour, { at: [0, 0.15, 0.1] }),
    awning(7.4, 0.8, colour).translate(0, 5, 0.1),
    ...posts,
    ...bulbs,
  ]);
}

/**
 * A flat picture that stands on the ground and faces the camera.
 * @param {string} url
 * @param {Point} at
 * @param {number} size
 */
function cutout(url, { x, z }, size) {
  const pixels = Math.round(124 * size);
  const sprite = new THREE.Sprite(
    new THREE.SpriteMaterial({ map: picture(url, pixels, pixels), alphaTest: 0.1 }),
  );
  sprite.center.set(0.5, 0.06);
  sprite.position.set(x, 0.1, z);
  sprite.scale.setScalar(size);
  return sprite;
}

/**
 * A find, half hidden by a thing.
 * @param {string} url
 * @param {Point} at where the thing stands
 * @param {[number, number]} edge a point on its outline, in percent from the top left
 */
function peek(url, at, [across, down]) {
  const sprite = cutout(url, at, (PROP_SIZE * PEEK_PERCENT) / 100);
  sprite.center.set(0.5 - (across - 50) / PEEK_PERCENT, 0.5 - (94 - down) / PEEK_PERCENT);
  // As far away as the thing, which is drawn over it.
  sprite.material.depthWrite = false;
  sprite.renderOrder = -1;
  return sprite;
}

/**
 * @param {import("../../3d/world/viewport.js").Viewport} viewport
 * @param {import("./layout.js").Site} site
 * @param {import("./chapter.js").Place} spec
 * @param {number} place
 * @param {Boards} boards
 * @param {string} [storyObject] its picture, at the crime scene
 */
export function buildSite(viewport, site, spec, place, boards, storyObject) {
  const colour = COLOURS[place % COLOURS.length];
  // Swept clean and lit, whatever the weather and the hour.
  const material = weathered(viewport.look, 0);
  material.emissive.set("#ffc070").multiplyScalar(0.13 * viewport.look.lamps);
  const painting = new THREE.MeshBasicMaterial({ map: picture(spec.picture, 768, 480, colour) });
  const wall = new THREE.Group().add(
    new THREE.Mesh(booth(colour), material),
    new THREE.Mesh(new THREE.PlaneGeometry(7, 4.375).translate(0, 2.45, 0.08), painting),
    new THREE.Mesh(boards.board(place, 5.3).translate(0, 5.55, 0.13), boards.material),
  );
  const back = within(site, 0, BACK);
  wall.position.set(back.x, 0, back.z);
  wall.rotation.y = site.turn;
  const props = site.targets
    .filter((target) => target.kind === "prop")
    .map((target) => cutout(spec.props[target.number].url, target, PROP_SIZE));
  /** @type {THREE.Sprite[]} */
  const peeks = [];
  const things = new THREE.Group();
  for (const prop of props) things.add(prop);
  if (storyObject) things.add(cutout(storyObject, site.exhibit, OBJECT_SIZE));
  viewport.scene.add(new THREE.Mesh(square(colour, site), material), wall, things);
  const panels = [-2.6, 0, 2.6].map((right) => within(site, right, BACK - 1.3));

  return {
    /**
     * @param {boolean[]} searched
     * @param {(string | false)[]} peeking
     */
    mark(searched, peeking) {
      for (const [number, prop] of props.entries()) {
        prop.material.color.set(searched[number] ? "#a9a6bd" : "#ffffff");
        const url = peeking[number];
        if (url && !peeks[number]) {
          peeks[number] = peek(url, prop.position, spec.props[number].edge);
          things.add(peeks[number]);
        }
        if (peeks[number]) peeks[number].visible = Boolean(url);
      }
    },
    /**
     * @param {number} seconds
     * @param {Point} player for whom the wall ducks, as houses do
     */
    update(seconds, player) {
      const eye = viewport.camera.position;
      const isBehind = distance(player, site) > distance(player, within(site, 0, 2 * BACK));
      const isCameraBehind = distance(eye, site) > distance(eye, within(site, 0, 2 * BACK));
      const hides = isBehind !== isCameraBehind && panels.some((at) => crosses(player, eye, at, 2.2));
      wall.scale.y = THREE.MathUtils.damp(
        wall.scale.y,
        hides ? 0.1 : 1,
        12,
        seconds && !viewport.isCalm ? seconds : 1,
      );
      things.visible = distance(eye, site) < DETAIL_SIGHT;
    },
  };
}
