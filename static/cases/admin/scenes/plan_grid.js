/** The cells of the city editor, and the mouse, finger and keys that paint on them. */

import { keyOf, STREET } from "../../../3d/world/grid.js";
import { make } from "../../../common/elements.js";
import { KINDS } from "./plan_rows.js";

/** @typedef {import("./plan_rows.js").Cell} Cell */

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {HTMLElement} element
 * @param {{paint: (from: Cell, to: Cell) => void, lift: () => void}} hand `lift` ends a stroke
 */
export function makeGrid(element, { paint, lift }) {
  /** @type {HTMLElement[][]} */
  let tiles = [];
  let cursor = { column: 0, row: 0 };
  /** @type {number | null} */
  let pointer = null;

  /** @type {(column: number, row: number) => Cell} */
  const within = (column, row) => ({
    column: Math.min(Math.max(column, 0), tiles[0].length - 1),
    row: Math.min(Math.max(row, 0), tiles.length - 1),
  });

  /** @param {PointerEvent} event */
  function under({ clientX, clientY }) {
    const { left, top, width, height } = element.getBoundingClientRect();
    const [across, down] = [(clientX - left) / width, (clientY - top) / height];
    return within(Math.floor(across * tiles[0].length), Math.floor(down * tiles.length));
  }

  /** @param {Cell} cell the one stop that the grid has in the tab order */
  function moveTo(cell) {
    tiles[cursor.row]?.[cursor.column]?.setAttribute("tabindex", "-1");
    cursor = cell;
    return Object.assign(tiles[cell.row][cell.column], { tabIndex: 0 });
  }

  const isLocked = () => element.closest("fieldset:disabled");

  element.addEventListener("pointerdown", (event) => {
    if (event.button || pointer !== null || isLocked()) return;
    pointer = event.pointerId;
    element.setPointerCapture(pointer);
    moveTo(under(event));
    paint(cursor, cursor);
  });
  element.addEventListener("pointermove", (event) => {
    if (event.pointerId !== pointer || keyOf(under(event)) === keyOf(cursor)) return;
    paint(cursor, under(event));
    moveTo(under(event));
  });
  element.addEventListener("lostpointercapture", ({ pointerId }) => {
    if (pointerId !== pointer) return;
    pointer = null;
    lift();
  });
  element.addEventListener("keydown", (event) => {
    const [arrow, from] = [ARROWS[event.key], cursor];
    if (!arrow && event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    if (arrow) moveTo(within(from.column + arrow[0], from.row + arrow[1])).focus();
    if ((arrow && !event.shiftKey) || isLocked()) return;
    paint(from, cursor);
    lift();
  });

  return {
    cursor: () => cursor,
    /**
     * @param {string[]} rows
     * @param {Set<string>} cutOff
     */
    show(rows, cutOff) {
      if (tiles.length !== rows.length || tiles[0].length !== rows[0].length) {
        const tile = () => Object.assign(make("i", ""), { role: "gridcell", tabIndex: -1 });
        tiles = rows.map((line) => Array.from(line, tile));
        element.replaceChildren(
          ...tiles.map((line) => Object.assign(make("div", "", ...line), { role: "row" })),
        );
        element.style.setProperty("--columns", String(rows[0].length));
        moveTo(within(cursor.column, cursor.row));
      }
      for (const [row, line] of tiles.entries()) {
        for (const [column, tile] of line.entries()) {
          const [kind, isCutOff] = [rows[row][column], cutOff.has(keyOf({ column, row }))];
          const leadsOn = (/** @type {number[]} */ [east, south]) =>
            rows[row + south]?.[column + east] === STREET;
          const [west, east, north, south] = Object.values(ARROWS).map(leadsOn);
          tile.dataset.cell = kind;
          tile.dataset.runs = (west || east) === (north || south) ? "" : west || east ? "across" : "down";
          tile.classList.toggle("is-cut-off", isCutOff);
          tile.ariaLabel = `Reihe ${row + 1}, Spalte ${column + 1}: ${KINDS[kind]}${isCutOff ? ", nicht erreichbar" : ""}`;
        }
      }
    },
  };
}
