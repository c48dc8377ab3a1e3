/**
 * Reads the table aloud, and a hand when its player asks.
 * An element with `data-says` is read on a tap, and if it has an id, when it arrives. What a page opens with is not.
 * @typedef {{element: HTMLElement, text: string}} Line it is said only while its element is on the table
 */
import { isMuted, onAudioChange } from "../common/audio.js";
import { readingSwitch } from "../common/reading_switch.js";
import { hasSaid, hush, lacksVoice, NO_VOICE, speak } from "../common/speech.js";
import { spokenName } from "../common/spoken_name.js";
import { all, on } from "../lobby/dom.js";
import { say } from "../lobby/messages.js";
import { regions, whenShown } from "../lobby/regions.js";

const MUTED = "Der Ton ist aus. Schalte ihn beim Punktestand ein.";
const LIT = { outline: "0.3rem solid var(--primary)", outlineOffset: "0.15rem" };

/** @type {Line[]} The first is being said. */
let lines = [];
/** @type {Animation | undefined} */
let light;
let known = new Set(onTable().map(({ id }) => id));
let hasExplainedSilence = false;

const reading = readingSwitch("spieleabend:cards:reads", (isOn) => {
  if (!isOn) return stop();
  const [latest] = [...all(".flip.latest"), ...onTable().reverse()];
  readAsked([latest ? lineOf(latest) : { element: regions, text: "Ich lese vor." }]);
});

/** The winner stands at the top of the page, but is named last. */
function onTable() {
  return [...all("[id][data-says]:not(.winner)"), ...all(".winner")];
}

/** @param {HTMLElement} element */
function lineOf(element) {
  return { element, text: element.dataset.says ?? "" };
}

/** @param {Line} line */
function isShown({ element }) {
  return element.isConnected && !element.closest("[hidden], .resting");
}

/** @param {Line} line */
function isSecret({ element }) {
  return element.matches("[data-card]");
}

/** @param {Line[]} next they replace whatever is being said */
async function readOut(next) {
  light?.cancel();
  hush();
  lines = next;
  for (; next.length; next.shift()) {
    const [line] = next;
    if (!isShown(line)) continue;
    if (isSecret(line)) light = line.element.animate([LIT, LIT], { duration: 1, fill: "forwards" });
    await speak(line.text);
    await hasSaid(line.text);
    if (lines !== next) return;
    light?.cancel();
  }
}

function stop() {
  readOut([]);
}

/** @param {Line[]} asked */
function readAsked(asked) {
  if (isMuted()) return say(MUTED);
  readOut(asked);
  explainSilence();
}

async function explainSilence() {
  hasExplainedSilence = true;
  if (!(await lacksVoice())) return;
  stop();
  say(NO_VOICE);
}

function readWhatArrived() {
  const arrived = onTable().filter(({ id }) => !known.has(id));
  known = new Set(onTable().map(({ id }) => id));
  if (!arrived.length || !reading.isOn() || isMuted()) return;
  if (lines.length) lines.push(...arrived.map(lineOf));
  else readOut(arrived.map(lineOf));
  if (!hasExplainedSilence) explainSilence();
}

/** Whoever gets the device next must not hear the rest of a hand. */
function keepSecrets() {
  if (!lines.some((line) => isSecret(line) && (document.hidden || !isShown(line)))) return;
  readOut(lines.filter((line) => !isSecret(line)));
}

on("click", "[data-reads-hand]", (button, event) => {
  if (lines.some(isSecret)) return /** @type {MouseEvent} */ (event).detail > 1 || stop();
  const cards = all("[data-card]", /** @type {HTMLElement} */ (button.closest(".hand")));
  readAsked(cards.map((element) => ({ element, text: spokenName(element) })));
});
on("click", "[data-says]", (element, { target }) => {
  const isMove = target instanceof Element && target.closest("[data-send], [data-takes-over]");
  if (reading.isOn() && !isMove && !lines.some((line) => line.element === element))
    readAsked([lineOf(element)]);
});
new MutationObserver(keepSecrets).observe(regions, {
  subtree: true,
  childList: true,
  attributeFilter: ["hidden"],
});
document.addEventListener("visibilitychange", keepSecrets);
onAudioChange(() => isMuted() && stop());
whenShown(reading.show);
whenShown(readWhatArrived);
