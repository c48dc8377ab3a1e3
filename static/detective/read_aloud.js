/** The two sound buttons: mute, and reading new texts aloud. */
import { isAwake, isMuted, onAudioChange, setMuted } from "../common/audio.js";
import { readingSwitch } from "../common/reading_switch.js";
import { all, on } from "../lobby/dom.js";
import { fallSilent, recite, remark } from "./recital.js";

const HOW_TO_LISTEN = "Halte einen Knopf gedrückt, dann hörst du, was darauf steht.";
/** @type {string[]} */
let latest = [];
/** @type {Set<string>} Texts marked `data-read="once"`, which stay on screen through many actions. */
const heard = new Set();
/** @type {string | undefined} */
let turn;
let isAsking = false;

const reading = readingSwitch("spieleabend:detective:reads", (isOn) => {
  fallSilent();
  if (!isOn) return;
  recite(latest.join(" ") || "Ich lese dir vor.", { isAsked: true });
  if (all(".screen").length) remark(HOW_TO_LISTEN, "follows");
});

export function showSoundButtons() {
  for (const button of all("[data-mute]")) button.ariaPressed = String(isMuted());
  for (const button of all("[data-wake]")) button.hidden = isAwake();
  reading.show();
}

/** @param {Element[]} elements their texts are read, but for those that just were */
export function read(...elements) {
  const texts = new Map(elements.map((element) => [element.textContent?.trim() ?? "", element]));
  const fresh = [...texts].filter(([text]) => text && !latest.includes(text) && !heard.has(text));
  latest = [...texts.keys()];
  if (!reading.isOn()) return;
  const told = [];
  for (const [text, element] of fresh) {
    if (element.matches("[data-read=once]")) heard.add(text);
    // As a remark it is not cut short by a reply that comes later.
    if (element.matches("[data-turn]")) remark(text, "cuts in");
    else told.push(text);
  }
  if (told.length) recite(told.join(" "));
}

/** Reads what is new on a case's screen. The player's own question carries `data-turn`, which counts the moves. */
export function readScreen() {
  const now = all("[data-turn]")[0]?.dataset.turn;
  if (isAsking && now !== turn) [latest, isAsking] = [[], false];
  turn = now;
  read(...all("[data-turn], [data-read]"));
}

/** The next question and its reply are read even if they are the same as the last. */
export function expectQuestion() {
  isAsking = true;
}

export function isReading() {
  return reading.isOn() && !isMuted();
}

on("click", "[data-mute]", () => setMuted(!isMuted()));
onAudioChange(showSoundButtons);
