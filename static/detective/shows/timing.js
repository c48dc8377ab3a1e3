/** Helpers for all cutscenes: a song and an animation loop that end when the cutscene leaves the screen. */
import { playSong } from "../../cases/music/jukebox.js";

export const calm = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @param {string | undefined} json a playable, or null
 * @param {AbortSignal} leaving stops it
 * @param {Parameters<typeof playSong>[1]} [options]
 */
export function songFor(json, leaving, options) {
  const song = playSong(JSON.parse(json ?? "null"), options);
  leaving.addEventListener("abort", song.stop);
  return song;
}

/**
 * @param {AbortSignal} leaving
 * @param {() => boolean} draw runs now and in every frame, for as long as it returns true
 */
export function everyFrame(leaving, draw) {
  if (!leaving.aborted && draw()) requestAnimationFrame(() => everyFrame(leaving, draw));
}
