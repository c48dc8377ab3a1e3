/** Phones show no scroll bars, so a text that goes on below its box gets `data-more` to show that by. */
import { all } from "../lobby/dom.js";

// Less than this is only padding.
const SLACK_PIXELS = 10;

function mark() {
  for (const box of all(".told-text, .bubbles, .act-speech")) {
    box.toggleAttribute("data-more", box.scrollHeight - box.clientHeight - box.scrollTop > SLACK_PIXELS);
  }
}

document.addEventListener("screenchange", mark);
document.addEventListener("scroll", mark, { capture: true, passive: true });
document.addEventListener("animationend", mark);
addEventListener("resize", mark);
