/** Feedback for a hit: slow motion, camera shake, floating words and vibration. */

import { make } from "../../common/elements.js";
import * as THREE from "../../vendor/three/three.js";

/** @typedef {ReturnType<typeof makeImpact>} Impact */

const WORD_SECONDS = 0.9;

/**
 * @param {import("../../3d/world/viewport.js").Viewport} viewport
 * @param {HTMLElement} floor
 */
export function makeImpact({ camera, isCalm, signal }, floor) {
  const rim = make("div", "act-rim");
  const layer = Object.assign(make("div", "act-words", rim), { ariaHidden: "true" });
  floor.append(layer);
  signal.addEventListener("abort", () => layer.remove());
  let [slow, rate, shake, pain, clock] = [0, 1, 0, 0, 0];
  /** @type {{element: HTMLElement, at: () => THREE.Vector3Like, age: number}[]} */
  let words = [];
  const seen = new THREE.Vector3();

  return {
    /**
     * @param {number} seconds of real time
     * @param {number} speed of the game meanwhile
     */
    slow(seconds, speed) {
      if (seconds > slow) [slow, rate] = [seconds, speed];
    },
    /** @param {number} strength from 0 to 1 */
    shake(strength) {
      shake = Math.max(shake, strength);
    },
    hurt() {
      [pain, shake] = [1, Math.max(shake, 0.8)];
      if (!isCalm && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(60);
    },
    /**
     * @param {string} text
     * @param {THREE.Vector3Like | (() => THREE.Vector3Like)} at
     * @param {"" | "big" | "bad" | "cool"} tone
     */
    word(text, at, tone = "") {
      const element = layer.appendChild(make("b", `act-word ${tone}`, text));
      words.push({ element, at: typeof at === "function" ? at : () => at, age: 0 });
    },
    /**
     * @param {number} seconds of real time
     * @returns {number} those of the game
     */
    pace(seconds) {
      const slowed = Math.min(slow, seconds);
      slow -= slowed;
      return seconds - slowed * (1 - rate);
    },
    /**
     * Call it once the camera is in place.
     * @param {number} seconds
     */
    update(seconds) {
      clock += seconds;
      shake = Math.max(0, shake - seconds * 2.6);
      pain = Math.max(0, pain - seconds * 1.8);
      rim.style.opacity = String(pain);
      if (!isCalm)
        camera
          .rotateX(Math.sin(clock * 47) * shake ** 2 * 0.022)
          .rotateY(Math.sin(clock * 61) * shake ** 2 * 0.022);
      camera.updateMatrixWorld();
      words = words.filter((word) => {
        word.age += seconds;
        const share = word.age / WORD_SECONDS;
        seen.copy(word.at()).project(camera);
        Object.assign(word.element.style, {
          left: `${Math.min(82, Math.max(18, 50 + seen.x * 50))}%`,
          top: `${50 - seen.y * 50 - (isCalm ? 0 : Math.sqrt(share) * 6)}%`,
          scale: isCalm ? 1 : 1 + Math.max(0, 0.7 - share * 5),
          opacity: Math.min(1, (1 - share) * 4),
        });
        if (share >= 1) word.element.remove();
        return share < 1;
      });
    },
  };
}
