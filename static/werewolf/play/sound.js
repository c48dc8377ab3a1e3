/** Plays this phone's cues by the room's clock, speaks the narrator's line, and keeps the screen awake. */
import { isAwake, isMuted, onAudioChange, setMuted } from "../../common/audio.js";
import { keepAwake } from "../../common/awake.js";
import { hush, lacksVoice, NO_VOICE, speak } from "../../common/speech.js";
import { all, on } from "../../lobby/dom.js";
import { say } from "../../lobby/messages.js";
import { regions, whenShown } from "../../lobby/regions.js";
import { connection } from "../../lobby/room.js";
import "../samples.js";
import { play } from "../sounds/index.js";

const CHECK_WORDS = "Wenn du mich hörst, ist alles bereit für die Nacht.";
const BUILD_AHEAD_SECONDS = 1.5;

let scheduled = "";
/** @type {{at: number, stop: () => void}[]} */
let planned = [];
let spoken = "";
let hasWoken = false;

function schedule() {
  const track = all("[data-soundtrack]")[0]?.dataset.soundtrack ?? "";
  const playable = isAwake() && !isMuted() && !Number.isNaN(connection.clock) ? track : "";
  if (playable === scheduled) return;
  scheduled = playable;
  // What has begun may ring out.
  for (const { at, stop } of planned) if (at > connection.clock) stop();
  planned = [];
  if (!playable) return;
  /** @type {{began: number, cues: [number, string, number][]}} */
  const { began, cues } = JSON.parse(playable);
  planned = cues.map(([offset, sound, volume]) => plan(began + offset, sound, volume));
}

/**
 * A sound costs work from the moment it is built, so a long step's are built one by one, just in time.
 * @param {number} at by the room's clock
 * @param {string} sound
 * @param {number} volume
 */
function plan(at, sound, volume) {
  const cue = { at, stop: () => clearTimeout(timer) };
  const build = () => {
    const delay = at - connection.clock;
    // A sound whose moment has passed stays silent: late, it would tell a different story.
    if (delay > -0.4) cue.stop = play(sound, { delay, volume });
  };
  const timer = setTimeout(build, (at - connection.clock - BUILD_AHEAD_SECONDS) * 1000);
  return cue;
}

function narrate() {
  const line = all("[data-spoken]")[0]?.dataset.spoken ?? "";
  if (line === spoken) return;
  spoken = line;
  line ? speak(line) : hush();
}

async function explainSilence() {
  const isVoiceless = await lacksVoice();
  for (const note of all(".no-voice")) note.hidden = !isVoiceless || isMuted();
  for (const hint of all(".wake-up")) hint.hidden = isVoiceless || isAwake() || isMuted();
}

function followAudio() {
  for (const button of all("[data-mute]")) button.setAttribute("aria-pressed", String(isMuted()));
  explainSilence();
  if (isAwake() && !hasWoken) {
    hasWoken = true;
    // Browsers swallow what is spoken before the first tap.
    if (spoken) speak(spoken);
  }
  schedule();
}

on("click", "[data-mute]", () => setMuted(!isMuted()));
on("click", "[data-sound-check]", async () => {
  setMuted(false);
  speak(CHECK_WORDS);
  if (await lacksVoice()) say(NO_VOICE);
});
onAudioChange(followAudio);
connection.addEventListener("clock", schedule);
whenShown(followAudio);
whenShown(narrate);
whenShown(() => {
  if (regions.dataset.scene === "match") keepAwake();
});
