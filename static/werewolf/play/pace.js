/** Briefly disables the buttons that end a phase when a new one begins, so that a double tap cannot end two. */
import { all } from "../../lobby/dom.js";
import { regions } from "../../lobby/regions.js";

const REST_MS = 1000;
let timer = 0;

/** @param {boolean} rests */
function setResting(rests) {
  for (const button of all("[data-ends-phase]")) button.setAttribute("aria-disabled", String(rests));
}

regions.addEventListener("newphase", () => {
  setResting(true);
  clearTimeout(timer);
  timer = setTimeout(() => setResting(false), REST_MS);
});
// Not `disabled`, which would take the keyboard's focus away in every phase.
regions.addEventListener("click", (event) => {
  const resting = event.target instanceof Element && event.target.closest('[aria-disabled="true"]');
  if (resting) event.stopPropagation();
});
