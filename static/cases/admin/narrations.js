/** The admin's field for a narrator's text: orders its recording, and marks that as stale while the text differs. */
import { on, one } from "../../lobby/dom.js";
import { offerSpeaking, tell } from "./speaking.js";

/** @type {WeakMap<HTMLElement, string>} The text of a recording that was made or chosen on this page. */
const recordedFor = new WeakMap();

/** @param {string} text */
const wording = (text) => text.trim().split(/\s+/).join(" ");

/** @param {Element} inner */
function partsOf(inner) {
  const field = /** @type {HTMLElement} */ (inner.closest("[data-narration]"));
  const input = (/** @type {string} */ name) =>
    /** @type {HTMLInputElement} */ (one(`[name$=_${name}]`, field));
  const text = /** @type {HTMLTextAreaElement} */ (one("textarea", field));
  return { field, input, text, audio: /** @type {HTMLAudioElement} */ (one("audio", field)) };
}

/** @param {Element} inner */
function markStale(inner) {
  const { field, input, text, audio } = partsOf(inner);
  const spoken = recordedFor.get(field) ?? ("wasStale" in field.dataset ? null : text.defaultValue);
  // An upload is taken to speak the text that it is saved with.
  const fits = input("file").value || (spoken !== null && wording(spoken) === wording(text.value));
  one(".stale", field).hidden = Boolean(audio.hidden || fits);
  input("fits").checked = false;
}

on("input", "[data-narration] textarea", markStale);
on("change", "[data-narration] [type=file]", (chooser) => {
  const { field, input } = partsOf(chooser);
  tell(field, input("file").value ? "Die Datei wird beim Speichern geprüft und übernommen." : "");
  markStale(chooser);
});
offerSpeaking(
  "[data-narration]",
  (field) => ({ text: partsOf(field).text.value }),
  (field, spoken, words) => {
    const { input, audio } = partsOf(field);
    recordedFor.set(field, words);
    [input("recording").value, input("file").value, input("remove").checked] = [spoken.recording, "", false];
    Object.assign(audio, { src: spoken.url, hidden: false });
    one("[data-remove]", field).hidden = false;
    markStale(field);
  },
);
