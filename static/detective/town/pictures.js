/** Makes textures for the 3D town from the flat view's pictures and from the places' names. */

import { INK } from "../../common/toon.js";
import * as THREE from "../../vendor/three/three.js";
import { COLOURS } from "./layout.js";

const [BOARD_WIDTH, BOARD_HEIGHT] = [640, 128];

/**
 * @param {number} width
 * @param {number} height
 */
function blank(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const texture = Object.assign(new THREE.CanvasTexture(canvas), {
    colorSpace: THREE.SRGBColorSpace,
    anisotropy: 4,
  });
  return { texture, pen: /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")) };
}

/**
 * Cropped to fill. It shows the plain colour until the picture has come, and for good if it never does.
 * @param {string} url
 * @param {number} width
 * @param {number} height
 * @param {string} [colour]
 */
export function picture(url, width, height, colour = "transparent") {
  const { texture, pen } = blank(width, height);
  pen.fillStyle = colour;
  pen.fillRect(0, 0, width, height);
  const image = new Image();
  image.onload = () => {
    const scale = Math.max(width / image.width, height / image.height);
    pen.drawImage(
      image,
      (width - image.width * scale) / 2,
      (height - image.height * scale) / 2,
      image.width * scale,
      image.height * scale,
    );
    texture.needsUpdate = true;
  };
  image.src = url;
  return texture;
}

/**
 * All names on one texture, each on a board of its place's colour.
 * @param {string[]} names
 */
export async function nameBoards(names) {
  const font = `78px ${getComputedStyle(document.documentElement).getPropertyValue("--font-display") || "sans-serif"}`;
  await document.fonts.load(font).catch(() => []);
  const { texture, pen } = blank(BOARD_WIDTH, BOARD_HEIGHT * names.length);
  Object.assign(pen, { font, textAlign: "center", textBaseline: "middle", strokeStyle: INK, lineWidth: 16 });
  names.forEach((name, place) => {
    const top = place * BOARD_HEIGHT;
    pen.fillStyle = COLOURS[place % COLOURS.length];
    pen.fillRect(0, top, BOARD_WIDTH, BOARD_HEIGHT);
    pen.strokeRect(0, top, BOARD_WIDTH, BOARD_HEIGHT);
    pen.fillStyle = INK;
    pen.fillText(name, BOARD_WIDTH / 2, top + BOARD_HEIGHT * 0.54, BOARD_WIDTH - 50);
  });
  return {
    material: new THREE.MeshBasicMaterial({ map: texture }),
    /**
     * @param {number} place
     * @param {number} width in metres
     */
    board(place, width) {
      const geometry = new THREE.PlaneGeometry(width, (width * BOARD_HEIGHT) / BOARD_WIDTH);
      const { uv } = geometry.attributes;
      for (let corner = 0; corner < uv.count; corner++)
        uv.setY(corner, 1 - (place + 1 - uv.getY(corner)) / names.length);
      return geometry;
    },
  };
}
