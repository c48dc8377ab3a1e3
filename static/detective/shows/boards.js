/** Plays an intro or title sequence as slides ("boards"), each for the time that the server gives, timed by the song. */
import { make } from "../../common/elements.js";
import { all, one } from "../../lobby/dom.js";
import { read } from "../read_aloud.js";
import { calm, everyFrame, songFor } from "./timing.js";

// The typewriter is done well before the board is, and so are lines that come one by one.
const WRITING_SHARE = 0.6;
// A shorter sound is heard once: over and over, it would only grate.
const SHORTEST_LOOP_SECONDS = 4;

/**
 * @param {HTMLElement} words
 * @param {number} share
 */
function typeOut(words, share) {
  const text = words.textContent ?? "";
  const typed = Math.ceil(text.length * share);
  words.replaceChildren(text.slice(0, typed), make("span", "untyped", text.slice(typed)));
}

/**
 * @param {HTMLElement} board
 * @param {number} share
 */
function write(board, share) {
  if (board.matches(".file-board") && !calm.matches) typeOut(one("[data-words]", board), share);
  all("li", board).forEach((line, index, lines) => {
    line.classList.toggle("is-due", share >= index / lines.length);
  });
}

/**
 * @param {HTMLElement} show
 * @param {AbortSignal} leaving
 */
export function runBoards(show, leaving) {
  const boards = all(".board", show);
  /** @param {HTMLElement} board */
  const soundOf = (board) => board.dataset.sound ?? show.dataset.sound;

  /** @param {number} first the first of the boards that share a song */
  function runFrom(first) {
    const sound = soundOf(boards[first]);
    const sung = boards.filter((board) => soundOf(board) === sound);
    const seconds = sung.reduce((sum, board) => sum + Number(board.dataset.needs), 0);
    // A song that the boards were stretched to must not start over with its last note.
    const isStretched = sung.reduce((sum, board) => sum + Number(board.dataset.seconds), 0) > seconds;
    const mayRepeat =
      !("once" in boards[first].dataset) && JSON.parse(sound ?? "null")?.seconds >= SHORTEST_LOOP_SECONDS;
    const song = songFor(sound, leaving, { loop: mayRepeat && !isStretched, fallbackLoops: true });
    let [index, start, length] = [first, 0, 0];
    /** @type {ReturnType<typeof songFor> | null} */
    let voice = null;

    function raise() {
      for (const board of boards) board.hidden = board !== boards[index];
      // Without music there is nothing to wait for.
      length = Number(boards[index].dataset[song.isHeard() ? "seconds" : "needs"]);
      const spoken = boards[index].dataset.voice;
      voice = spoken ? songFor(spoken, leaving, { isVoice: true }) : null;
      if (voice) read();
      else read(one("[data-words]", boards[index]));
    }

    raise();
    everyFrame(leaving, () => {
      const now = song.elapsed();
      // The boards were stretched to a song that is not playing.
      if (song.hasFallenBack()) length = Math.min(length, Number(boards[index].dataset.needs));
      // On a slow line the narrator starts late, and may still finish.
      const unsaid = voice ? voice.seconds - voice.elapsed() : 0;
      if (unsaid > 0) length = Math.max(length, now - start + unsaid);
      while (now >= start + length) {
        start += length;
        index++;
        if (!sung.includes(boards[index])) {
          if (boards[index]) runFrom(index);
          else one("[data-onward]", show).click();
          return false;
        }
        raise();
      }
      write(boards[index], (now - start) / (length * WRITING_SHARE));
      return true;
    });
  }

  runFrom(0);
}
