/**
 * Plays songs, whose elapsed time also paces the cutscenes, and background music, which gives way to a song.
 * @typedef {import("./track.js").Playable} Playable
 * @typedef {object} Song
 * @property {number} seconds of one pass
 * @property {() => number} elapsed only grows, also past the last note; it stands while the page is hidden
 * @property {() => boolean} isHeard
 * @property {() => boolean} hasFallenBack whether a built-in tune plays, because the recording would not
 * @property {Promise<void>} ended at the last note, or when it is stopped or replaced
 * @property {() => void} stop
 */
import { audibleOutput, onAudioChange } from "../../common/audio.js";
import { lengthOf, startTrack } from "./track.js";

const TICK_MS = 100;
// How long the clock waits for a recording that is loading.
const PATIENCE_SECONDS = 5;
const FADE_SECONDS = 0.3;
const LAST_NOTE_SECONDS = 2;
const QUIET_LEVEL = 0.4;
const UNDER_VOICE_LEVEL = 0.28;
// A tune that stopped for longer than a change of screens starts anew.
const CARRY_ON_MS = 5000;

/** @param {Playable | null} playable */
const keyOf = (playable) => playable?.tune ?? playable?.url ?? "";

/** A position in a piece. It moves with or without sound, and the sound joins in whenever it may. */
class Playback {
  position = 0;
  isPaused = false;
  hasFallenBack = false;
  /** @type {import("./track.js").Track | null} */
  track = null;
  #waited = 0;
  /** @type {number | null} */
  #movingSince = null;

  /**
   * @param {Playable | null} playable
   * @param {boolean} loop
   * @param {boolean} fallbackLoops
   */
  constructor(playable, loop, fallbackLoops = loop) {
    this.playable = playable;
    this.seconds = lengthOf(playable);
    this.loop = loop;
    this.fallbackLoops = fallbackLoops;
  }

  fallBack() {
    this.silence();
    this.hasFallenBack = true;
    this.seconds = lengthOf({ tune: this.playable?.fallback });
    this.loop = this.fallbackLoops;
  }

  get isOver() {
    return !this.loop && this.position >= this.seconds;
  }

  advance() {
    const now = performance.now();
    const passed = (now - (this.#movingSince ?? now)) / 1000;
    this.#movingSince = document.hidden || this.isPaused ? null : now;
    const waiting = this.track?.isLoading() ? Math.min(passed, PATIENCE_SECONDS - this.#waited) : 0;
    this.#waited += waiting;
    this.position += passed - waiting;
    return this.position;
  }

  /** @param {number} level */
  sound(level) {
    this.advance();
    if (this.playable?.fallback && this.track?.isBroken()) this.fallBack();
    const out = audibleOutput();
    if (this.isOver) return this.silence(LAST_NOTE_SECONDS);
    if (!out || !this.playable || this.isPaused || document.hidden) return this.silence();
    // A clock that has only just started must not cost the first note.
    const from = this.position < TICK_MS / 1000 ? 0 : this.position % (this.seconds || Infinity);
    const piece = this.hasFallenBack ? { tune: this.playable.fallback } : this.playable;
    this.track ??= startTrack(piece, out, { from, loop: this.loop, level });
    this.track.sustain(level);
  }

  silence(seconds = FADE_SECONDS) {
    this.track?.fadeOut(seconds);
    this.track = null;
  }
}

/** @type {Map<"music" | "voice", {playback: Playback, end: () => void}>} */
const playing = new Map();
/** @type {Map<string, Playback>} */
const backgrounds = new Map();
let background = "";
let latest = { key: "", position: 0, at: -Infinity };

function tick() {
  const ducking = playing.get("voice")?.playback.track ? UNDER_VOICE_LEVEL : 1;
  for (const [role, { playback, end }] of playing) {
    playback.sound(role === "music" ? ducking : 1);
    if (playback.isOver) end();
  }
  for (const [key, playback] of backgrounds) {
    playback.isPaused = key !== background || playing.has("music");
    playback.sound(QUIET_LEVEL * ducking);
  }
}

/**
 * A song replaces the one before it. A voice replaces only a voice, and music ducks under it.
 * @param {Playable | null} playable null is a clock without sound
 * @param {{loop?: boolean, fallbackLoops?: boolean, isVoice?: boolean, carriesOn?: boolean}} [options]
 *   `carriesOn` takes over from the same piece if that was playing until a moment ago
 * @returns {Song}
 */
export function playSong(
  playable,
  { loop = false, fallbackLoops = loop, isVoice = false, carriesOn = false } = {},
) {
  const [role, key] = [
    isVoice ? /** @type {const} */ ("voice") : /** @type {const} */ ("music"),
    keyOf(playable),
  ];
  const playback = new Playback(playable, loop, fallbackLoops);
  const before = playing.get(role);
  if (carriesOn && before && keyOf(before.playback.playable) === key) {
    if (before.playback.hasFallenBack) playback.fallBack();
    [playback.track, before.playback.track] = [before.playback.track, null];
  }
  before?.end();
  if (carriesOn && latest.key === key && performance.now() - latest.at < CARRY_ON_MS) {
    playback.position = latest.position;
  }
  let end = () => {};
  /** @type {Promise<void>} */
  const ended = new Promise((resolve) => {
    end = () => {
      if (playing.get(role)?.playback !== playback) return;
      playing.delete(role);
      playback.silence();
      if (!isVoice)
        latest = { key: playback.isOver ? "" : key, position: playback.advance(), at: performance.now() };
      resolve();
    };
  });
  playing.set(role, { playback, end });
  tick();
  return {
    seconds: playback.seconds,
    elapsed: () => playback.advance(),
    isHeard: () => playback.track !== null,
    hasFallenBack: () => playback.hasFallenBack,
    ended,
    stop: end,
  };
}

export function isVoicePlaying() {
  return Boolean(playing.get("voice")?.playback.playable);
}

/** @param {Playable | null} playable it loops quietly, and each piece goes on from where it stopped */
export function playBackground(playable) {
  background = keyOf(playable);
  if (playable && !backgrounds.has(background)) backgrounds.set(background, new Playback(playable, true));
  tick();
}

setInterval(tick, TICK_MS);
onAudioChange(tick);
document.addEventListener("visibilitychange", tick);
