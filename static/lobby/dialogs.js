/** A room's dialogs, and the question before a tap that cannot be undone. */
import { one } from "./dom.js";
import { regions, settle } from "./regions.js";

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
  regions.addEventListener("shown", withdraw);
  return new Promise((resolve) => {
    const answer = () => {
      regions.removeEventListener("shown", withdraw);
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
