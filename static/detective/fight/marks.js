/** Draws the duel's missiles, and the warnings of them on the arena's ground. */

import { clearLine } from "../../3d/world/grid.js";
import { ahead } from "../../3d/world/plane.js";
import { ball, drum, merge } from "../../common/toon.js";
import * as THREE from "../../vendor/three/three.js";
import { decal, flock, GROUND } from "../scenes/props.js";
import { WAVE } from "./levels.js";

const RED = "#ff2a2a";
export const ORB_HEIGHT = 1.1;
const LANE = { width: 0.9, length: 15 };
const SPIKES = 72;

/**
 * @param {string} core
 * @param {string} rim
 */
function orb(core, rim) {
  // Turned inside out, the larger ball shows only as a rim.
  const halo = ball([-0.42, 0.42, 0.42], rim, { sides: 14, at: [0, ORB_HEIGHT, 0] });
  return merge([ball(0.28, core, { sides: 12, at: [0, ORB_HEIGHT, 0] }), halo]);
}

/** @param {THREE.Object3D} parent */
export function makeMarks(parent) {
  const growing = new THREE.Group().add(
    decal(new THREE.CircleGeometry(1, 48), RED, 0.5),
    decal(new THREE.RingGeometry(0.9, 1, 48), RED, 0.95),
  );
  const ring = new THREE.Group().add(
    decal(new THREE.CircleGeometry(1, 48), RED, 0.26),
    decal(new THREE.RingGeometry(1, 1.03, 48), "#fff1e6", 0.95),
    growing,
  );
  const arrow = new THREE.Shape()
    .moveTo(-0.5, 0)
    .lineTo(-0.5, -0.93)
    .lineTo(0, -1)
    .lineTo(0.5, -0.93)
    .lineTo(0.5, 0);
  const lanes = [0, 1, 2].map(() => decal(new THREE.ShapeGeometry(arrow), RED, 0.5));
  const halo = decal(new THREE.RingGeometry(0.62, 0.76, 32), "#7cc4ff", 0.9);
  parent.add(ring, halo, ...lanes);
  const spells = flock(parent, orb("#ffffff", "#39a9ff"), 8);
  const fireballs = flock(parent, orb("#ffe14a", "#ff2a2a"), 12);
  const spike = [
    drum([0, 0.36, 0.9], "#ffd84a", { sides: 5, at: [0, 0.5, 0], ink: 0.04 }),
    drum([0.5, 0.6, 0.3], "#ff4a2a", { sides: 5, at: [0, 0.15, 0] }),
  ];
  const spikes = flock(parent, merge(spike), SPIKES * 2);

  /**
   * @param {import("./duel.js").Duel} duel
   * @param {THREE.Vector3} heroAt
   */
  return ({ grid, hero, foe, rules, orbs, waves, ending }, heroAt) => {
    const { attack } = foe;
    const share = Math.min(1, 1 - foe.timer / rules.windUp);
    ring.visible = Boolean(attack);
    ring.position.set(foe.x, GROUND, foe.z);
    ring.scale.setScalar(attack?.reach ?? 1);
    growing.scale.setScalar(0.15 + share * 0.85);
    lanes.forEach((lane, index) => {
      const heading = attack?.aims[index];
      lane.visible = heading !== undefined;
      if (heading === undefined) return;
      let length = LANE.length * Math.min(1, 0.2 + share * 2);
      while (length > 1 && !clearLine(grid, foe, ahead(foe, heading, length))) length -= 0.5;
      lane.position.copy(ring.position);
      lane.rotation.y = heading;
      lane.scale.set(LANE.width, 1, length);
    });
    halo.visible = !ending;
    halo.position.copy(heroAt).setY(GROUND);
    halo.material.color.set(hero.hasCounter ? "#ffd84a" : "#7cc4ff");
    spells(
      orbs
        .filter((flying) => !flying.attack)
        .map(({ x, z }) => ({ x, z, size: hero.hasCounter ? 1.25 : 0.9 })),
    );
    fireballs(orbs.filter((flying) => flying.attack));
    spikes(
      waves.flatMap((wave) => {
        const size = Math.min(1, 0.5 + wave.radius / 5, 0.4 + (WAVE.range - wave.radius) / 2);
        return Array.from({ length: SPIKES }, (_, index) => ({
          ...ahead(wave, (index / SPIKES) * Math.PI * 2, wave.radius),
          size: size * (index % 2 ? 0.7 : 1),
        })).filter((place) => clearLine(grid, wave, place));
      }),
    );
  };
}
