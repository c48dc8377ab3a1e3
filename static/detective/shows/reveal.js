/** A show that builds up over the length of its sound. Its style sheet gets `--progress`, and a class for each cue. */
import { one } from "../../lobby/dom.js";
import { read } from "../read_aloud.js";
import { shieldLatestTap } from "../tap_shield.js";
import { everyFrame, songFor } from "./timing.js";

/**
 * @param {HTMLElement} stage
 * @param {AbortSignal} leaving
 */
export function runReveal(stage, leaving) {
  const [reveal, onward] = [one("[data-reveal]", stage), one("[data-onward]", stage)];
  /** @type {Record<string, number>} */
  const cues = JSON.parse(stage.dataset.cues ?? "");
  const song = songFor(stage.dataset.sound, leaving);
  let isSkipped = false;

  function draw() {
    const progress = isSkipped ? 1 : Math.min(song.elapsed() / Number(stage.dataset.seconds), 1);
    stage.style.setProperty("--progress", progress.toFixed(5));
    for (const [name, share] of Object.entries(cues)) stage.classList.toggle(name, progress >= share);
    if (stage.matches(".is-named") && onward.hidden) {
      const hadFocus = document.activeElement === reveal;
      [reveal.hidden, onward.hidden] = [true, false];
      if (hadFocus) onward.focus();
      read(one("[data-words]", stage));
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
