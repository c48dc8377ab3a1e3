/** The town's map. It is small in a corner; opened, a tap on a place sends the detective there. */

import { CELL, cells, GARAGE, isOpen, kindOf, PARK } from "../../3d/world/grid.js";
import { make } from "../../common/elements.js";
import { COLOURS } from "./layout.js";

const PIXELS = 24;
const PAINTS = { [PARK]: "#3f9d62", [GARAGE]: "#c9503f" };

/**
 * @param {import("../../3d/world/grid.js").Grid} grid
 * @param {import("./layout.js").Site[]} sites
 */
function drawing(grid, sites) {
  const side = Math.max(grid.width, grid.depth);
  const canvas = Object.assign(document.createElement("canvas"), {
    width: side * PIXELS,
    height: side * PIXELS,
  });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.scale(PIXELS, PIXELS);
  pen.translate((side - grid.width) / 2, (side - grid.depth) / 2);
  for (const cell of cells(grid)) {
    const inset = isOpen(grid, cell) ? 0 : 0.1;
    pen.fillStyle = isOpen(grid, cell)
      ? "#b6cbea"
      : (PAINTS[/** @type {"P"} */ (kindOf(grid, cell))] ?? "#1c3a68");
    pen.fillRect(cell.column + inset, cell.row + inset, 1 - 2 * inset, 1 - 2 * inset);
  }
  sites.forEach(({ cell }, place) => {
    pen.fillStyle = COLOURS[place % COLOURS.length];
    pen.fillRect(cell.column, cell.row, 1, 1);
  });
  return canvas;
}

/**
 * @param {HTMLElement} element
 * @param {import("./chapter.js").Plan} plan
 * @param {import("./layout.js").Layout} layout
 * @param {import("./stroll.js").Stroll} stroll
 * @param {AbortSignal} signal
 */
export function makeChart(element, plan, { grid, sites }, stroll, signal) {
  const metres = Math.max(grid.width, grid.depth) * CELL;
  const arrow = make("span", "town-me");
  const opener = Object.assign(
    make("button", "town-map", drawing(grid, sites), arrow, make("b", "", "Wohin?")),
    {
      ariaLabel: "Stadtplan: Wohin?",
      ariaExpanded: "false",
    },
  );
  const goals = plan.places.map(({ name }, place) => {
    const button = make("button", "", make("span", "", name));
    button.style.setProperty("--colour", COLOURS[place % COLOURS.length]);
    button.onclick = () => {
      stroll.sendTo(place);
      opener.focus();
    };
    return button;
  });
  const list = Object.assign(make("div", "town-goals", ...goals), {
    role: "group",
    ariaLabel: "Orte",
    hidden: true,
  });

  /** @param {boolean} isOpened */
  function unfold(isOpened) {
    list.hidden = !isOpened;
    opener.ariaExpanded = String(isOpened);
  }

  // A tap anywhere else folds it, or it would cover the next place's things.
  addEventListener(
    "click",
    (event) => unfold(event.composedPath().includes(opener) && Boolean(list.hidden)),
    {
      signal,
    },
  );
  element.append(make("div", "town-chart", opener, list));
  return {
    fold: () => unfold(false),
    /** @param {import("./chapter.js").Progress} progress */
    mark({ news }) {
      goals.forEach((goal, place) => {
        goal.classList.toggle(
          "news",
          plan.places[place].animals.some(({ name }) => news.includes(name)),
        );
      });
    },
    update() {
      const { x, z, heading } = stroll.me;
      Object.assign(arrow.style, {
        left: `${50 + (100 * x) / metres}%`,
        top: `${50 + (100 * z) / metres}%`,
        rotate: `${Math.PI - heading}rad`,
      });
    },
  };
}
