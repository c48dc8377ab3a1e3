/** Sound for each step, and the typed words shown in the gaps. Nothing sounds for one role alone. */
import "../../../lobby/countdown.js";
import { chirp, playMusic } from "../../../cases/music/cues.js";
import { all, on } from "../../../lobby/dom.js";
import { regions, whenShown } from "../../../lobby/regions.js";
import { read, showSoundButtons } from "../../read_aloud.js";

let { phase } = regions.dataset;

function fillGaps() {
  const [field] = all(".desk [name=text]");
  if (field instanceof HTMLInputElement) for (const gap of all(".gap")) gap.textContent = field.value;
}

whenShown(() => {
  showSoundButtons();
  playMusic();
  fillGaps();
  const [question] = all(".question");
  read(...(question ? [question] : all("[data-read]")));
  if (phase === regions.dataset.phase) return;
  phase = regions.dataset.phase;
  chirp(phase?.endsWith("judging") ? "find" : "step");
});
on("input", ".desk", fillGaps);
