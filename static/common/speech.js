/**
 * Reads German text aloud. It may stay silent, so show the text too and never wait for it.
 *
 * Only the device's own voices speak: a network voice sends the text, with the players' names, to its maker.
 * Every utterance names its voice, because the browser's default may be such a one.
 */
import { isMuted, onAudioChange } from "./audio.js";
import { onGesture } from "./gesture.js";

export const NO_VOICE =
  "Dieses Gerät hat keine eigene deutsche Stimme. Installiere eine in seinen Einstellungen, damit es vorliest.";

const NATURAL = /premium|enhanced|erweitert|natural|neural/i;
// Apple lists these robotic voices for every language, and eSpeak is what Linux has.
const ROBOTIC = /eloquence|espeak|\b(eddy|flo|grandma|grandpa|reed|rocko|sandy|shelley)\b/i;
// A lower-case letter after the mark means that the sentence goes on: „Huch!“ rief ich.
const SENTENCE_END = /[.!?…]+[“”‘’"'»«)]*\s+(?=[^\s\p{Ll}])/gu;
const ABBREVIATION = /(^|[^\p{L}\d])(\d+|\p{L}|Dr|St|Nr|Prof|bzw|ca)\.\s+$/u;
const LISTING_MS = 3000;
const POLL_MS = 100;
// Some browsers never report that they have finished.
const [SLOWEST_MS_PER_CHARACTER, SLOWEST_START_MS] = [120, 1500];

/**
 * Held here as well, because browsers may collect an utterance while they are speaking it.
 * @type {SpeechSynthesisUtterance[]}
 */
let current = [];
const priming = new AbortController();

/** Browsers list their voices some time after they are first asked, and may list the network's first. */
const listing = new Promise((resolve) => {
  setTimeout(resolve, LISTING_MS);
  attempt(() => speechSynthesis.addEventListener("voiceschanged", () => bestVoice() && resolve(undefined)));
  if (bestVoice()) resolve(undefined);
});

/** Whether `speak` stays silent on this device. Show `NO_VOICE` to someone who asked for speech. */
export async function lacksVoice() {
  await listing;
  return !bestVoice();
}

/**
 * @param {string} text replaces whatever is being said
 * @returns {Promise<void>} once the browser has the text, or never will
 */
export async function speak(text) {
  hush();
  if (isMuted()) return;
  const utterances = current;
  // With a voice at hand nothing is awaited, so that speech begins inside the tap.
  if (!bestVoice()) await listing;
  const voice = bestVoice();
  if (!voice || utterances !== current) return;
  attempt(() => {
    if (speechSynthesis.paused) speechSynthesis.resume();
    // Some browsers break off a long utterance without a word.
    utterances.push(...sentences(text).map((sentence) => utteranceOf(sentence, voice)));
    for (const utterance of utterances) speechSynthesis.speak(utterance);
  });
}

/**
 * For putting one text after another.
 * @param {string} text what `speak` was just given
 * @returns {Promise<void>} when the browser is silent again, or should long be
 */
export async function hasSaid(text) {
  const latest = performance.now() + SLOWEST_START_MS + text.length * SLOWEST_MS_PER_CHARACTER;
  do await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  while (attempt(() => speechSynthesis.speaking || speechSynthesis.pending) && performance.now() < latest);
}

export function hush() {
  current = [];
  attempt(() => {
    // Safari can swallow an utterance that follows a needless cancel.
    if (speechSynthesis.speaking || speechSynthesis.pending) speechSynthesis.cancel();
  });
}

/** @param {string} text */
function sentences(text) {
  const starts = [0];
  for (const end of text.matchAll(SENTENCE_END)) {
    const next = end.index + end[0].length;
    if (!ABBREVIATION.test(text.slice(starts.at(-1), next))) starts.push(next);
  }
  return starts.map((start, index) => text.slice(start, starts[index + 1]).trim()).filter(Boolean);
}

/**
 * @param {string} text
 * @param {SpeechSynthesisVoice} voice
 */
function utteranceOf(text, voice) {
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.voice = voice;
  utterance.lang = voice.lang.replaceAll("_", "-");
  utterance.rate = 0.95;
  return utterance;
}

function ownVoices() {
  return attempt(() => speechSynthesis.getVoices().filter((voice) => voice.localService)) ?? [];
}

/** @returns {SpeechSynthesisVoice | undefined} */
function bestVoice() {
  return ownVoices()
    .filter((voice) => /^deu?([-_]|$)/i.test(voice.lang))
    .sort((a, b) => merit(b) - merit(a))[0];
}

/** @param {SpeechSynthesisVoice} voice */
function merit({ name, voiceURI, lang }) {
  const label = `${name} ${voiceURI}`;
  if (ROBOTIC.test(label)) return -1;
  return (NATURAL.test(label) ? 2 : 0) + (/^de[-_]DE/i.test(lang) ? 1 : 0);
}

/**
 * @template T
 * @param {() => T} action
 * @returns {T | undefined} nothing in a browser that cannot speak
 */
function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** iOS speaks only once something has been spoken inside a tap. */
function prime() {
  const [voice] = ownVoices();
  if (voice) attempt(() => speechSynthesis.speak(Object.assign(utteranceOf("", voice), { volume: 0 })));
}

onGesture(prime, priming.signal);
// A click is the one event that every iOS accepts, so the others do not end the priming.
addEventListener("click", (event) => event.isTrusted && ownVoices().length && priming.abort(), {
  signal: priming.signal,
});
onAudioChange(() => isMuted() && hush());
addEventListener("pagehide", hush);
