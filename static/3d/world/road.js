/** An endless straight road along z, with x = 0 in its middle. It is built around the camera, wherever that goes. */
import { seeded } from "../../common/random.js";
import { LAMP } from "../../common/toon.js";
import { blot, groundMesh, LAYERS, LINE_PAINT, leavings, rut, strip } from "./ground.js";
import { HOUSE_KINDS, house } from "./houses.js";
import { growth, lantern, marker, rails } from "./nature.js";
import { openScenery } from "./scenery.js";
import { UPLOADED_TRIANGLES, uploaded } from "./uploads.js";

/**
 * @typedef {import("./scenery.js").Model} Model
 * @typedef {import("./scenery.js").Standing & {model: Model, standIn?: Piece}} Piece
 * @typedef {{length: number, pieces: Piece[]}} Row repeats without end
 */

export const ROAD_WIDTH = 11;
/** From the middle of the road to the fronts of the houses. */
export const HOUSE_LINE = ROAD_WIDTH / 2 + 1.5;
const EDGE = ROAD_WIDTH / 2;
const STRETCH = 144;
const SIDES = [-1, 1];

/**
 * Three equal stretches, so that the mesh can jump by one unseen.
 * @param {import("./viewport.js").Viewport} viewport
 * @param {boolean} hasHouses
 */
function pave({ world: { surface }, look }, hasHouses) {
  const { ground } = look;
  const length = STRETCH * 3;
  const parts = [
    strip(700, length + 300, ground.land, { layer: LAYERS.land }),
    strip(ROAD_WIDTH, length, ground.road, { layer: LAYERS.road }),
  ];
  for (const side of SIDES) {
    parts.push(strip(0.3, length, ground.kerb, { x: side * EDGE, layer: LAYERS.kerb }));
    if (hasHouses)
      parts.push(strip(12, length, ground.pavement, { x: side * (EDGE + 6.15), layer: LAYERS.pavement }));
    if (surface === "asphalt") continue;
    for (const x of [1.6, 3.3]) parts.push(rut(side * x, length, STRETCH / 6, ground.rut));
  }
  for (const start of [-1.5 * STRETCH, -0.5 * STRETCH, 0.5 * STRETCH]) {
    const dice = seeded("road");
    for (let z = start; z < start + STRETCH; z += 6) {
      for (const side of SIDES) {
        if (surface === "asphalt")
          parts.push(
            strip(0.22, 2.6, LINE_PAINT, { x: (side * ROAD_WIDTH) / 6, z, layer: LAYERS.mark, glow: LAMP }),
          );
        parts.push(
          blot(3 + dice() * 6, 2 + dice() * 4, ground.patch, {
            x: side * (EDGE + 5 + dice() ** 2 * 30),
            z,
            layer: LAYERS.patch,
          }),
        );
        parts.push(
          blot(0.3 + dice() * 0.4, 0.6 + dice(), ground.rut, {
            x: side * dice() * (EDGE - 0.6),
            z: z + dice() * 6,
            layer: LAYERS.rut,
            sides: 6,
          }),
        );
      }
      parts.push(...leavings(look, dice, (dice() - 0.6) * (ROAD_WIDTH - 3), z));
    }
  }
  return groundMesh(look, parts);
}

/**
 * @param {import("./viewport.js").Viewport} viewport
 * @param {import("./scenery.js").Scenery} scenery
 * @returns {Row[]}
 */
function verges({ world: { surface }, look }, { model, pool }) {
  const post = model(surface === "asphalt" ? lantern().scale(1.3, 1.3, 1.3) : marker(surface));
  const length = { asphalt: 18, gras: 4 }[surface] ?? 8;
  const extra =
    surface === "gras" ? [model(rails(length))] : surface === "asphalt" && look.lamps > 0.3 ? [pool] : [];
  const pieces = SIDES.flatMap((side) =>
    [post, ...extra].map((shown) => ({
      model: shown,
      x: side * (EDGE + (shown === pool ? -0.6 : 0.5)),
      z: 0,
      scale: shown === pool ? 1.5 : 1,
    })),
  );
  return [{ length, pieces }];
}

/**
 * @param {string} surface
 * @param {import("./scenery.js").Scenery} scenery
 * @returns {Row[]}
 */
