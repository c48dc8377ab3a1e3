/**
 * Plays a built-in tune or a recording, starting at any position.
 * @typedef {{tune?: string, url?: string, seconds?: number, fallback?: string}} Playable `fallback` is the tune for a
 *   browser that cannot play the recording
 * @typedef {object} Track
 * @property {() => boolean} isLoading whether it ought to be heard, and is not yet
 * @property {() => boolean} isBroken whether its file is missing or cannot be decoded
 * @property {(level: number) => void} sustain must be called several times a second
 * @property {(seconds: number) => void} fadeOut
 */
import { onGesture } from "../../common/gesture.js";
import { orchestra } from "./orchestra.js";
import { TUNES } from "./tunes/index.js";

// Long enough to bridge a slow frame of a 3D scene.
const AHEAD_SECONDS = 0.8;
const LATENCY_SECONDS = 0.04;
// A voice, its music, and one that is fading out.
const PLAYERS = 3;

/** @type {HTMLAudioElement[]} */
const idle = [];
/** @type {WeakMap<HTMLAudioElement, MediaElementAudioSourceNode>} */
const sources = new WeakMap();

/** @param {Playable | null} playable */
export function lengthOf(playable) {
  return TUNES[playable?.tune ?? ""]?.seconds ?? playable?.seconds ?? 0;
}

/**
 * @param {import("./notation.js").Tune} tune
 * @param {AudioNode} out
 * @param {number} from
 * @param {boolean} loop
 */
function perform({ notes, seconds }, out, from, loop) {
  const play = orchestra(out);
  const zero = out.context.currentTime + LATENCY_SECONDS - from;
  let next = notes.filter((note) => note.at < from).length;
  const feed = () => {
    const now = out.context.currentTime;
    for (; loop || next < notes.length; next++) {
      const note = notes[next % notes.length];
      const when = zero + Math.floor(next / notes.length) * seconds + note.at;
      if (when > now + AHEAD_SECONDS) break;
      if (when >= now) play(note, when);
    }
  };
  return { feed, isLoading: () => false, isBroken: () => false, release() {} };
}

/**
 * @param {string} url
 * @param {AudioNode} out
 * @param {number} from
 * @param {boolean} loop
 */
function stream(url, out, from, loop) {
  const context = /** @type {AudioContext} */ (out.context);
  const reused = idle.pop();
  const audio = reused && (sources.get(reused)?.context ?? context) === context ? reused : new Audio();
  // An iPhone ignores an element's own volume.
  const source = sources.get(audio) ?? context.createMediaElementSource(audio);
  sources.set(audio, source);
  source.connect(out);
  Object.assign(audio, { src: url, loop, currentTime: from });
  let hasFailed = false;
  audio.play().catch(() => {
    hasFailed = true;
  });
  return {
    feed() {},
    isLoading: () => !hasFailed && !audio.error && !audio.ended && audio.readyState < audio.HAVE_FUTURE_DATA,
    isBroken: () => audio.error !== null,
    release() {
      source.disconnect();
      audio.removeAttribute("src");
      audio.load();
      idle.push(audio);
    },
  };
}

/**
 * @param {Playable} playable
 * @param {import("../../common/audio.js").Output} output
 * @param {{from: number, loop: boolean, level: number}} how
 * @returns {Track}
 */
export function startTrack({ tune = "", url = "" }, { context, destination }, { from, loop, level }) {
  const fader = new GainNode(context, { gain: from ? 0 : level });
  fader.connect(destination);
  const { feed, isLoading, isBroken, release } = TUNES[tune]
    ? perform(TUNES[tune], fader, from, loop)
    : stream(url, fader, from, loop);
  let aim = from ? 0 : level;
  return {
    isLoading,
    isBroken,
    sustain(wanted) {
      if (wanted !== aim) fader.gain.setTargetAtTime(wanted, context.currentTime, 0.15);
      aim = wanted;
      feed();
    },
    fadeOut(seconds) {
      fader.gain.setTargetAtTime(0, context.currentTime, seconds / 4);
      setTimeout(() => {
        release();
        fader.disconnect();
      }, seconds * 1000);
    },
  };
}

// An iPhone lets a script start only those elements that were once loaded inside a tap.
const priming = new AbortController();
onGesture(() => {
  priming.abort();
  while (idle.length < PLAYERS) idle.push(new Audio());
  for (const audio of idle) audio.load();
}, priming.signal);
