/** The ground of a town: land, roads, their markings, and a pavement around every lot. */
import { seeded } from "../../common/random.js";
import { LAMP } from "../../common/toon.js";
import { CELL, cells, centre, isOpen, kindOf, neighbours, PLAZA, STREET } from "./grid.js";
import { blot, groundMesh, LAYERS, LINE_PAINT, leavings, rut, slab, strip } from "./ground.js";

const PAVEMENT = 1.1;

/**
 * The town's cells and one ring around them.
 * @param {import("./grid.js").Grid} grid
 * @param {number} [rings]
 */
export function withOutskirts({ width, depth }, rings = 1) {
  const across = width + 2 * rings;
  return Array.from({ length: across * (depth + 2 * rings) }, (_, number) => ({
    column: (number % across) - rings,
    row: Math.floor(number / across) - rings,
  }));
}

/**
 * Around the origin, for a street that runs along z.
 * @param {import("./viewport.js").Viewport} viewport
 * @param {boolean[]} crossings whether its south and its north end meet other streets
 */
function markings({ world, look }, crossings) {
  if (world.surface !== "asphalt") return [-1.1, 1.1].map((x) => rut(x, CELL, CELL, look.ground.rut));
  return crossings.flatMap((isCrossing, end) => {
    const z = end ? -2 : 2;
    if (!isCrossing) return strip(0.2, 2, LINE_PAINT, { z, layer: LAYERS.mark, glow: LAMP });
    return [-2, -1, 0, 1, 2].map((x) => strip(0.55, 1.8, "#eef1fa", { x, z: z * 1.3, layer: LAYERS.mark }));
  });
}

/**
 * @param {import("./viewport.js").Viewport} viewport
 * @param {import("./grid.js").Grid} grid
 */
export function paveStreets(viewport, grid) {
  const { look } = viewport;
  const { ground } = look;
  const dice = seeded(grid.rows.join());
  const parts = [strip(700, 700, ground.land, { layer: LAYERS.land })];
  /** @param {import("./grid.js").Cell} cell */
  const exits = (cell) => neighbours(cell).map((next) => kindOf(grid, next) === STREET);

  for (const cell of cells(grid).filter((each) => kindOf(grid, each) === STREET)) {
    const { x, z } = centre(grid, cell);
    const [south, east, north, west] = exits(cell);
    const crossings = neighbours(cell).map((next) => exits(next).filter(Boolean).length > 2);
    const scattered = () => ({ x: x + dice() * 6 - 3, z: z + dice() * 6 - 3 });
    parts.push(strip(CELL, CELL, ground.road, { x, z, layer: LAYERS.road }));
    if (!east && !west) {
      parts.push(...markings(viewport, [crossings[0], crossings[2]]).map((mark) => mark.translate(x, 0, z)));
    } else if (!south && !north) {
      parts.push(
        ...markings(viewport, [crossings[1], crossings[3]]).map((mark) =>
          mark.rotateY(Math.PI / 2).translate(x, 0, z),
        ),
      );
    } else {
      // A bare square gives the eye nothing by which to judge speed.
      for (let count = 0; count < 4; count++) {
        parts.push(
          blot(0.6 + dice() * 1.2, 0.5 + dice() * 0.7, ground.rut, {
            ...scattered(),
            layer: LAYERS.rut,
            sides: 7,
          }),
        );
      }
    }
    const spot = scattered();
    if (dice() < 0.7) parts.push(...leavings(look, dice, spot.x, spot.z));
  }
  for (const cell of withOutskirts(grid)) {
    const kind = kindOf(grid, cell);
    const at = centre(grid, cell);
    if (kind === STREET) continue;
    if (!kind && !neighbours(cell).some((next) => isOpen(grid, next))) continue;
    if (kind === PLAZA || exits(cell).includes(true)) {
      parts.push(slab(CELL + 2 * PAVEMENT + 0.4, PAVEMENT + 0.2, ground.kerb, { ...at, layer: LAYERS.kerb }));
    }
    parts.push(slab(CELL + 2 * PAVEMENT, PAVEMENT, ground.pavement, { ...at, layer: LAYERS.pavement }));
    if (!kind) parts.push(strip(CELL, CELL, ground.land, { ...at, layer: LAYERS.pavement + 0.007 }));
  }
  return groundMesh(look, parts);
}
