/** Keeps an assembly or a hearing at its latest round, unless the player has scrolled back and nothing new was said. */
import { all } from "../lobby/dom.js";

// So much of the earlier talk stays in sight, to show that it is there.
const PEEK_PIXELS = 14;
let shown = "";

function follow() {
  const [[box], [latest]] = [all(".session .bubbles"), all(".session .latest")];
  const said = latest ? `${latest.id}/${innerWidth}/${latest.textContent}` : "";
  if (latest && said !== shown) {
    box.scrollTop += latest.getBoundingClientRect().top - box.getBoundingClientRect().top - PEEK_PIXELS;
    // What the assembly has yielded matters more than how the round began.
    all(".session .cards.won")[0]?.scrollIntoView({ block: "nearest" });
  }
  shown = said;
}

/** @param {string[]} lines what each awaited speaker has said so far */
export function showLines(lines) {
  all("[data-awaited]").forEach((bubble, index) => {
    if (lines[index]) bubble.textContent = lines[index];
  });
  follow();
}

document.addEventListener("screenchange", follow);
addEventListener("resize", follow);
