/**
 * An animal's skin: the sheet that the server draws from the portrait kit (templates/cases/figures/skin.svg).
 * What is opaque on it gives head, body and ears their shape, and it is then printed on them from the front.
 * Units are those of the portrait, but y points up.
 */
import * as THREE from "../../vendor/three/three.js";

const [CELL, COLUMNS, ROWS, CELL_PIXELS] = [220, 4, 2, 320];
const DENSITY = CELL_PIXELS / CELL;
const PATIENCE_MS = 8000;
/** The point of the sheet at each part's origin. */
const ORIGINS = { head: [110, 110], body: [330, 330], ear: [530, 330], blank: [770, 330] };
const FACES = ["neutral", "blink", "happy", "angry", "out"];

/** @typedef {keyof typeof ORIGINS} Part */
/** @typedef {Awaited<ReturnType<typeof loadSkin>>} Skin */

/** @param {Part} part @param {number} x @param {number} y @returns {[number, number]} */
export function spot(part, x, y) {
  return [(ORIGINS[part][0] + x) / (CELL * COLUMNS), 1 - (ORIGINS[part][1] - y) / (CELL * ROWS)];
}

/** @param {Part} part @returns {import("./clay.js").Coat} */
export const printed = (part) => ({ print: ({ x, y }) => spot(part, x, y) });

/** @param {string} url @param {import("./animal.js").Look} look */
export async function loadSkin(url, look) {
  const canvas = Object.assign(document.createElement("canvas"), {
    width: CELL_PIXELS * COLUMNS,
    height: CELL_PIXELS * ROWS,
  });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  try {
    pen.drawImage(await fetchImage(url), 0, 0);
  } catch {
    sketch(pen, look);
  }
  const { data } = pen.getImageData(0, 0, canvas.width, canvas.height);
  bleed(pen, look.fur);
  const texture = new THREE.CanvasTexture(canvas);
  texture.colorSpace = THREE.SRGBColorSpace;
  texture.anisotropy = 4;

  /** @param {Part} part @param {number} x @param {number} y */
  function covers(part, x, y) {
    const [column, row] = [ORIGINS[part][0] + x, ORIGINS[part][1] - y].map((at) => Math.round(at * DENSITY));
    return data[(row * canvas.width + column) * 4 + 3] > 127;
  }

  /** How far a part reaches from a point, at an angle from +x. @param {Part} part @param {number[]} from @param {number} angle */
  function reach(part, [x, y], angle) {
    let far = 0;
    while (far < CELL / 2 && covers(part, x + far * Math.cos(angle), y + far * Math.sin(angle))) far += 0.5;
    return far;
  }
  return { texture, covers, reach };
}

/** @param {string} url @returns {Promise<HTMLImageElement>} */
function fetchImage(url) {
  return new Promise((resolve, reject) => {
    const image = Object.assign(new Image(), { onload: () => resolve(image), onerror: reject, src: url });
    setTimeout(reject, PATIENCE_MS);
  });
}

/** A plain animal, for when the sheet does not arrive. @param {CanvasRenderingContext2D} pen @param {import("./animal.js").Look} look */
function sketch(pen, look) {
  /** @param {string} colour @param {number[]} oval */
  const fill = (colour, [x, y, wide, tall]) => {
    pen.fillStyle = colour;
    pen.beginPath();
    pen.ellipse(x * DENSITY, y * DENSITY, wide * DENSITY, tall * DENSITY, 0, 0, 2 * Math.PI);
    pen.fill();
  };
  FACES.forEach((_, cell) => {
    const [x, y] = [((cell % COLUMNS) + 0.5) * CELL, (Math.floor(cell / COLUMNS) + 0.5) * CELL];
    fill(look.fur, [x, y, 78, 70]);
    for (const side of [-30, 30]) {
      fill("#fff", [x + side, y - 8, 17, 19]);
      fill("#1f1430", [x + side, y - 8, 10, 12]);
    }
  });
  fill(look.cloth, [...ORIGINS.body, 62, 86]);
  fill(look.fur, [ORIGINS.ear[0], ORIGINS.ear[1] - 14, 24, 28]);
}

/** Smears each part past its edge, or a distant figure would show seams. @param {CanvasRenderingContext2D} pen @param {string} fur */
function bleed(pen, fur) {
  const { canvas } = pen;
  pen.globalCompositeOperation = "destination-over";
  for (const far of [2, -2, 5, -5]) pen.drawImage(canvas, far, 0);
  pen.fillStyle = "#fff";
  pen.fillRect(canvas.width - CELL_PIXELS, CELL_PIXELS, CELL_PIXELS, CELL_PIXELS);
  pen.fillStyle = fur;
  pen.fillRect(0, 0, canvas.width, canvas.height);
}

/** Changes the face by moving what is printed with the first cell to another. @param {THREE.BufferGeometry} geometry */
export function faceChanger(geometry) {
  const { uv } = geometry.attributes;
  const printedWithFace = Array.from({ length: uv.count }, (_, index) => [
    index,
    uv.getX(index),
    uv.getY(index),
  ]).filter(([, u, v]) => u < 1 / COLUMNS && v > 1 - 1 / ROWS);
  let shown = FACES[0];
  return (/** @type {string} */ face) => {
    if (face === shown) return;
    shown = face;
    const cell = FACES.indexOf(face);
    for (const [index, u, v] of printedWithFace) {
      uv.setXY(index, u + (cell % COLUMNS) / COLUMNS, v - Math.floor(cell / COLUMNS) / ROWS);
    }
    uv.needsUpdate = true;
  };
}
