/** Loads an uploaded building and scales it to one cell of a town. */
import * as THREE from "../../vendor/three/three.js";
import { loadModel } from "./uploads.js";

const CELL_METRES = 8;

/**
 * An uploaded building, centred on the origin, as large as fits one cell. Null means: draw a built-in house.
 * @param {{url: string} | null | undefined} spec From `cases.media.figures.specs.building`.
 */
export async function loadBuilding(spec) {
  const model = await loadModel(spec?.url);
  if (!model) return null;
  const { object, size } = model;
  object.scale.setScalar(CELL_METRES / Math.max(size.x, size.z, size.y / 4));
  return new THREE.Group().add(object);
}
