/** Builds the 3D scenery of a town or an arena from its plan, which has one letter for each cell. */
import { seeded } from "../../common/random.js";
import {
  CELL,
  centre,
  crosses,
  distance,
  GARAGE,
  isOpen,
  kindOf,
  neighbours,
  PARK,
  parse,
  STREET,
} from "./grid.js";
import { HOUSE_KINDS, house, petrolStation } from "./houses.js";
import { growth, hedge, lantern, marker, park } from "./nature.js";
import { openScenery } from "./scenery.js";
import { paveStreets, withOutskirts } from "./streets.js";
import { UPLOADED_TRIANGLES, uploaded } from "./uploads.js";

/**
 * @typedef {import("./grid.js").Point} Point
 * @typedef {import("./scenery.js").Model} Model
 * @typedef {import("./scenery.js").Standing & {model: Model, upload?: string}} Piece
 * @typedef {Point & {pieces: Piece[], height: number, standing: number}} Lot `standing` falls from 1 as it ducks
 * @typedef {{rows: string[], world: import("./looks.js").World}} TownSpec from `cases.media.figures.specs.town`
 * @typedef {ReturnType<typeof buildTown>} BuiltTown
 */

const DUCKED_HEIGHT = 0.7;
const DUCKING_SPEED = 14;
const RISING_SPEED = 5;
const TALLEST_UPLOAD = 17;
const RIGHT_ANGLE = Math.PI / 2;

/**
 * Whether a lot comes between the camera and a figure, or soon would.
 * @param {Lot} lot
 * @param {Point & {y: number}} camera
 * @param {Point} figure
 */
function hides(lot, camera, figure) {
  // Only the part of the line of sight that runs below the roof counts.
  const share = Math.min(1, (lot.height + 1) / camera.y);
  const [towardsX, towardsZ] = [(camera.x - figure.x) * share, (camera.z - figure.z) * share];
  return [-0.22, 0, 0.22].some((aside) => {
    const end = {
      x: figure.x + towardsX * 1.1 + towardsZ * aside,
      z: figure.z + towardsZ * 1.1 - towardsX * aside,
    };
    return crosses(figure, end, lot, CELL / 2 + 0.2);
  });
}

/**
 * @param {import("./viewport.js").Viewport} viewport
 * @param {import("./scenery.js").Scenery} scenery
 * @param {import("./grid.js").Grid} grid
 * @returns {Lot[]}
 */
function layOut({ world: { surface }, look }, scenery, grid) {
  const { model, shadows } = scenery;
  const houses = Array.from({ length: HOUSE_KINDS }, (_, kind) =>
    model(house(surface, kind), shadows.square),
  );
  const plants = growth(surface);
  const [tall, other, low] = [plants.tall, plants.other, plants.low].map((plant) =>
    model(plant, shadows.round),
  );
  const [wall, lamp, post, hillock, lawn] = [
    hedge(surface),
    lantern(),
    marker(surface),
    plants.hillock,
    park(surface, look.ground.patch),
  ].map((shape) => model(shape));
  const station = model(petrolStation(), shadows.square);

  return withOutskirts(grid, 3).flatMap((cell) => {
    if (isOpen(grid, cell)) return [];
    // By cell, so that painting one in the editor leaves the others as they are.
    const dice = seeded(`${cell.column}/${cell.row}`);
    const { x, z } = centre(grid, cell);
    const kind = kindOf(grid, cell);
    const around = neighbours(cell);
    const streets = [0, 1, 2, 3].filter((side) => kindOf(grid, around[side]) === STREET);
    const turn = (streets[Math.floor(dice() * streets.length)] ?? 0) * RIGHT_ANGLE;
    /** @type {(shown: Model, side: number, right: number, out: number) => Piece} */
    const facing = (shown, side, right, out) => {
      const [sin, cos] = [Math.sin(side * RIGHT_ANGLE), Math.cos(side * RIGHT_ANGLE)];
      return {
        model: shown,
        x: x + cos * right + sin * out,
        z: z - sin * right + cos * out,
        turn: side * RIGHT_ANGLE,
      };
    };
    /** @type {Piece[]} */
    const pieces = [];
    if (kind === PARK) {
      pieces.push(
        { model: lawn, x, z, turn },
        { ...facing(tall, 0, -2, -2), scale: 0.85 },
        { ...facing(other, 0, 2.1, 2), scale: 0.8 },
        facing(low, 0, 2.2, -2.2),
      );
    } else if (kind === GARAGE) {
      pieces.push({ model: station, x, z, turn, upload: kind });
    } else if (kind) {
      const number = (cell.column * 3 + cell.row * 5 + (dice() < 0.3 ? 4 : 0)) % HOUSE_KINDS;
      pieces.push({ model: houses[number], x, z, turn, stretch: 0.95 + dice() * 0.2, upload: kind });
    } else {
      for (const side of [0, 1, 2, 3])
        if (isOpen(grid, around[side])) pieces.push(facing(wall, side, 0, 3.65));
      const plant = [tall, tall, other, low, pieces.length ? other : hillock, null, null][
        Math.floor(dice() * 7)
      ];
      if (plant)
        pieces.push({
          model: plant,
          x: x + dice() * 3 - 1.5,
          z: z + dice() * 3 - 1.5,
          turn: dice() * 6,
          scale: 0.8 + dice() * 0.4,
        });
    }
    for (const side of streets) {
      if ((cell.column + cell.row + side) % 2 === 0) {
        pieces.push(facing(lamp, side, 3.6, 4.15));
        if (look.lamps > 0.3) pieces.push(facing(scenery.pool, side, 3.6, 5));
      } else if (surface !== "asphalt") pieces.push(facing(post, side, 3.6, 4.15));
    }
    const height = Math.max(
      ...pieces.map((piece) => piece.model.size.y * (piece.scale ?? 1) * (piece.stretch ?? 1)),
    );
    return pieces.length ? [{ x, z, pieces, height, standing: 1 }] : [];
  });
}

