/** Nobody scrolls a television, so on a saga's stage a text that is too long for its box turns its own pages. */
import { all } from "../../../lobby/dom.js";
import { calm } from "../../shows/timing.js";

const TURN_MS = 9000;
const BOXES = ".on-television :is(.bubbles, .panel, .recap-page)";
// Credits roll by themselves, unless motion is unwelcome.
const ROLL = ".on-television .roll-window";
/** @type {WeakMap<HTMLElement, string>} */
const lastSeen = new WeakMap();

setInterval(() => {
  for (const box of all(calm.matches ? `${BOXES}, ${ROLL}` : BOXES)) {
    const [text, left] = [box.textContent ?? "", box.scrollHeight - box.clientHeight - box.scrollTop];
    // A new text stands for a whole turn first.
    if (lastSeen.get(box) === text) {
      const top = left > 2 ? box.scrollTop + box.clientHeight * 0.7 : 0;
      box.scrollTo({ top, behavior: calm.matches ? "auto" : "smooth" });
    }
    lastSeen.set(box, text);
  }
}, TURN_MS);
