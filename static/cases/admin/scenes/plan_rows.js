/** Resizes and paints a city plan's rows of letters, and words the warnings about them. It touches no DOM. */
import { cells, HOUSE, keyOf, kindOf, parse, reachable, STREET } from "../../../3d/world/grid.js";

/**
 * @typedef {import("../../../3d/world/grid.js").Cell} Cell
 * @typedef {{name: string, url: string}} Building
 * @typedef {object} Setup from cases/admin/scenes/places.py
 * @property {boolean} isArena
 * @property {string[]} town
 * @property {string[]} arena
 * @property {number} fewestStreets
 * @property {number} shortest
 * @property {number} longest
 * @property {Record<string, Building>} buildings by id
 * @property {Building} garage
 */

/** @type {Record<string, string>} */
export const KINDS = {
  ".": "Straße",
  H: "Haus",
  P: "Park",
  T: "Tankstelle",
  1: "Baustein 1",
  2: "Baustein 2",
  3: "Baustein 3",
};

/**
 * New cells, and those that cannot be read, are houses.
 * @param {string[]} rows
 * @param {Setup} setup
 * @returns {string[]}
 */
export function sized(rows, { shortest, longest }, width = rows[0].length, depth = rows.length) {
  const allowed = (/** @type {number} */ side) => ({ length: Math.min(Math.max(side, shortest), longest) });
  return Array.from(allowed(depth), (_, row) =>
    Array.from(allowed(width), (_, column) => (KINDS[rows[row]?.[column]] ? rows[row][column] : HOUSE)).join(
      "",
    ),
  );
}

/**
 * A quick stroke skips cells. The line fills them in side by side, so that a street drawn at a slant can be walked.
 * @param {string[]} rows
 * @param {Cell} from
 * @param {Cell} to
 * @param {string} kind
 */
export function painted(rows, from, to, kind) {
  const letters = rows.map((line) => [...line]);
  let { column, row } = from;
  letters[row][column] = kind;
  while (column !== to.column || row !== to.row) {
    if (Math.abs(to.column - column) > Math.abs(to.row - row)) column += Math.sign(to.column - column);
    else row += Math.sign(to.row - row);
    letters[row][column] = kind;
  }
  return letters.map((line) => line.join(""));
}

/**
 * @param {string[]} rows
 * @param {Setup} setup
 * @param {Building[]} buildings
 * @returns {{cutOff: Set<string>, warnings: string[]}}
 */
export function survey(rows, { isArena, fewestStreets }, buildings) {
  const grid = parse(rows);
  const network = new Set(reachable(grid).map(keyOf));
  const streets = cells(grid).filter((cell) => kindOf(grid, cell) === STREET);
  const cutOff = new Set(streets.map(keyOf).filter((key) => !network.has(key)));
  const warnings = [];
  if (!streets.length) warnings.push("Der Plan braucht mindestens ein Straßenfeld.");
  if (cutOff.size) {
    const which = cutOff.size === 1 ? "1 Straßenfeld ist" : `${cutOff.size} Straßenfelder sind`;
    warnings.push(`${which} nicht erreichbar (rot schraffiert). Gespielt wird nur im größten Straßennetz.`);
  }
  if (isArena && streets.length && network.size < fewestStreets) {
    warnings.push(
      `Eine Arena braucht ${fewestStreets} zusammenhängende Straßenfelder, diese hat ${network.size}. So wird auf dem Standardkampfplatz gekämpft.`,
    );
  }
  for (const slot of ["1", "2", "3"]) {
    if (rows.some((line) => line.includes(slot)) && !buildings[Number(slot) - 1].url) {
      warnings.push(`Als Baustein ${slot} ist nichts gewählt. Dort steht ein gewöhnliches Haus.`);
    }
  }
  return { cutOff, warnings };
}
