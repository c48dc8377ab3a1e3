/**
 * Says a text aloud: with the narrator's recordings where the page has them, and the browser's voice in between.
 * @typedef {import("../cases/music/track.js").Playable} Playable
 */

import { playSong } from "../cases/music/jukebox.js";
import { isMuted, onAudioChange } from "../common/audio.js";
import { hush, lacksVoice, NO_VOICE, speak } from "../common/speech.js";
import { all } from "../lobby/dom.js";
import { say } from "../lobby/messages.js";

const POLL_MS = 100;
// Some browsers never report that they have finished.
const [SLOWEST_MS_PER_CHARACTER, SLOWEST_START_MS] = [120, 1500];

/** @type {Map<string, Playable>} They outlast their screen, because a court cites the cards of earlier chapters. */
const recordings = new Map();
let current = new AbortController();
let hasExplainedSilence = false;

/** @param {string} text */
const wording = (text) => text.trim().split(/\s+/).join(" ");

function collect() {
  for (const list of all("[data-voiced]")) {
    for (const [text, playable] of Object.entries(JSON.parse(list.dataset.voiced ?? ""))) {
      recordings.set(wording(text), playable);
    }
  }
}

/**
 * @param {string} text
 * @returns {(string | Playable)[]} the longest recorded stretch wins, since one text may quote another
 */
function stretches(text) {
  const [longest] = [...recordings]
    .filter(([words]) => text.includes(words))
    .sort(([a], [b]) => b.length - a.length);
  if (!longest) return /[\p{L}\p{N}]/u.test(text) ? [text.trim()] : [];
  const [words, playable] = longest;
  const at = text.indexOf(words);
  return [...stretches(text.slice(0, at)), playable, ...stretches(text.slice(at + words.length))];
}

/** @param {string} words */
async function browserHasSaid(words) {
  const latest = performance.now() + SLOWEST_START_MS + words.length * SLOWEST_MS_PER_CHARACTER;
  do await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  while ((window.speechSynthesis?.speaking || window.speechSynthesis?.pending) && performance.now() < latest);
}

/**
 * @param {string} text replaces whatever is being said
 * @param {{isAsked?: boolean}} [occasion] a tap that asks for speech is told each time why none comes
 */
export async function recite(text, { isAsked = false } = {}) {
  fallSilent();
  if (isMuted()) return;
  const { signal } = current;
  collect();
  const parts = stretches(wording(text));
  for (const [index, part] of parts.entries()) {
    if (signal.aborted) return;
    if (typeof part === "string") {
      await speak(part);
      if ((await lacksVoice()) && !signal.aborted && (isAsked || !hasExplainedSilence)) {
        hasExplainedSilence = true;
        say(NO_VOICE);
      }
      if (index < parts.length - 1) await browserHasSaid(part);
    } else {
      const song = playSong(part, { isVoice: true });
      signal.addEventListener("abort", song.stop);
      await song.ended;
      // Another voice has taken over.
      if (song.elapsed() < song.seconds) return;
    }
  }
}

export function fallSilent() {
  stopRecordings();
  hush();
}

function stopRecordings() {
  current.abort();
  current = new AbortController();
}

document.addEventListener("screenchange", () => {
  collect();
  if (all("[data-show]").length) stopRecordings();
});
onAudioChange(() => isMuted() && stopRecordings());
