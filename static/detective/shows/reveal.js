/** Plays a cutscene that builds up while its sound runs. Its stylesheet gets `--progress`, and a class for each cue. */
import { one } from "../../lobby/dom.js";
import { read } from "../read_aloud.js";
import { shieldLatestTap } from "../tap_shield.js";
import { everyFrame, songFor } from "./timing.js";

/**
 * @param {HTMLElement} show
 * @param {AbortSignal} leaving
 */
export function runReveal(show, leaving) {
  const [reveal, onward] = [one("[data-reveal]", show), one("[data-onward]", show)];
  /** @type {Record<string, number>} */
  const cues = JSON.parse(show.dataset.cues ?? "");
  const song = songFor(show.dataset.sound, leaving);
  let isSkipped = false;

  function draw() {
    const progress = isSkipped ? 1 : Math.min(song.elapsed() / Number(show.dataset.seconds), 1);
    show.style.setProperty("--progress", progress.toFixed(5));
    for (const [name, share] of Object.entries(cues)) show.classList.toggle(name, progress >= share);
    if (show.matches(".is-named") && onward.hidden) {
      const hadFocus = document.activeElement === reveal;
      [reveal.hidden, onward.hidden] = [true, false];
      if (hadFocus) onward.focus();
      read(one("[data-words]", show));
    }
    return progress < 1;
  }

  reveal.addEventListener("click", () => {
    isSkipped = true;
    draw();
    shieldLatestTap();
  });
  everyFrame(leaving, draw);
}
