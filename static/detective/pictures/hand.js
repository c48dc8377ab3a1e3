/** The hand that shows a child the next tap after a while without one. */
import { all } from "../../lobby/dom.js";

const [IDLE_MS, BEGINNERS_IDLE_MS, OBVIOUS_IDLE_MS] = [7000, 3500, 1000];
const REMINDER_MS = 8000;
// In a room, a vote waits before anything else does.
const TARGETS = ["[data-agrees]", ".pictures :is([data-next], .props .peeking)"];

/** @type {number[]} */
let timers = [];
/** @type {(nudge: string) => void} */
let remind = () => {};
/** In a room the others' moves redraw the screen, and must neither put the hand off nor repeat its words. */
let waiting = { turn: "", until: 0, hasReminded: false };

const target = () =>
  TARGETS.flatMap((selector) => all(selector)).find((one) => !one.closest("[hidden], :disabled, .tv"));

function withdraw() {
  timers.forEach(clearTimeout);
  for (const hand of all(".helping-hand")) hand.remove();
}

function point() {
  const next = target();
  if (!next || all(".picture-find").length) return;
  const { left, top, width, height } = next.getBoundingClientRect();
  const hand = Object.assign(document.createElement("div"), { className: "helping-hand" });
  Object.assign(hand.style, {
    left: `${left + width / 2 + scrollX}px`,
    top: `${top + height / 2 + scrollY}px`,
  });
  document.body.append(hand);
  const { next: nudge = "" } = next.dataset;
  // Once only, so that a phone which was put down does not talk on.
  if (waiting.hasReminded) return;
  const speak = () => {
    waiting.hasReminded = true;
    if (target()) remind(nudge);
  };
  timers.push(setTimeout(speak, waiting.until + (nudge ? 0 : REMINDER_MS) - performance.now()));
}

/**
 * @param {number} speakingMs for how long the child is still listening
 * @param {(nudge: string) => void} [reminder] says the step's own words, or without any the screen's
 */
export function pointWhenIdle(speakingMs, reminder = remind) {
  withdraw();
  remind = reminder;
  // Where there is nothing to work out, the hand spoils nothing.
  const isObvious = target()?.matches(".big-button, .last");
  const idleMs = isObvious ? OBVIOUS_IDLE_MS : all("[data-teaches]").length ? BEGINNERS_IDLE_MS : IDLE_MS;
  const move = all("[data-move]")[0]?.dataset.move;
  const turn = `${move} ${target()?.outerHTML}`;
  if (!move || speakingMs || turn !== waiting.turn) {
    waiting = { turn, until: performance.now() + speakingMs + idleMs, hasReminded: false };
  }
  timers = [setTimeout(point, waiting.until - performance.now())];
}

// A child who taps about at random needs the hand as much as one who waits, so only a new screen sends it away.
addEventListener("resize", () => all(".helping-hand").length && pointWhenIdle(0));
document.addEventListener("screenchange", withdraw);
