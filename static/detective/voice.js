/** The two sound buttons: mute, and reading new texts aloud. */
import { isAwake, isMuted, onAudioChange, setMuted } from "../common/audio.js";
import { hush, speak } from "../common/speech.js";
import { all, on } from "../lobby/dom.js";

const STORED = "spieleabend:detective:reads";
let reads = false;
let latest = "";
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

/** @param {Element | undefined} element its text is read, unless it just was */
export function read(element) {
  const text = element?.textContent?.trim() ?? "";
  if (text === latest) return;
  latest = text;
  if (reads && text) speak(text);
}

export function isReading() {
  return reads && !isMuted();
}

on("click", "[data-mute]", () => setMuted(!isMuted()));
on("click", "[data-reads]", () => {
  reads = !reads;
  try {
    localStorage.setItem(STORED, reads ? "1" : "");
  } catch {
    // As above.
  }
  reads ? speak(latest || "Ich lese dir vor.") : hush();
  showSoundButtons();
});
onAudioChange(showSoundButtons);
