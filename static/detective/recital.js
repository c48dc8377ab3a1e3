/**
 * Says one thing at a time: with the narrator's recordings where the page has them, and the browser's voice in between.
 * @typedef {import("../cases/music/track.js").Playable} Playable
 * @typedef {{text: string, isRemark: boolean, isAsked: boolean, until: number}} Line it must begin before `until`
 */

import { isVoicePlaying, playSong } from "../cases/music/jukebox.js";
import { isMuted, onAudioChange } from "../common/audio.js";
import { hasSaid, hush, lacksVoice, NO_VOICE, speak } from "../common/speech.js";
import { all } from "../lobby/dom.js";
import { say } from "../lobby/messages.js";

const POLL_MS = 100;
// Later than this, nobody knows any more which tap a name belongs to.
const REMARK_WAITS_MS = 3000;

/** @type {Map<string, Playable>} They outlast their screen, because a court cites the cards of earlier chapters. */
const recordings = new Map();
/** @type {Line[]} The first is being said. */
let lines = [];
let show = all("[data-show]")[0]?.id;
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

/**
 * @param {string} text replaces the text that is being said, but lets a remark finish
 * @param {{isAsked?: boolean}} [occasion] a tap that asks for speech gets it at once, or is told each time why not
 */
export function recite(text, { isAsked = false } = {}) {
  drop((line) => isAsked || !line.isRemark);
  add({ text: wording(text), isRemark: false, isAsked, until: Infinity });
}

/**
 * Says something beside the story, such as a button's name.
 * @param {string} text
 * @param {"yields" | "follows" | "cuts in"} [manner] One that yields replaces other remarks, and waits a moment for a
 *   text to end before it gives up. One that follows waits for everything, and is left out if it is being said anyway.
 */
export function remark(text, manner = "yields") {
  const words = wording(text);
  if (!words || words === NO_VOICE) return;
  if (manner !== "follows") drop((line) => line.isRemark || manner === "cuts in");
  else if (lines.some((line) => line.isRemark && line.text.includes(words))) return;
  const until = manner === "yields" ? performance.now() + REMARK_WAITS_MS : Infinity;
  add({ text: words, isRemark: true, isAsked: false, until });
}

export function fallSilent() {
  drop(() => true);
  hush();
}

/** @param {(line: Line) => boolean} isUnwanted */
function drop(isUnwanted) {
  const [first] = lines;
  lines = lines.filter((line) => !isUnwanted(line));
  if (first === lines[0]) return;
  current.abort();
  current = new AbortController();
  hush();
  work(current.signal);
}

/** @param {Line} line */
function add(line) {
  if (isMuted()) return;
  if (lines.push(line) === 1) work(current.signal);
}

/** @param {AbortSignal} signal */
async function work(signal) {
  while (lines.length) {
    const [line] = lines;
    // A cutscene plays its narrator's recordings by itself.
    while (line.isRemark && isVoicePlaying() && !signal.aborted)
      await new Promise((go) => setTimeout(go, POLL_MS));
    if (performance.now() < line.until) await utter(line, signal);
    if (signal.aborted) return;
    lines.shift();
  }
}

/**
 * @param {Line} line
 * @param {AbortSignal} signal
 */
async function utter({ text, isAsked }, signal) {
  collect();
  for (const part of stretches(text)) {
    if (signal.aborted) return;
    if (typeof part === "string") {
      await speak(part);
      if ((await lacksVoice()) && !signal.aborted && (isAsked || !hasExplainedSilence)) {
        hasExplainedSilence = true;
        say(NO_VOICE);
      }
      await hasSaid(part);
    } else {
      const song = playSong(part, { isVoice: true });
      signal.addEventListener("abort", song.stop);
      await song.ended;
      signal.removeEventListener("abort", song.stop);
      // Another voice has taken over.
      if (song.elapsed() < song.seconds) return;
    }
  }
}

document.addEventListener("screenchange", () => {
  collect();
  const before = show;
  show = all("[data-show]")[0]?.id;
  if (show && show !== before) fallSilent();
});
onAudioChange(() => isMuted() && fallSilent());
