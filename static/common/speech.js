/** Reads German text aloud. It may stay silent, so show the text too and never wait for it. */
import { isMuted, onAudioChange } from "./audio.js";
import { onGesture } from "./gesture.js";

const NATURAL = /premium|enhanced|erweitert|natural|neural|google/i;
// Apple lists these robotic voices for every language, and eSpeak is what Linux has.
const ROBOTIC = /eloquence|espeak|\b(eddy|flo|grandma|grandpa|reed|rocko|sandy|shelley)\b/i;

/**
 * Held here as well, because browsers may collect an utterance while they are speaking it.
 * @type {SpeechSynthesisUtterance | null}
 */
let current = null;
const priming = new AbortController();

/** @param {string} text replaces whatever is being said */
export function speak(text) {
  hush();
  if (isMuted()) return;
  attempt(() => {
    if (text.trim()) say(text, germanVoices());
  });
}

export function hush() {
  current = null;
  attempt(() => {
    // Safari can swallow an utterance that follows a needless cancel.
    if (speechSynthesis.speaking || speechSynthesis.pending) speechSynthesis.cancel();
  });
}

/**
 * @param {string} text
 * @param {SpeechSynthesisVoice[]} voices the best first; with none, the browser picks by language
 */
function say(text, [voice, ...others]) {
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang = voice?.lang.replaceAll("_", "-") ?? "de-DE";
  if (voice) utterance.voice = voice;
  utterance.rate = 0.95;
  utterance.onerror = ({ error }) => {
    // Some of the best voices need the internet, which a home network may lack.
    if (current !== utterance || !voice || voice.localService) return;
    if (error === "canceled" || error === "interrupted") return;
    const local = others.filter((other) => other.localService);
    attempt(() => say(text, local));
  };
  current = utterance;
  if (speechSynthesis.paused) speechSynthesis.resume();
  speechSynthesis.speak(utterance);
}

function germanVoices() {
  return speechSynthesis
    .getVoices()
    .filter((voice) => /^deu?([-_]|$)/i.test(voice.lang))
    .sort((a, b) => merit(b) - merit(a));
}

/** @param {SpeechSynthesisVoice} voice */
function merit({ name, voiceURI, lang, localService }) {
  const label = `${name} ${voiceURI}`;
  if (ROBOTIC.test(label)) return -1;
  return (NATURAL.test(label) ? 4 : 0) + (/^de[-_]DE/i.test(lang) ? 2 : 0) + (localService ? 1 : 0);
}

/** @param {() => void} action */
function attempt(action) {
  try {
    action();
  } catch {
    // This browser cannot speak.
  }
}

/** iOS speaks only once something has been spoken inside a tap. */
function prime() {
  attempt(() => {
    const silence = new SpeechSynthesisUtterance("");
    silence.volume = 0;
    speechSynthesis.speak(silence);
  });
}

onGesture(prime, priming.signal);
// A click is the one event that every iOS accepts, so the others do not end the priming.
addEventListener("click", (event) => event.isTrusted && priming.abort(), { signal: priming.signal });
// Chrome loads its voices only once it is asked for them.
attempt(() => speechSynthesis.getVoices());
onAudioChange(() => isMuted() && hush());
addEventListener("pagehide", hush);
