/** Shows a short message, such as a refusal, over the page for a few seconds. */
import { one } from "./dom.js";

const SHOWN_MS = 4500;
let hiding = 0;

/**
 * @param {string} text
 * @param {{friendly?: boolean}} [tone]
 */
export function say(text, { friendly = false } = {}) {
  const line = one("#refusal");
  line.textContent = text;
  line.classList.toggle("friendly", friendly);
  // As a popover, shown last, it lies above an open dialog too.
  line.togglePopover?.(false);
  line.togglePopover?.(true);
  clearTimeout(hiding);
  hiding = setTimeout(() => line.replaceChildren(), SHOWN_MS);
}
