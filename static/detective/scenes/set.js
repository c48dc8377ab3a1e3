/** The HTML frame of a chase, showdown or drive: buttons, captions and dialogs. It works on without the 3D view. */

import { playSong } from "../../cases/music/jukebox.js";
import { icon, make } from "../../common/elements.js";
import { showSoundButtons } from "../read_aloud.js";
import { showCard } from "./cards.js";

/**
 * @typedef {ReturnType<typeof openSet>} SceneSet
 * @typedef {{viewport: import("../../3d/world/viewport.js").Viewport, update: (seconds: number) => void}} View
 */

const SPEAKER = "M3.5 9.5h3.7L12 5.5v13l-4.8-4H3.5z";

/**
 * @param {"a" | "button"} tag
 * @param {string} label
 * @param {Node[]} icons
 */
function round(tag, label, ...icons) {
  return Object.assign(make(tag, "act-round", ...icons), { ariaLabel: label, type: "button" });
}

/**
 * @param {HTMLElement} element
 * @param {Required<Omit<import("./run.js").Options, "hasSongs">> & {signal: AbortSignal}} options
 */
export function openSet(element, { onwardLabel, backUrl, result, onResult, onGauge, takeCheers, signal }) {
  const back = Object.assign(round("a", "Zurück", icon("M20 12H5m6-7-7 7 7 7")), { href: backUrl, type: "" });
  const skip = Object.assign(make("button", "button quiet", "Überspringen"), {
    type: "button",
    hidden: true,
  });
  const pause = Object.assign(round("button", "Pause", icon("M8.5 6v12m7-12v12")), { hidden: true });
  const loud = icon(`${SPEAKER}M15.5 9.2a4 4 0 0 1 0 5.6m2.8-8.4a8 8 0 0 1 0 11.2`, "icon-sound");
  const mute = round("button", "Ton aus", loud, icon(`${SPEAKER}M16 9.5l5 5m0-5-5 5`, "icon-muted"));
  mute.classList.add("mute");
  mute.dataset.mute = "";
  const gauges = make("div", "act-gauges");
  const top = make(
    "header",
    "act-top",
    backUrl ? back : null,
    gauges,
    make("div", "act-tools", skip, pause, mute),
  );
  const floor = make("div", "act-floor");
  const caption = Object.assign(make("p", "act-caption"), { role: "status" });
  const root = Object.assign(make("div", "act", floor, top, caption), { hidden: true, tabIndex: -1 });
  element.replaceChildren(root);
  showSoundButtons();
  signal.addEventListener("abort", () => root.remove());
  // After a click the space bar must go on casting spells, not toggle the sound.
  mute.onclick = ({ detail }) => detail && root.focus();

  /** @type {Promise<void>} */
  const closed = new Promise((resolve) => signal.addEventListener("abort", () => resolve()));

  return {
    root,
    /** Holds the canvas and the controls. */
    floor,
    gauges,
    skip,
    pause,
    onwardLabel,
    onGauge,
    takeCheers,
    signal,
    closed,
    view: /** @type {View | null} */ (null),
    /** How the scene stands, which after a reload is how it stood before. */
    result,
    /** @param {Partial<import("./specs.js").Result>} news */
    record(news) {
      onResult(Object.assign(result, news));
    },
    /**
     * @param {import("./cards.js").Card} card
     * @returns {Promise<string>} never, once the set has closed
     */
    card: (card) => (signal.aborted ? new Promise(() => {}) : showCard(root, card)),
    /**
     * Plays a song that ends with the scene at the latest.
     * @param {import("./specs.js").Playable} playable
     */
    sing(playable, loop = true) {
      const song = playSong(playable, { loop });
      closed.then(song.stop);
      return song;
    },
    /** @param {string} name what is going on, for the stylesheet */
    phase(name) {
      root.dataset.phase = name;
    },
    /** @param {string} text a line that stays until the next; "" takes it away */
    tell(text) {
      if (caption.textContent !== text) caption.textContent = text;
    },
  };
}
