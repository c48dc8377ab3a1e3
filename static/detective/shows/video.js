/** A film that starts by itself where it may, follows the mute button, and leads on when it is over. */
import { isMuted, onAudioChange } from "../../common/audio.js";
import { one } from "../../lobby/dom.js";
import { songFor } from "./timing.js";

/**
 * @param {HTMLElement} stage
 * @param {AbortSignal} leaving
 */
export function runVideo(stage, leaving) {
  const video = /** @type {HTMLVideoElement} */ (one("video", stage));
  const followMute = () => {
    video.muted = isMuted();
  };
  const apologise = () => {
    [video.hidden, one(".error", stage).hidden] = [true, false];
  };
  // Ends whatever tune is still running on.
  songFor("null", leaving);
  followMute();
  leaving.addEventListener("abort", onAudioChange(followMute));
  video.addEventListener("ended", () => one("[data-onward]", stage).click(), { signal: leaving });
  video.addEventListener("error", apologise);
  if (video.error) apologise();
  video.play().catch(() => {
    // Its own play button is still there.
  });
}
