/** Buttons that play one sound on request, so that people know the night's clue sounds before the first night. */
import { isAwake, onAudioChange, setMuted } from "../common/audio.js";
import { on } from "../lobby/dom.js";
import { play } from "./sounds/index.js";

/** The first tap also wakes the audio, which takes a moment. */
let wanted = "";
let stop = () => {};

function playWanted() {
  if (!wanted || !isAwake()) return;
  stop();
  stop = play(wanted);
  wanted = "";
}

on("click", "[data-sample]", (button) => {
  setMuted(false);
  wanted = button.dataset.sample ?? "";
  playWanted();
});
onAudioChange(playWanted);
