/** Paints the neon city on canvases: a sky, and rows of towers that repeat sideways. */

/**
 * @typedef {{sky: string[], sun: string[], towers: string[], neon: string[]}} Palette
 *   `sky` and `sun` from top to bottom, `towers` from far to near
 * @typedef {CanvasRenderingContext2D} Brush
 * @typedef {{left: number, top: number, width: number}} Tower
 */

export const ROW = { width: 1024, height: 512 };

/** @type {Record<string, Palette>} */
export const PALETTES = {
  dusk: {
    sky: ["#12083a", "#45187a", "#d8438f"],
    sun: ["#ffe27a", "#ff4fa3"],
    towers: ["#64247f", "#38176a", "#1c0d45"],
    neon: ["#ff7ad9", "#3df2ff", "#ffd84a"],
  },
  night: {
    sky: ["#050520", "#1a1466", "#5a3fd0"],
    sun: ["#f1f4ff", "#8f7dff"],
    towers: ["#31278f", "#1d1762", "#0e0b38"],
    neon: ["#3df2ff", "#ff7ad9", "#8f7dff"],
  },
  ocean: {
    sky: ["#03122b", "#07456b", "#1fb5b0"],
    sun: ["#e4fff4", "#35d6c4"],
    towers: ["#0e6279", "#0a3c5e", "#06203d"],
    neon: ["#5cffd6", "#ff7ad9", "#ffd84a"],
  },
  ember: {
    sky: ["#0f0620", "#3d1242", "#b8502e"],
    sun: ["#ffd84a", "#e0582e"],
    towers: ["#5c2440", "#36163a", "#1a0b26"],
    neon: ["#ff9a3d", "#ffd84a", "#3df2ff"],
  },
  dawn: {
    sky: ["#16185c", "#6a45a8", "#ffab7a"],
    sun: ["#fff6c9", "#ff9a6a"],
    towers: ["#8354a6", "#4f3586", "#271a58"],
    neon: ["#ffd84a", "#ff7ad9", "#3df2ff"],
  },
};

const ROWS = [
  { widths: [34, 70], tops: [130, 300], pane: 2, lit: 0.3 },
  { widths: [56, 104], tops: [150, 340], pane: 3, lit: 0.42 },
  { widths: [90, 150], tops: [250, 400], pane: 5, lit: 0.26 },
];
const SIGNS = ["KINO", "ÖL", "BAR", "AKKU", "HOTEL", "DÖNER", "24H", "DISCO", "SPÄTI"];

/** @param {Brush} brush @param {number} from @param {number} to @param {string[]} colours */
function fade(brush, from, to, colours) {
  const gradient = brush.createLinearGradient(0, from, 0, to);
  for (const [index, colour] of colours.entries())
    gradient.addColorStop(index / (colours.length - 1), colour);
  return gradient;
}

/** @param {Brush} brush @param {Palette} palette @param {() => number} random */
export function paintSky(brush, { sky, sun }, random) {
  const { width, height } = brush.canvas;
  const air = fade(brush, 0, height * 0.8, sky);
  brush.fillStyle = air;
  brush.fillRect(0, 0, width, height);
  for (let star = 0; star < 130; star++) {
    const [y, size] = [random() ** 2 * 330, 1 + Math.round(random() ** 4)];
    brush.fillStyle = `rgb(255 255 255 / ${(1 - y / 330) * random()})`;
    brush.fillRect(random() * width, y, size, size);
  }
  const [x, y, radius] = [width * 0.33, 235, 112];
  brush.fillStyle = fade(brush, y - radius, y + radius, sun);
  brush.beginPath();
  brush.arc(x, y, radius, 0, 2 * Math.PI);
  brush.fill();
  brush.fillStyle = air;
  for (let slit = 0; slit < 8; slit++) brush.fillRect(0, y - 24 + slit * 18, width, 2 + slit * 1.3);
  const halo = brush.createRadialGradient(x, y, radius * 0.6, x, y, radius * 2.4);
  halo.addColorStop(0, `${sun[1]}55`);
  halo.addColorStop(1, `${sun[1]}00`);
  brush.fillStyle = halo;
  brush.fillRect(0, 0, width, height);
}

