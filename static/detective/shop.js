/** Opens a ware's sheet. Buying and switching cars are plain forms. */
import { on, one } from "../lobby/dom.js";

const SETTLE_MS = 400;

on("click", "[data-shows]", (button) => {
  const sheet = /** @type {HTMLDialogElement} */ (one(`#${button.dataset.shows}`));
  // The second half of a double tap must neither buy nor close.
  sheet.classList.add("settling");
  setTimeout(() => sheet.classList.remove("settling"), SETTLE_MS);
  sheet.showModal();
});
on("click", "dialog:not(.settling)", (sheet, event) => {
  if (event.target === sheet) /** @type {HTMLDialogElement} */ (sheet).close();
});
