/** The narrator: sentences appear in step with the recording, or at reading speed. */
import { all, one } from "../../lobby/dom.js";
import { read } from "../read_aloud.js";
import { calm, everyFrame, songFor } from "./timing.js";

// The eye wants a sentence just before the ear gets it.
const LEAD_SECONDS = 0.3;

/**
 * @param {HTMLElement} show
 * @param {AbortSignal} leaving
 */
export function runTelling(show, leaving) {
  const { sound, under, seconds } = show.dataset;
  const [text, reveal] = [one("[data-words]", show), one("[data-reveal]", show)];
  const waiting = all("[data-at]", text);
  if (under !== "null") songFor(under, leaving, { carriesOn: true });
  const voice = songFor(sound, leaving, { isVoice: true });
  if (sound === "null") read(text);
  else read();

  /** @param {number} share */
  function tellUpTo(share) {
    const due = waiting.splice(0, waiting.filter(({ dataset }) => Number(dataset.at) <= share).length);
    for (const sentence of due) sentence.classList.add("is-due");
    if (!waiting.length) {
      if (document.activeElement === reveal) text.focus();
      // It keeps its place, so that a second tap does not land on the button beside it.
      reveal.toggleAttribute("disabled", true);
    }
    return due.at(-1);
  }

  reveal.addEventListener("click", () => tellUpTo(1));
  everyFrame(leaving, () => {
    const latest = tellUpTo((voice.elapsed() + LEAD_SECONDS) / Number(seconds));
    if (latest) {
      const top = Math.min(
        latest.offsetTop,
        latest.offsetTop + latest.offsetHeight - text.clientHeight * 0.9,
      );
      text.scrollTo({ top, behavior: calm.matches ? "auto" : "smooth" });
    }
    return waiting.length > 0;
  });
}
