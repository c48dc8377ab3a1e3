/** Plays a video cutscene: it starts by itself where allowed, follows the mute button, and goes on at its end. */
import { isMuted, onAudioChange } from "../../common/audio.js";
import { one } from "../../lobby/dom.js";
import { songFor } from "./timing.js";

/**
 * @param {HTMLElement} show
 * @param {AbortSignal} leaving
 */
export function runVideo(show, leaving) {
  const video = /** @type {HTMLVideoElement} */ (one("video", show));
  const followMute = () => {
    video.muted = isMuted();
  };
  const apologise = () => {
    [video.hidden, one(".error", show).hidden] = [true, false];
  };
  // Ends whatever tune is still running on.
  songFor("null", leaving);
  followMute();
  leaving.addEventListener("abort", onAudioChange(followMute));
  video.addEventListener("ended", () => one("[data-onward]", show).click(), { signal: leaving });
  video.addEventListener("error", apologise);
  if (video.error) apologise();
  video.play().catch(() => {
    // Its own play button is still there.
  });
}
