/** Reads a map in Tiled's JSON format. Lengths are pixels and y points down. */

export const TILE = 40;
export const HZ = 60;
export const LEVEL_FILES = ["1-tutorial", "2-roofs", "3-thrust", "4-current", "5-tower"];

/**
 * @typedef {"start" | "portal" | "checkpoint" | "cell" | "thrust" | "shield" | "drone" | "turret" | "laser"
 *   | "lift" | "crumble" | "spring" | "hint"} Kind
 * @typedef {object} Thing
 * @property {number} id its place in the level's list
 * @property {Kind} kind
 * @property {number} x a point's place, a rectangle's top left corner, or where a line begins
 * @property {number} y
 * @property {number} width of a rectangle, or from a line's beginning to its end
 * @property {number} height
 * @property {number} speed pixels a second along the line
 * @property {number} on seconds that a laser burns
 * @property {number} off seconds that it rests
 * @property {number} offset seconds of its rhythm that have passed when the level begins
 * @property {boolean} returns whether a drone comes back, because the way leads over it
 * @property {string} text
 * @property {string} touch the text for a touch screen, where it differs
 * @typedef {object} Level
 * @property {string} name
 * @property {string} sky
 * @property {number} par seconds under which speed earns points
 * @property {number} width
 * @property {number} height
 * @property {string[][]} ground by row and column: "solid", "girder", "spikes" or ""
 * @property {Thing[]} things
 * @property {Thing} start
 */

/** @type {Record<Kind, "point" | "line" | "rectangle">} */
const SHAPES = {
  start: "point",
  portal: "point",
  checkpoint: "point",
  cell: "point",
  thrust: "point",
  shield: "point",
  turret: "point",
  spring: "point",
  drone: "line",
  lift: "line",
  laser: "rectangle",
  crumble: "rectangle",
  hint: "rectangle",
};
const DEFAULTS = { speed: 80, on: 1.2, off: 1.6, offset: 0, returns: false, text: "", touch: "" };
// Tiled keeps a tile's flips in the highest bits of its number.
const TILE_NUMBER = 0x0fffffff;

/** @param {string} problem @returns {never} */
function refuse(problem) {
  throw new Error(`Das Level lässt sich nicht lesen: ${problem}`);
}

/** Tiled 1.9 alone writes "class". @param {any} entry @returns {string} */
const typeOf = (entry) => entry.type || entry.class || "";

/**
 * @template {Record<string, unknown>} T
 * @param {any} entry
 * @param {T} defaults
 * @returns {T}
 */
function properties(entry, defaults) {
  const values = { ...defaults };
  for (const { name, value } of entry.properties ?? []) {
    if (!Object.hasOwn(defaults, name)) continue;
    if (typeof value !== typeof defaults[name]) refuse(`Die Eigenschaft „${name}“ hat den falschen Typ.`);
    Object.assign(values, { [name]: value });
  }
  return values;
}

/** @param {any} map @param {string} name @param {string} type */
function layer(map, name, type) {
  const found = map?.layers?.find((/** @type {any} */ each) => each?.name === name && each.type === type);
  return found ?? refuse(`Die Ebene „${name}“ fehlt.`);
}

/** @param {any} object @param {number} id @returns {Thing} */
function readThing(object, id) {
  const kind = /** @type {Kind} */ (typeOf(object));
  if (!Object.hasOwn(SHAPES, kind)) refuse(`Objekt ${object.id} hat die unbekannte Klasse „${kind}“.`);
  const { x, y, width, height, polyline } = object;
  const thing = { id, kind, x, y, width, height, ...properties(object, DEFAULTS) };
  if (![x, y, width, height].every(Number.isFinite)) refuse(`Objekt ${object.id} hat keinen Ort.`);
  if (thing.speed <= 0 || thing.on <= 0 || thing.off < 0 || thing.offset < 0) {
    refuse(`Objekt ${object.id} hat ein Tempo oder eine Zeit, die zu klein ist.`);
  }
  if (SHAPES[kind] === "rectangle" && !(width && height))
    refuse(`Objekt ${object.id} muss ein Rechteck sein.`);
  if (SHAPES[kind] !== "line") return thing;
  if (polyline?.length !== 2) refuse(`Objekt ${object.id} muss eine Linie aus zwei Punkten sein.`);
  const [from, to] = polyline;
  return { ...thing, x: x + from.x, y: y + from.y, width: to.x - from.x, height: to.y - from.y };
}

/** @param {any} map @returns {string[][]} */
function readGround(map) {
  const { data } = layer(map, "ground", "tilelayer");
  if (map.tilewidth !== TILE || map.tileheight !== TILE) refuse(`Kacheln müssen ${TILE} Pixel groß sein.`);
  if (!Array.isArray(data) || data.length !== map.width * map.height) {
    refuse("Die Karte muss endlich sein und das Ebenenformat CSV haben.");
  }
  const { firstgid, tiles } = map.tilesets?.[0] ?? {};
  if (!Array.isArray(tiles)) refuse("Der Kachelsatz muss in die Karte eingebettet sein.");
  const types = new Map(tiles.map((tile) => [tile.id + firstgid, typeOf(tile)]));
  return Array.from({ length: map.height }, (_, row) =>
    data.slice(row * map.width, (row + 1) * map.width).map((tile) => types.get(tile & TILE_NUMBER) ?? ""),
  );
}

/** @param {any} map @returns {Level} */
export function readLevel(map) {
  const ground = readGround(map);
  /** @type {Thing[]} */
  const things = (layer(map, "things", "objectgroup").objects ?? []).map(readThing);
  const [start] = ["start", "portal"].map((kind) => {
    const found = things.filter((thing) => thing.kind === kind);
    return found.length === 1 ? found[0] : refuse(`Es braucht genau ein Objekt der Klasse „${kind}“.`);
  });
  const about = properties(map, { name: "", sky: "dusk", par: 60 });
  return { ...about, width: map.width * TILE, height: map.height * TILE, ground, things, start };
}

/** The sides are walls; above and below is air. @param {Level} level @param {number} x @param {number} y */
export function groundAt(level, x, y) {
  if (x < 0 || x >= level.width) return "solid";
  return level.ground[Math.floor(y / TILE)]?.[Math.floor(x / TILE)] ?? "";
}
