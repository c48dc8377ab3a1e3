/** The two sound buttons: mute, and reading new texts aloud. */
import { isAwake, isMuted, onAudioChange, setMuted } from "../common/audio.js";
import { all, on } from "../lobby/dom.js";
import { fallSilent, recite } from "./recital.js";

const STORED = "spieleabend:detective:reads";
let reads = false;
/** @type {string[]} */
let latest = [];
/** @type {Set<string>} Texts marked `data-read="once"`, which stay on screen through many actions. */
const heard = new Set();
try {
  reads = localStorage.getItem(STORED) === "1";
} catch {
  // Without storage the choice lasts as long as the page.
}

export function showSoundButtons() {
  for (const button of all("[data-mute]")) button.ariaPressed = String(isMuted());
  for (const button of all("[data-reads]")) button.ariaPressed = String(reads);
  for (const button of all("[data-wake]")) button.hidden = isAwake();
}

/** @param {Element[]} elements their texts are read, but for those that just were */
export function read(...elements) {
  const texts = elements.map((element) => element.textContent?.trim() ?? "");
  const fresh = texts.filter((text) => text && !latest.includes(text) && !heard.has(text));
  latest = texts;
  if (!reads || !fresh.length) return;
  elements.forEach((element, index) => {
    if (element.matches("[data-read=once]")) heard.add(texts[index]);
  });
  recite(fresh.join(" "));
}

export function isReading() {
  return reads && !isMuted();
}

on("click", ".cards > li", (card) => {
  if (reads) recite(card.textContent ?? "", { isAsked: true });
});
on("click", "[data-mute]", () => setMuted(!isMuted()));
on("click", "[data-reads]", () => {
  reads = !reads;
  try {
    localStorage.setItem(STORED, reads ? "1" : "");
  } catch {
    // As above.
  }
  reads ? recite(latest.join(" ") || "Ich lese dir vor.", { isAsked: true }) : fallSilent();
  showSoundButtons();
});
onAudioChange(showSoundButtons);
