/** Keeps a conversation at its latest exchange, unless the player has scrolled back and nothing new was said. */
import { all } from "../lobby/dom.js";

// So much of the earlier talk stays in sight, to show that it is there.
const PEEK_PIXELS = 26;
// Of the window's height, to leave room for reading back.
const LEAST_SHARE = 0.25;
let shown = "";
let earlierHeight = 0;

function follow() {
  const [[box], [earlier]] = [all(".talk .bubbles"), all("#earlier")];
  if (!box || !earlier) {
    shown = "";
    return;
  }
  const latest = all(".bubble.mine, .bubble.theirs, .noted").map((bubble) => bubble.textContent);
  const grown = earlier.offsetHeight - earlierHeight;
  earlierHeight = earlier.offsetHeight;
  // The box is no taller than the latest exchange needs, so that the animal's face stays free.
  box.style.height = "";
  const needed = box.scrollHeight - earlierHeight + PEEK_PIXELS;
  if (earlierHeight)
    box.style.height = `${Math.min(box.scrollHeight, Math.max(needed, innerHeight * LEAST_SHARE))}px`;
  box.scrollTop = latest.join() === shown ? box.scrollTop + grown : earlierHeight - PEEK_PIXELS;
  shown = latest.join();
}

document.addEventListener("screenchange", follow);
addEventListener("resize", follow);
