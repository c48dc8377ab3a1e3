/** An element with `data-cue` plays that sound when it arrives. What a page opens with stays silent. */
import { audibleOutput, isMuted, onAudioChange, setMuted } from "../common/audio.js";
import { onGesture } from "../common/gesture.js";
import { all, on } from "../lobby/dom.js";
import { whenShown } from "../lobby/regions.js";
import * as sounds from "./sounds.js";

/** @type {Record<string, import("../common/synth.js").Sound>} */
const SOUNDS = sounds;
// A sound that starts in the past loses its attack.
const LEAD_SECONDS = 0.05;

let known = new Set(all("[data-cue]").map(({ id }) => id));

function playWhatArrived() {
  const cues = all("[data-cue]");
  const arrived = cues.find(({ id }) => !known.has(id))?.dataset.cue;
  known = new Set(cues.map(({ id }) => id));
  const speaker = audibleOutput();
  if (!arrived || !speaker) return;
  SOUNDS[arrived](speaker.context, speaker.destination, speaker.context.currentTime + LEAD_SECONDS);
}

function showMute() {
  for (const button of all("[data-mute]")) button.setAttribute("aria-pressed", String(isMuted()));
}

// The game needs no sound, so on an iPhone it obeys the silent switch and lets the party's music play on.
onGesture(() => {
  const { audioSession } = /** @type {{audioSession?: {type: string}}} */ (navigator);
  if (audioSession) audioSession.type = "ambient";
});
on("click", "[data-mute]", () => setMuted(!isMuted()));
onAudioChange(showMute);
whenShown(showMute);
whenShown(playWhatArrived);
