/** Plays a sound for each step, and copies typed words into the gaps. No sound is for one role alone: it would tell. */
import "../../../lobby/countdown.js";
import { chirp, playMusic } from "../../../cases/music/cues.js";
import { all, on } from "../../../lobby/dom.js";
import { regions, whenShown } from "../../../lobby/regions.js";
import { read, showSoundButtons } from "../../read_aloud.js";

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
});
regions.addEventListener("newphase", () =>
  chirp(regions.dataset.phase?.endsWith("judging") ? "find" : "step"),
);
on("input", ".desk", fillGaps);
