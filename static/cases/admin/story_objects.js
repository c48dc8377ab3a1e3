/** Shows the drawing that a curator has just selected. */
import { on } from "../../lobby/dom.js";

on("change", "select:has(+ .story-object)", (select) => {
  const preview = /** @type {HTMLImageElement} */ (select.nextElementSibling);
  const { drawing } = /** @type {HTMLSelectElement} */ (select).selectedOptions[0].dataset;
  preview.hidden = !drawing;
  if (drawing) preview.src = drawing;
});