/**
 * @param {import("./viewport.js").Viewport} viewport opened with the town's world
 * @param {{rows: readonly string[]}} town
 */
export function buildTown(viewport, { rows }) {
  const grid = parse(rows);
  const scenery = openScenery(viewport, arrange);
  const lots = layOut(viewport, scenery, grid);
  /** @type {Map<string, Model>} By the letter of their cells. */
  const uploads = new Map();
  /** @type {Point[]} */
  let figures = [];
  scenery.root.add(paveStreets(viewport, grid));

  /** @param {number} seconds */
  function arrange(seconds) {
    const eye = viewport.camera.position;
    let allowance = UPLOADED_TRIANGLES;
    if (uploads.size) lots.sort((a, b) => distance(a, figures[0] ?? eye) - distance(b, figures[0] ?? eye));
    for (const lot of lots) {
      const ducks = figures.some((figure) => hides(lot, eye, figure));
      const pace =
        seconds && !viewport.isCalm ? 1 - Math.exp(-seconds * (ducks ? DUCKING_SPEED : RISING_SPEED)) : 1;
      lot.standing += (Number(!ducks) - lot.standing) * pace;
      const squash =
        lot.standing + ((1 - lot.standing) * DUCKED_HEIGHT) / Math.max(lot.height, DUCKED_HEIGHT);
      for (const piece of lot.pieces) {
        const upload = uploads.get(piece.upload ?? "");
        if (!upload || allowance <= 0) {
          scenery.put(
            piece.model,
            squash > 0.999 ? piece : { ...piece, stretch: (piece.stretch ?? 1) * squash },
          );
          continue;
        }
        const scale = Math.min(
          (CELL - 0.2) / Math.max(upload.size.x, upload.size.z),
          TALLEST_UPLOAD / upload.size.y,
        );
        const before = upload.count;
        lot.height = Math.max(lot.height, upload.size.y * scale);
        scenery.put(upload, { ...piece, scale, stretch: squash });
        allowance -= (upload.count - before) * upload.triangles;
      }
    }
  }

  const specs = [
    ...(viewport.world.buildings ?? []).map((spec, number) => [String(number + 1), spec]),
    [GARAGE, viewport.world.garage],
  ];
  const loading = specs.map(async ([letter, spec]) => {
    const model = rows.some((row) => row.includes(letter)) && (await uploaded(viewport, scenery, spec));
    if (model) uploads.set(letter, model);
  });

  return {
    grid,
    lots,
    /** Resolves once the uploaded buildings stand. The town can be drawn before that. */
    ready: Promise.all(loading),
    /**
     * Houses and trees duck while they stand between the camera and one of these.
     * @param {Point[]} points read anew in each frame, so an object's `position` will do
     */
    keepInView(points) {
      figures = points;
    },
    dispose: scenery.dispose,
  };
}
