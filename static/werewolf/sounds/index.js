/** Whowolf's sounds, all synthesised. The server decides which one plays where and when. */
import { isAwake, isMuted, onAudioChange, output } from "../../common/audio.js";
import * as ambience from "./ambience.js";
import * as cues from "./cues.js";
import * as decoys from "./decoys.js";
import * as trails from "./trails.js";

/** @type {Record<string, import("../../common/synth.js").Sound>} */
export const SOUNDS = { ...ambience, ...decoys, ...trails, ...cues };

// Building a sound takes a moment, and one that starts in the past loses its attack.
const LEAD_SECONDS = 0.1;
const FADE_SECONDS = 0.1;

/**
 * Does nothing while the phone is locked or muted, or for an unknown name.
 * @param {string} name
 * @param {{delay?: number, volume?: number}} [options] seconds from now, and a factor on the amplitude
 * @returns {() => void} fades the sound out, or keeps it from starting
 */
export function play(name, { delay = 0, volume = 1 } = {}) {
  const speaker = output();
  if (!speaker || isMuted() || !Object.hasOwn(SOUNDS, name)) return () => {};
  const { context, destination } = speaker;
  const fader = new GainNode(context, { gain: volume });
  fader.connect(destination);
  const wait = Math.max(delay, LEAD_SECONDS);
  const seconds = SOUNDS[name](context, fader, context.currentTime + wait);

  const release = () => {
    clearTimeout(timer);
    unsubscribe();
    fader.disconnect();
  };
  const timer = setTimeout(release, (wait + seconds + 1) * 1000);
  // An interruption stops the audio clock, and the sound would then come at the wrong moment.
  const unsubscribe = onAudioChange(() => isAwake() || release());
  return () => {
    fader.gain.setTargetAtTime(0, context.currentTime, FADE_SECONDS / 8);
    setTimeout(release, FADE_SECONDS * 1000);
  };
}
