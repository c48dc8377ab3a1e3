/** Scrolls the city in the background: the nearer a row of towers, the faster it passes. */
import { seeded } from "../../../common/random.js";
import { DEPTH, scale, sprite } from "./atlas.js";
import { PALETTES, paintSky, paintTowers, ROW } from "./skyline.js";

export const SCREEN = { width: 800, height: 600 };
const PARALLAX = [0.08, 0.2, 0.42];
// The share of the camera's climb by which each row sinks.
const SINKING = [0.07, 0.12, 0.2];

/** @param {Phaser.Scene} scene @param {string} key @param {{width: number, height: number}} size */
function canvas(scene, key, { width, height }) {
  return /** @type {Phaser.Textures.CanvasTexture} */ (scene.textures.createCanvas(key, width, height));
}

export class Backdrop {
  #sky;
  #rows;

  /** @param {Phaser.Scene} scene */
  constructor(scene) {
    /** @param {Phaser.Textures.Texture} texture */
    const pinned = (texture) => scene.add.image(0, 0, texture).setOrigin(0).setScrollFactor(0);
    this.#sky = canvas(scene, "sky", SCREEN);
    pinned(this.#sky);
    this.#rows = PARALLAX.map((_, depth) => {
      const car = () => sprite(scene, "car", { x: 0, y: 0 }, DEPTH.backdrop).setScrollFactor(0);
      const cars = depth ? [car(), car()] : [];
      const texture = canvas(scene, `towers${depth}`, ROW);
      return { texture, cars, halves: [pinned(texture), pinned(texture)] };
    });
  }

  /** @param {string} name a palette's @param {number} seed */
  paint(name, seed) {
    const palette = Object.hasOwn(PALETTES, name) ? PALETTES[name] : PALETTES.dusk;
    const random = seeded(`${name}/${seed}`);
    paintSky(this.#sky.context, palette, random);
    this.#sky.refresh();
    for (const [depth, { texture }] of this.#rows.entries()) {
      paintTowers(texture.context, depth, palette, random);
      texture.refresh();
    }
  }

  /** @param {number} across the camera's way @param {number} climbed @param {number} seconds moves the traffic */
  show(across, climbed, seconds) {
    for (const [depth, { halves, cars }] of this.#rows.entries()) {
      const passed = across * PARALLAX[depth];
      const top = SCREEN.height - ROW.height + climbed * SINKING[depth];
      for (const [index, half] of halves.entries())
        half.setPosition(index * ROW.width - (passed % ROW.width), top);
      for (const [lane, car] of cars.entries()) {
        const heading = lane ? -1 : 1;
        const x = heading * seconds * (30 + depth * 35) + 310 * (depth + lane) - passed;
        car.setPosition(Phaser.Math.Wrap(x, -200, 1200), top + 70 + depth * 60 + lane * 34);
        scale(car, heading * (0.3 + depth * 0.25), 0.3 + depth * 0.25);
      }
    }
  }
}
