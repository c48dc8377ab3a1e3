/** Shows the boards of the prologue and the intro, each for as long as the server says it takes to read. */
import { all } from "../lobby/dom.js";
import { playMusic } from "./music.js";
import { read } from "./voice.js";

const TICK_MS = 50;
// The typewriter is done well before the board is.
const TYPING_SHARE = 0.6;

/**
 * @param {HTMLElement} words
 * @param {number} share
 */
function typeOut(words, share) {
  const text = words.textContent ?? "";
  const typed = Math.ceil(text.length * share);
  const rest = Object.assign(document.createElement("span"), {
    className: "untyped",
    textContent: text.slice(typed),
  });
  words.replaceChildren(text.slice(0, typed), rest);
}

/** @param {() => void} onEnd */
export function runIntro(onEnd) {
  const boards = all(".board");
  const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  let [index, elapsed] = [0, 0];
  // The clock only counts forward, and only while the page is seen.
  const timer = setInterval(() => {
    const board = boards[index];
    if (!board.isConnected) return clearInterval(timer);
    if (document.hidden) return;
    elapsed += TICK_MS / 1000;
    const seconds = Number(board.dataset.seconds);
    const [words] = all("[data-read]", board);
    playMusic(board.dataset.part ?? "");
    read(words);
    if (board.matches(".file-board") && !calm) typeOut(words, elapsed / (seconds * TYPING_SHARE));
    if (elapsed < seconds) return;
    if (index === boards.length - 1) {
      clearInterval(timer);
      return onEnd();
    }
    [board.hidden, boards[++index].hidden, elapsed] = [true, false, 0];
  }, TICK_MS);
}
