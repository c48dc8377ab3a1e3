/** Runs in the admin's preview iframe: plays the scenes that the parent page hands in, and reports their end. */
import { wake } from "../../common/audio.js";
import { make } from "../../common/elements.js";
import { one } from "../../lobby/dom.js";
import { runScene } from "../scenes/run.js";
import "../shows/run.js";
import { showSoundButtons } from "../read_aloud.js";

/**
 * From games/detective/lab/playlist.py.
 * @typedef {{scene: import("../scenes/specs.js").Spec, onward: string}
 *   | {town: import("../town/chapter.js").Plan, byCar: boolean}
 *   | {html: string}} Act
 */

const root = one("#case");
let playing = new AbortController();

/** @param {string} reason */
function regret(reason) {
  root.replaceChildren(Object.assign(make("p", "mishap", reason), { role: "alert" }));
}

/**
 * @param {Act} act
 * @param {AbortSignal} signal
 */
async function perform(act, signal) {
  if ("html" in act) {
    root.innerHTML = act.html;
    showSoundButtons();
    document.dispatchEvent(new Event("screenchange"));
    return new Promise((resolve) => one("[data-onward]").addEventListener("click", resolve));
  }
  const element = make("div", "scene" in act ? "action" : "town");
  root.replaceChildren(element);
  document.dispatchEvent(new Event("screenchange"));
  if ("scene" in act) {
    const scene = runScene(element, act.scene, { onwardLabel: act.onward });
    signal.addEventListener("abort", scene.stop);
    return scene.done.finally(scene.stop);
  }
  const { roam } = await import("./roam.js");
  const reason = await roam(element, act.town, act.byCar, signal);
  if (!signal.aborted) regret(reason);
  // A walk has no end of its own.
  return new Promise(() => {});
}

document.addEventListener("playlist", async (event) => {
  playing.abort();
  playing = new AbortController();
  const { signal } = playing;
  if (parent.navigator.userActivation?.hasBeenActive) wake();
  try {
    for (const act of /** @type {CustomEvent<Act[]>} */ (event).detail) {
      await perform(act, signal);
      if (signal.aborted) return;
    }
    frameElement?.dispatchEvent(new Event("curtain"));
  } catch (error) {
    if (signal.aborted) return;
    console.warn(error);
    regret("Die Szene ließ sich nicht laden.");
  }
});
