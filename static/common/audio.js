/** The page's one audio output. Any tap wakes it, and it remembers whether it is muted. */
import { onGesture } from "./gesture.js";

/**
 * @typedef {{context: AudioContext, destination: AudioNode}} Output
 * @typedef {{context: BaseAudioContext, destination: AudioNode}} Outlet an output, or a context that renders offline
 */

const KEY = "spieleabend:muted";
// Takes back the gain that the limiter adds by itself.
const MASTER_LEVEL = 0.82;

/** @type {{context: AudioContext, master: GainNode} | null} */
let graph = null;
let muted = storedMute();
const changes = new EventTarget();

export function isMuted() {
  return muted;
}

/** @param {boolean} value */
export function setMuted(value) {
  try {
    localStorage.setItem(KEY, String(value));
  } catch {
    // Without storage the choice lasts as long as the page.
  }
  applyMute(value);
}

/** Whether the browser lets this page sound right now, muted or not. */
export function isAwake() {
  return graph?.context.state === "running";
}

/**
 * @param {() => void} listener runs when `isMuted()` or `isAwake()` may have changed
 * @returns {() => void} ends the listening
 */
export function onAudioChange(listener) {
  changes.addEventListener("change", listener);
  return () => changes.removeEventListener("change", listener);
}

/** @returns {Output | null} null before the first tap, and while the phone has interrupted the sound */
export function output() {
  return graph && isAwake() ? { context: graph.context, destination: graph.master } : null;
}

/** The output, unless a sound would be wasted on it. */
export function audibleOutput() {
  return muted ? null : output();
}

function storedMute() {
  try {
    return localStorage.getItem(KEY) === "true";
  } catch {
    return false;
  }
}

/** @param {boolean} value */
function applyMute(value) {
  if (value === muted) return;
  muted = value;
  graph?.master.gain.setTargetAtTime(muted ? 0 : MASTER_LEVEL, graph.context.currentTime, 0.01);
  announce();
}

function announce() {
  changes.dispatchEvent(new Event("change"));
}

function build() {
  // Otherwise an iPhone's silent switch mutes Web Audio.
  const { audioSession } = /** @type {{audioSession?: {type: string}}} */ (navigator);
  if (audioSession) audioSession.type = "playback";
  const context = new AudioContext();
  const master = new GainNode(context, { gain: muted ? 0 : MASTER_LEVEL });
  const limiter = new DynamicsCompressorNode(context, { threshold: -3, knee: 0, ratio: 20, attack: 0.001 });
  master.connect(limiter).connect(context.destination);
  context.addEventListener("statechange", announce);
  return { context, master };
}

/** For a frame whose tap was made in the page around it; any tap of its own calls this anyway. */
export function wake() {
  if (isAwake() || !("AudioContext" in window)) return;
  if (!graph || graph.context.state === "closed") graph = build();
  // Also ends the "interrupted" state that iOS enters for a call or a locked screen.
  graph.context.resume().catch(() => {
    // The next tap tries again.
  });
}

onGesture(wake);
document.addEventListener("visibilitychange", () => {
  if (graph && !document.hidden) wake();
});
addEventListener("storage", (event) => {
  if (event.key === KEY) applyMute(storedMute());
});