function landscape(surface, { model, shadows }) {
  const plants = growth(surface);
  const [tall, other, low] = [plants.tall, plants.other, plants.low].map((plant) =>
    model(plant, shadows.round),
  );
  const hillock = model(plants.hillock);
  const dice = seeded(surface);
  /** @type {(shown: Model, count: number, nearest: number, spread: number, size: number) => Piece[]} */
  const scatter = (shown, count, nearest, spread, size) =>
    Array.from({ length: count }, (_, number) => ({
      model: shown,
      x: SIDES[number % 2] * (EDGE + nearest + dice() ** 2 * spread),
      z: ((number + dice()) / count) * STRETCH,
      turn: dice() * 6,
      scale: size * (0.75 + dice() * 0.6),
    }));
  const isDesert = surface === "sand";
  const pieces = [
    ...scatter(tall, isDesert ? 12 : 76, 3.6, 34, 1.2),
    ...scatter(other, isDesert ? 26 : 36, 3, 24, 1.1),
    ...scatter(low, 36, 2.2, 12, 0.9),
    ...scatter(hillock, isDesert ? 44 : 16, isDesert ? 13 : 20, 40, 2),
  ];
  return [{ length: STRETCH, pieces }];
}

/**
 * On each side a closed row at the pavement, and a taller one behind it.
 * @param {Model[]} models
 * @param {Model[]} standIns for uploads that would cost too much
 * @returns {Row[]}
 */
function terraces(models, standIns) {
  const dice = seeded("terraces");
  return SIDES.flatMap((side) => {
    let [line, deepest] = [HOUSE_LINE, 0];
    return [13, 20].map((lowest) => {
      let length = 0;
      const pieces = Array.from({ length: 12 }, (_, number) => {
        const model = models[(number * 5 + (side + 1) * 2 + lowest) % models.length];
        const height = lowest + dice() * 4;
        const scale = height / model.size.y;
        const [width, depth] = [model.size.x * scale * 0.97, model.size.z * scale];
        const spot = { z: length + width / 2, turn: (-side * Math.PI) / 2 };
        const plain = standIns[number % standIns.length];
        const fit = width / plain.size.x;
        const standIn = {
          ...spot,
          model: plain,
          x: side * (line + width / 2),
          scale: fit,
          stretch: height / plain.size.y / fit,
        };
        length += width;
        deepest = Math.max(deepest, depth);
        return {
          ...spot,
          model,
          x: side * (line + depth / 2),
          scale,
          standIn: models === standIns ? undefined : standIn,
        };
      });
      line += deepest + 1;
      return { length, pieces };
    });
  });
}

/**
 * @param {import("./viewport.js").Viewport} viewport
 * @param {import("./looks.js").World} [world]
 */
export function buildRoad(viewport, world = viewport.world) {
  const { surface } = world;
  const specs = (world.buildings ?? []).filter((spec) => spec.url);
  const hasHouses = surface === "asphalt" || specs.length > 0;
  const scenery = openScenery(viewport, arrange);
  const ground = pave(viewport, hasHouses);
  const blocks = Array.from({ length: hasHouses ? HOUSE_KINDS : 0 }, (_, kind) =>
    scenery.model(house(surface, kind, 4), scenery.shadows.square),
  );
  const edges = verges(viewport, scenery);
  let beyond = hasHouses ? terraces(blocks, blocks) : landscape(surface, scenery);
  scenery.root.add(ground);

  function arrange() {
    const eye = viewport.camera.position;
    const reach = viewport.look.sight[1] + 10;
    ground.position.z = Math.round(eye.z / STRETCH) * STRETCH;
    /** @type {Piece[]} */
    const costly = [];
    for (const { length, pieces } of [...edges, ...beyond]) {
      for (const piece of pieces) {
        const first = piece.z + Math.ceil((eye.z - reach - piece.z) / length) * length;
        for (let z = first; z < eye.z + reach; z += length) {
          // A camera that swings out beside the road must not end up inside something.
          const room = (Math.max(piece.model.size.x, piece.model.size.z) * (piece.scale ?? 1)) / 2;
          if (
            Math.abs(eye.x) > HOUSE_LINE &&
            Math.abs(piece.x - eye.x) < room + 1 &&
            Math.abs(z - eye.z) < room + 6
          )
            continue;
          if (piece.standIn) costly.push({ ...piece, z });
          else scenery.put(piece.model, { ...piece, z });
        }
      }
    }
    let allowance = UPLOADED_TRIANGLES;
    /** @param {Piece} piece */
    const remoteness = ({ x, z }) => Math.abs(x) * 3 + Math.abs(z - eye.z);
    for (const piece of costly.sort((a, b) => remoteness(a) - remoteness(b))) {
      const shown = allowance > 0 ? piece : { ...(piece.standIn ?? piece), z: piece.z };
      const before = shown.model.count;
      scenery.put(shown.model, shown);
      allowance -= (shown.model.count - before) * shown.model.triangles;
    }
  }

  const ready = Promise.all(specs.map((spec) => uploaded(viewport, scenery, spec))).then((loaded) => {
    const models = loaded.filter((model) => model !== null);
    if (models.length) beyond = terraces(models, blocks);
  });
  return {
    /** Resolves once the uploaded buildings stand. The road can be drawn before that. */
    ready,
    dispose: scenery.dispose,
  };
}
