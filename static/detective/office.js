/** Says that a case is on its way, since writing a fresh one takes a while, and takes no second order meanwhile. */
import { all, on } from "../lobby/dom.js";

/** @param {boolean} waiting */
function wait(waiting) {
  for (const button of all("[data-waits] .button")) button.toggleAttribute("disabled", waiting);
  for (const note of all("[data-waits] [role=status]")) note.hidden = !waiting;
}

on("submit", "[data-waits]", () => wait(true));
addEventListener("pageshow", () => wait(false));
