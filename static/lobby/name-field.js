/** Stops a name at its limit. `maxlength` would count an emoji as up to fifteen characters; the server counts one. */
import { on } from "./dom.js";

/**
 * @param {HTMLElement} element
 * @param {Event} event
 */
function shorten(element, event) {
  // Changing the text in the middle of a word confuses a phone's keyboard.
  if (/** @type {InputEvent} */ (event).isComposing || !Intl.Segmenter) return;
  const field = /** @type {HTMLInputElement} */ (element);
  const characters = Array.from(new Intl.Segmenter().segment(field.value), ({ segment }) => segment);
  const longest = Number(field.dataset.longest);
  if (characters.length > longest) field.value = characters.slice(0, longest).join("");
}

for (const type of ["input", "compositionend"]) on(type, "input[data-longest]", shorten);