/** @param {Brush} brush @param {Tower} tower @param {number} style from 0 to 1 */
function paintCrown(brush, { left, top, width }, style) {
  const middle = left + width / 2;
  brush.beginPath();
  if (style < 0.3) {
    brush.rect(left + width * 0.18, top - 20, width * 0.64, 21);
    brush.rect(left + width * 0.36, top - 38, width * 0.28, 20);
    brush.rect(middle - 1, top - 80, 2, 44);
  } else if (style < 0.5) {
    brush.moveTo(left, top + 1);
    brush.lineTo(left + width, top - width * 0.5);
    brush.lineTo(left + width, top + 1);
  } else if (style < 0.65) {
    brush.arc(middle, top + 1, width * 0.36, Math.PI, 0);
    brush.rect(middle - 1, top - width * 0.8, 2, width * 0.5);
  } else {
    brush.rect(left + 8, top - 10, width * 0.3, 11);
    brush.rect(left + width - 14, top - 34, 2, 35);
    brush.rect(left + width - 22, top - 22, 2, 23);
  }
  brush.fill();
}

/** @param {Brush} brush @param {Tower} tower @param {string} word @param {string} colour */
function paintSign(brush, { left, top }, word, colour) {
  const box = /** @type {const} */ ([left + 10, top + 22, 28, word.length * 21 + 12]);
  brush.save();
  brush.fillStyle = "#0d0826";
  brush.fillRect(...box);
  Object.assign(brush, { fillStyle: colour, strokeStyle: colour, shadowColor: colour, shadowBlur: 12 });
  Object.assign(brush, { font: '19px "Lilita One", sans-serif', textAlign: "center", globalAlpha: 0.45 });
  brush.strokeRect(...box);
  for (const [index, letter] of [...word].entries()) brush.fillText(letter, left + 24, top + 45 + index * 21);
  brush.restore();
}

/** @param {Brush} brush @param {number} depth 0 is farthest @param {Palette} palette @param {() => number} random */
export function paintTowers(brush, depth, { towers, neon, sky }, random) {
  const { widths, tops, pane, lit } = ROWS[depth];
  const between = (/** @type {number[]} */ [least, most]) => Math.round(least + random() * (most - least));
  brush.clearRect(0, 0, ROW.width, ROW.height);
  for (let left = 0, count = between([0, 8]); left < ROW.width - widths[0]; count++) {
    const tower = { left, top: between(tops), width: Math.min(between(widths), ROW.width - left) };
    const { top, width } = tower;
    const colour = neon[count % neon.length];
    brush.fillStyle = towers[depth];
    brush.fillRect(left, top, width, ROW.height);
    paintCrown(brush, tower, random());
    brush.fillStyle = colour;
    brush.globalAlpha = 0.3;
    brush.fillRect(left, top, 1, ROW.height);
    const hasBands = random() < 0.25;
    for (let y = top + 12; y < ROW.height; y += pane * 3.4) {
      for (let x = left + 7; x < left + width - 7 - pane; x += pane * 2.4) {
        brush.globalAlpha = random() < 0.4 ? lit * (0.4 + random()) : 0.04;
        brush.fillRect(Math.round(x), Math.round(y), hasBands ? pane * 2.4 : pane, hasBands ? 2 : pane * 1.5);
      }
    }
    brush.globalAlpha = 1;
    if (depth && count % (4 - depth) === 0)
      paintSign(brush, tower, SIGNS[between([0, SIGNS.length - 1])], colour);
    left += width + between([0, 6 + depth * 26]);
  }
  // Smog between the rows tells them apart.
  brush.fillStyle = fade(brush, 290, ROW.height, [`${sky[2]}00`, `${sky[2]}${depth === 2 ? "22" : "77"}`]);
  brush.fillRect(0, 290, ROW.width, ROW.height);
}
