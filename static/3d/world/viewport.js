/** A canvas with sky, light and weather, and the loop that draws it. */

import { frameLoop } from "../../common/steps.js";
import { free } from "../../common/toon.js";
import * as THREE from "../../vendor/three/three.js";
import { makeFalling } from "./falling.js";
import { makeFireworks } from "./fireworks.js";
import { lookOf } from "./looks.js";
import { makeSky } from "./sky.js";

/** @typedef {NonNullable<ReturnType<typeof openViewport>>} Viewport */

const SLOW_FRAME = 1 / 24;
const SLOW_FRAMES_BORNE = 20;
const SECONDS_BEFORE_REST = 30;

function makeRenderer() {
  const canvas = document.createElement("canvas");
  // Asked for here, because three reports a refusal as an error in the console.
  const context = canvas.getContext("webgl2", { antialias: true, stencil: true, alpha: false });
  if (!context || context.isContextLost()) return null;
  Object.assign(canvas.style, { position: "absolute", inset: "0", width: "100%", height: "100%" });
  const renderer = new THREE.WebGLRenderer({ canvas, context, stencil: true });
  renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
  return renderer;
}

/**
 * @param {HTMLElement} element positioned and sized by the caller; the canvas fills it, behind its other children
 * @param {import("./looks.js").World} world
 * @returns null without WebGL
 */
export function openViewport(element, world) {
  const renderer = makeRenderer();
  return renderer && furnish(renderer, element, world);
}

/**
 * @param {THREE.WebGLRenderer} renderer
 * @param {HTMLElement} element
 * @param {import("./looks.js").World} world
 */
function furnish(renderer, element, world) {
  const look = lookOf(world);
  const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const scene = new THREE.Scene();
  const camera = new THREE.PerspectiveCamera(55, 1, 0.5, 300);
  const sky = makeSky(look, world.surface);
  const sun = new THREE.DirectionalLight(look.light, Math.PI);
  const weather = look.fall
    ? makeFalling(look.fall, isCalm)
    : world.sky === "feuerwerk"
      ? makeFireworks(renderer, isCalm)
      : null;
  sun.position.copy(look.sun);
  camera.position.set(0, 5, -12);
  camera.lookAt(0, 2, 0);
  scene.fog = new THREE.Fog(look.horizon, ...look.sight);
  scene.add(sky, sun, new THREE.AmbientLight(look.shade, Math.PI));
  if (weather) scene.add(weather.object);

  /** @type {Set<(seconds: number) => void>} */
  const followers = new Set();
  /** @type {((seconds: number) => unknown) | null} */
  let onFrame = null;
  let [slowFrames, idleSeconds, isOver] = [0, 0, false];
  let isIdle = () => false;
  const closing = new AbortController();
  const { signal } = closing;

  function fit() {
    const [width, height] = [element.clientWidth, element.clientHeight];
    if (!width || !height) return;
    const size = renderer.getSize(new THREE.Vector2());
    if (size.x === width && size.y === height && camera.aspect === width / height) return;
    renderer.setSize(width, height, false);
    camera.aspect = width / height;
    camera.updateProjectionMatrix();
  }

  /**
   * Draws one frame.
   * @param {number} [seconds] since the last one
   */
  function draw(seconds = 0) {
    if (isOver) return;
    camera.updateMatrixWorld();
    sky.position.copy(camera.position);
    weather?.update(seconds, camera);
    for (const follow of followers) follow(seconds);
    renderer.render(scene, camera);
  }

  /**
   * A device that cannot keep up gets fewer pixels.
   * @param {number} seconds
   */
  function keepUp(seconds) {
    slowFrames = seconds > SLOW_FRAME ? slowFrames + 1 : 0;
    if (slowFrames < SLOW_FRAMES_BORNE || renderer.getPixelRatio() <= 1) return;
    slowFrames = 0;
    renderer.setPixelRatio(Math.max(1, renderer.getPixelRatio() - 0.5));
  }

  const animate = frameLoop((seconds) => {
    keepUp(seconds);
    if (onFrame?.(seconds) !== false) draw(seconds);
    idleSeconds = isIdle() ? idleSeconds + seconds : 0;
    if (idleSeconds > SECONDS_BEFORE_REST) animate(false);
  });

  function schedule() {
    idleSeconds = 0;
    animate(onFrame !== null && !isOver && !document.hidden);
  }

  function stir() {
    if (idleSeconds > SECONDS_BEFORE_REST) schedule();
    idleSeconds = 0;
  }

  const sizes = new ResizeObserver(() => {
    fit();
    // Resizing clears the canvas.
    draw();
  });
  element.prepend(renderer.domElement);
  fit();
  sizes.observe(element);
  document.addEventListener("visibilitychange", schedule, { signal });
  for (const type of ["pointerdown", "pointermove", "click", "keydown"]) {
    addEventListener(type, stir, { capture: true, passive: true, signal });
  }

  function dispose() {
    if (isOver) return;
    isOver = true;
    schedule();
    closing.abort();
    sizes.disconnect();
    free(scene);
    renderer.dispose();
    // A browser keeps only a handful of contexts, and collects unused ones late.
    if (!renderer.getContext().isContextLost()) renderer.forceContextLoss();
    renderer.domElement.remove();
  }

  /** @type {Promise<void>} Resolves when the device takes the graphics away. The viewport has then disposed of itself. */
  const lost = new Promise((resolve) => {
    const onLoss = () => {
      dispose();
      resolve();
    };
    renderer.domElement.addEventListener("webglcontextlost", onLoss, { signal });
  });

  return {
    renderer,
    scene,
    camera,
    world,
    look,
    isCalm,
    lost,
    /** Aborts when the viewport is disposed of. */
    signal,
    /** Scenery that arranges itself once the camera has moved, just before each frame is drawn. */
    followers,
    draw,
    dispose,
    /** @param {(seconds: number) => unknown} listener runs before each frame in a visible tab; false skips the frame */
    run(listener) {
      onFrame = listener;
      schedule();
    },
    /**
     * A phone that was put down gets no more frames until the next touch or key.
     * @param {() => boolean} waitsForPlayer
     */
    restWhile(waitsForPlayer) {
      isIdle = waitsForPlayer;
    },
    /** Keeps the last frame until `run` is called again. */
    pause() {
      onFrame = null;
      schedule();
    },
    /** What the last frame cost, and what the GPU holds. */
    stats() {
      const { render, memory, programs } = renderer.info;
      return { calls: render.calls, triangles: render.triangles, ...memory, programs: programs?.length ?? 0 };
    },
  };
}
