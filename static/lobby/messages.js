/** Short messages and questions that lie over the page. */
import { one } from "./dom.js";
import { settle, stage } from "./stage.js";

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

/**
 * @param {string} question
 * @param {() => boolean} isOutdated asked after each update; the question then goes away unanswered
 * @returns {Promise<boolean>}
 */
export function confirmed(question, isOutdated) {
  const dialog = /** @type {HTMLDialogElement} */ (one("#confirm"));
  const withdraw = () => isOutdated() && dialog.close("");
  one("h2", dialog).textContent = question;
  dialog.returnValue = "";
  openDialog(dialog);
  stage.addEventListener("shown", withdraw);
  return new Promise((resolve) => {
    const answer = () => {
      stage.removeEventListener("shown", withdraw);
      resolve(dialog.returnValue === "yes");
    };
    dialog.addEventListener("close", answer, { once: true });
  });
}

/**
 * The second half of a double tap neither closes it nor presses one of its buttons.
 * @param {HTMLDialogElement} dialog
 */
export function openDialog(dialog) {
  dialog.showModal();
  settle();
}
