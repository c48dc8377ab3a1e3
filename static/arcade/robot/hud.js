/** Shows score, lives, hints and touch buttons around the canvas. They are HTML, to stay readable on a small phone. */
import { one } from "../../lobby/dom.js";
import { bonus } from "./rules/game.js";
import { HZ } from "./rules/level.js";
import { POWER_TICKS } from "./rules/things.js";
import { cellsIn } from "./rules/visit.js";
import { address } from "./view/display.js";

const BANNER_TICKS = 2.2 * HZ;
// A hint stays for a while, so that whoever runs past can still read it.
const LINGER_TICKS = 2.5 * HZ;

/** @param {string} path @param {string} [label] */
const icon = (path, label) =>
  `<svg viewBox="0 0 24 24" ${label ? `role="img" aria-label="${label}"` : 'aria-hidden="true"'}><path d="${path}"/></svg>`;

const HEAD = "M11 2h2v4c6 0 9 3 9 8s-3 8-10 8-10-3-10-8 3-8 9-8zM7 11v5h3v-5zm7 0v5h3v-5z";
const CELL = "M9 1h6v3h4v19H5V4h4zm4.5 6-5 7.5h3l-1 5.5 5-7.5h-3z";
const MARKUP = `
  <div class="robot-status">
    <p><b data-shows="score"></b> <span data-shows="level"></span></p>
    <p class="robot-stock">
      <span class="robot-lives">${icon(HEAD, "Leben")}<b data-shows="lives"></b></span>
      <span class="robot-cells">${icon(CELL, "Energiezellen")}<b data-shows="cells"></b></span>
    </p>
  </div>
  <div class="robot-window">
    <div class="robot-picture"></div>
    <div class="robot-powers">
      <label data-power="thrust" hidden>Doppelsprung <progress max="${POWER_TICKS.thrust}"></progress></label>
      <label data-power="shield" hidden>Schild <progress max="${POWER_TICKS.shield}"></progress></label>
    </div>
    <div class="robot-banner" role="status">
      <p class="marquee" data-shows="headline"></p>
      <p data-shows="lines"></p>
    </div>
  </div>
  <p class="robot-hint" role="status" data-shows="hint"></p>
  <img class="robot-hero" src="${address("art/sprites.svg#hero")}" alt="">
  <div class="robot-pad">
    <span data-key="left">${icon("M17 3v18L4 12z", "Links")}</span>
    <span data-key="right">${icon("M7 3v18l13-9z", "Rechts")}</span>
    <span data-key="jump">${icon("M12 2l10 11h-6v8H8v-8H2z", "Springen")}</span>
  </div>`;

/** @param {number} points */
const figure = (points) => points.toLocaleString("de-DE");

/** @param {import("./rules/game.js").Game} game @returns {string[]} a headline, and the lines under it */
function banner({ visit, index, levels }) {
  if (visit.outcome !== "through") return visit.tick < BANNER_TICKS ? [visit.level.name] : [""];
  const { portal, cells, time } = bonus(visit);
  return [
    `Level ${index + 1} geschafft!`,
    `Portal +${portal}`,
    ...(cells ? [`Alle Zellen +${cells}`] : []),
    ...(time ? [`Tempo +${figure(time)}`] : []),
    ...(index < levels.length - 1 ? ["Ein Leben dazu"] : []),
  ];
}

export class Hud {
  /** @type {Record<string, string>} */
  #shown = {};
  /** @type {{visit?: object, text: string, until: number}} */
  #hint = { text: "", until: 0 };
  #root;

  /** @param {HTMLElement} root */
  constructor(root) {
    root.innerHTML = MARKUP;
    this.#root = root;
    this.picture = one(".robot-picture", root);
  }

  /** @param {import("./rules/game.js").Game} game @param {boolean} isTouch */
  show(game, isTouch) {
    const { visit } = game;
    const { hint, tick } = visit;
    if (hint) this.#hint = { visit, text: (isTouch && hint.touch) || hint.text, until: tick + LINGER_TICKS };
    const hasHint = this.#hint.visit === visit && tick < this.#hint.until && visit.outcome !== "through";
    const [headline, ...lines] = banner(game);
    const texts = {
      score: figure(game.score),
      level: `Level ${game.index + 1} von ${game.levels.length}`,
      lives: `${game.lives}`,
      cells: `${visit.cells}/${cellsIn(visit.level)}`,
      hint: hasHint ? this.#hint.text : "",
      headline,
      lines: lines.join("\n"),
    };
    for (const [name, text] of Object.entries(texts)) {
      if (this.#shown[name] !== text) one(`[data-shows="${name}"]`, this.#root).textContent = text;
    }
    this.#shown = texts;
    for (const power of /** @type {const} */ (["thrust", "shield"])) {
      const label = one(`[data-power="${power}"]`, this.#root);
      label.hidden = !visit.robot[power] || Boolean(visit.outcome);
      if (!label.hidden) one("progress", label).setAttribute("value", `${visit.robot[power]}`);
    }
  }
}
