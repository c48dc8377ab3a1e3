/** Formats counts and updates texts on the arcade's screens. */

/**
 * @param {number} count
 * @param {string} singular
 * @param {string} plural
 */
export function counted(count, singular, plural) {
  return `${count.toLocaleString("de-DE")} ${count === 1 ? singular : plural}`;
}

/**
 * Cheap enough for every frame: the page is laid out anew only if the text has changed.
 * @param {Element} element
 * @param {string} text
 */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
