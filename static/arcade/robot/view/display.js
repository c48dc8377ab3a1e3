/** Starts Phaser, and shows either a game or the city alone. */
import { LEVEL_FILES, readLevel } from "../rules/level.js";
import { cutFrames, DETAIL } from "./atlas.js";
import { Backdrop, SCREEN } from "./backdrop.js";
import { Effects } from "./effects.js";
import { LevelView } from "./level-view.js";

const DRIFT = 70;
const FIREWORK_SECONDS = 0.4;

/** @param {string} path within the game's folder */
export const address = (path) => new URL(`../${path}`, import.meta.url).href;

/** Phaser's build is no module: it defines a global. */
function loadPhaser() {
  if ("Phaser" in window) return null;
  return new Promise((onload, onerror) => {
    const src = address("../../vendor/phaser/phaser-arcade-physics.min.js");
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  });
}

/** @param {HTMLElement} parent @returns {Promise<Display>} */
export async function openDisplay(parent) {
  // The signs are painted once, so their font has to be there first.
  await Promise.all([loadPhaser(), document.fonts.load('1em "Lilita One"').catch(() => null)]);
  /** @type {Phaser.Scene} */
  const scene = await new Promise((resolve, reject) => {
    const scene = Object.assign(new Phaser.Scene("city"), {
      preload() {
        scene.load.on("loaderror", (/** @type {Phaser.Loader.File} */ file) => {
          scene.game.destroy(true);
          reject(new Error(`Could not load ${file.src}`));
        });
        scene.load.svg("sprites", address("art/sprites.svg"), { scale: DETAIL });
        scene.load.image("tiles", address("art/tiles.png"));
        for (const key of LEVEL_FILES) scene.load.tilemapTiledJSON(key, address(`levels/${key}.json`));
      },
      create: () => resolve(scene),
    });
    new Phaser.Game({
      ...SCREEN,
      parent,
      scene,
      banner: false,
      autoFocus: false,
      audio: { noAudio: true },
      input: { keyboard: false, mouse: false, touch: false },
      fps: { smoothStep: false },
      render: { antialiasGL: false },
      scale: { expandParent: false },
    });
  });
  try {
    return new Display(scene);
  } catch (error) {
    scene.game.destroy(true);
    throw error;
  }
}

export class Display {
  /** @type {LevelView | null} */
  #view = null;
  /** @type {number | null} */
  #lastFrame = null;
  #seconds = 0;
  #scene;
  #backdrop;
  #effects;

  /** @param {Phaser.Scene} scene */
  constructor(scene) {
    cutFrames(scene.textures.get("sprites"));
    this.#scene = scene;
    this.#backdrop = new Backdrop(scene);
    this.#effects = new Effects(scene);
    this.levels = LEVEL_FILES.map((key) => readLevel(scene.cache.tilemap.get(key).data));
  }

  /** @param {(seconds: number) => void} listener gets the real time, which Phaser's own delta is not */
  onFrame(listener) {
    this.#scene.events.on("update", (/** @type {number} */ now) => {
      const seconds = Math.max(0, now - (this.#lastFrame ?? now)) / 1000;
      this.#lastFrame = now;
      listener(seconds);
    });
  }

  /** Draws no more frames after the current one. */
  sleep() {
    this.#scene.game.loop.sleep();
  }

  wake() {
    this.#lastFrame = null;
    this.#scene.game.loop.wake();
  }

  /** @param {string} sky @param {number} seed */
  enterCity(sky, seed) {
    this.#view?.destroy();
    this.#view = null;
    this.#scene.cameras.main.setScroll(0, 0);
    this.#backdrop.paint(sky, seed);
  }

  /** @param {number} seconds @param {boolean} celebrates */
  showCity(seconds, celebrates) {
    const isDue = (this.#seconds % FIREWORK_SECONDS) + seconds > FIREWORK_SECONDS;
    if (celebrates && isDue) this.#effects.firework();
    this.#seconds += seconds;
    this.#backdrop.show(this.#seconds * DRIFT, 0, this.#seconds);
  }

  /**
   * @param {import("../rules/game.js").Game} game
   * @param {import("../rules/visit.js").GameEvent[]} events since the last frame
   * @param {{share: number, seconds: number, seed: number, isCalm: boolean}} frame
   */
  showGame({ visit, index, waited }, events, { share, seconds, seed, isCalm }) {
    const { main } = this.#scene.cameras;
    if (this.#view?.visit !== visit) {
      this.enterCity(visit.level.sky, seed);
      this.#view = new LevelView(this.#scene, LEVEL_FILES[index], visit);
    }
    for (const { type } of events) this.#view.puppet.react(type, visit.tick);
    const idle = this.#view.show(share, waited, seconds, isCalm);
    for (const event of events) this.#effects.show(event, isCalm);
    const climbed = Math.max(0, visit.level.height - SCREEN.height - main.scrollY);
    if (isCalm) this.#backdrop.show(0, 0, 0);
    else this.#backdrop.show(main.scrollX, climbed, idle);
  }

  dispose() {
    this.#scene.events.off("update");
    // Phaser tears down in its next frame.
    this.#scene.game.destroy(true);
    this.wake();
  }
}
