/** Uploaded buildings among the scenery. Until one has loaded, and if it never does, a built-in house stands in. */

import { free } from "../../common/toon.js";
import * as THREE from "../../vendor/three/three.js";

/** One upload may have 220,000 triangles. Beyond this many in a frame, the farther ones are built-in houses. */
export const UPLOADED_TRIANGLES = matchMedia("(pointer: coarse)").matches ? 700_000 : 2_000_000;

/**
 * @param {import("./viewport.js").Viewport} viewport
 * @param {import("./scenery.js").Scenery} scenery
 * @param {any} spec from `cases.media.figures.specs.building`
 * @returns {Promise<import("./scenery.js").Model | null>} standing on the origin, at whatever size it has
 */
export async function uploaded(viewport, scenery, spec) {
  if (!spec?.url) return null;
  const { loadBuilding } = await import("../figures/building.js");
  const building = await loadBuilding(spec);
  if (!building) return null;
  const bounds = new THREE.Box3().setFromObject(building);
  const size = bounds.getSize(new THREE.Vector3());
  // A row of houses without width or height would never end.
  const isSliver = Math.min(size.x, size.y) <= size.length() / 50;
  if (viewport.signal.aborted || !scenery.root.parent || isSliver) {
    free(building);
    return null;
  }
  const middle = bounds.getCenter(new THREE.Vector3());
  const holder = new THREE.Group().add(building);
  holder.position.set(-middle.x, -bounds.min.y, -middle.z);
  return scenery.model(holder, scenery.shadows.square);
}
