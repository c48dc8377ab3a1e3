/** Keeps the number beside each slider up to date. */
import { all, on, one } from "../../lobby/dom.js";

/** @param {HTMLElement} slider */
function show(slider) {
  one("output", slider).textContent = /** @type {HTMLInputElement} */ (one("input", slider)).value;
}

on("input", ".slider", show);
// Going back in the browser restores a slider's position without an input event.
addEventListener("pageshow", () => all(".slider").forEach(show));
