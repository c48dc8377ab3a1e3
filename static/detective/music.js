/** Plays one tune at a time. A tune that gives way to another goes on later from where it stopped. */
import { isMuted, output } from "../common/audio.js";
import { TUNES } from "./tunes.js";

const AHEAD_SECONDS = 0.3;
const TICK_MS = 100;

/** @type {Map<string, number>} The next step of each tune that has been heard. */
const positions = new Map();
let current = "";
let nextAt = 0;

/**
 * @param {import("./tunes.js").Tune} tune
 * @param {number} position
 * @param {number} when
 * @returns {boolean} whether the tune has this step
 */
function sound(tune, position, when) {
  const out = output();
  let isPlaying = false;
  for (const { wave, volume, steps } of tune.voices) {
    const row = steps.split(" ");
    if (!out || (!tune.loops && position >= row.length)) continue;
    isPlaying = true;
    const index = position % row.length;
    const pitch = Number(row[index]);
    if (!pitch) continue;
    let held = 1;
    while (row[index + held] === "-") held++;
    const end = when + (held + 0.6) * tune.step;
    const tone = new OscillatorNode(out.context, { type: wave, frequency: 440 * 2 ** ((pitch - 69) / 12) });
    const envelope = new GainNode(out.context, { gain: 0 });
    envelope.gain.setValueAtTime(0, when);
    envelope.gain.linearRampToValueAtTime(volume, when + 0.015);
    envelope.gain.exponentialRampToValueAtTime(0.002, end);
    tone.connect(envelope).connect(out.destination);
    tone.start(when);
    tone.stop(end);
  }
  return isPlaying;
}

function tick() {
  const [out, tune] = [output(), TUNES[current]];
  if (!out || !tune || isMuted() || document.hidden) return;
  const now = out.context.currentTime;
  for (nextAt = Math.max(nextAt, now + 0.02); nextAt < now + AHEAD_SECONDS; nextAt += tune.step) {
    const position = positions.get(current) ?? 0;
    if (sound(tune, position, nextAt)) positions.set(current, position + 1);
  }
}

/** @param {string} name a tune, or anything else for silence */
export function playMusic(name) {
  current = name;
}

/** @param {string} name a short tune, played over the music */
export function chirp(name) {
  const [out, tune] = [output(), TUNES[name]];
  if (!out || isMuted()) return;
  let position = 0;
  while (sound(tune, position, out.context.currentTime + 0.02 + position * tune.step)) position++;
}

setInterval(tick, TICK_MS);
