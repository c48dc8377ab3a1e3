/** Plays a chase, a showdown or a drive in an element of a page that has the detective's theme. */

import { playBackground } from "../../cases/music/jukebox.js";
import { keepAwake } from "../../common/awake.js";
import { playChase } from "../chase/story.js";
import { playDrive } from "../drive/story.js";
import { playFight } from "../fight/story.js";
import { openSet } from "./set.js";

const FRAME = 1 / 30;

const styled = new Promise((resolve) => {
  const href = new URL("scenes.css", import.meta.url);
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  link.onload = link.onerror = resolve;
  document.head.append(link);
});

/**
 * @typedef {import("./specs.js").Result} Result
 * @typedef {object} Options
 * @property {string} [onwardLabel]
 * @property {string} [backUrl]
 * @property {Result} [result] where to take the scene up
 * @property {(result: Result) => void} [onResult] is told each change of it
 * @property {(hero: number, foe: number) => void} [onGauge] is told in each frame of play how it stands, from 0 to 1
 * @property {() => number} [takeCheers] how often the watchers have cheered since it was last asked
 * @property {boolean} [hasSongs] false where another screen plays the music
 */

/**
 * @param {HTMLElement} element the scene fills it
 * @param {import("./specs.js").Spec} scene
 * @param {Options} [options]
 */
export function runScene(element, scene, options = {}) {
  const { onwardLabel = "Weiter", backUrl = "", onResult = () => {} } = options;
  const { result = { outcome: "", defeats: 0, level: null } } = options;
  const { onGauge = () => {}, takeCheers = () => 0, hasSongs = true } = options;
  const spec = hasSongs ? scene : { ...scene, song: null, winner: null };
  const closing = new AbortController();
  const set = openSet(element, {
    onwardLabel,
    backUrl,
    result,
    onResult,
    onGauge,
    takeCheers,
    signal: closing.signal,
  });

  async function play() {
    await styled;
    if (closing.signal.aborted) return;
    set.root.hidden = false;
    playBackground(null);
    keepAwake();
    if (spec.kind === "fight") await playFight(set, spec);
    else if (spec.kind === "chase") await playChase(set, spec);
    else await playDrive(set, spec);
  }

  return {
    /** Resolves when the player goes on, or on `stop`. The last card stays until `stop`. */
    done: Promise.race([play(), set.closed]),
    /** Ends the scene, frees the GPU and empties the element. */
    stop: () => closing.abort(),
    /** What a frame costs now, or null while nothing is drawn in 3D. */
    stats() {
      set.view?.viewport.draw();
      return set.view?.viewport.stats() ?? null;
    },
    /** @param {number} seconds are played at once, without drawing */
    forward(seconds) {
      for (let played = 0; played < seconds; played += FRAME) set.view?.update(FRAME);
    },
  };
}
