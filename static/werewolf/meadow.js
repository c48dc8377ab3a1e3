/** Schäfchen zählen: sheep hop over a fence, and the player taps the white ones. Needs meadow.css. */

/**
 * @typedef {object} Flock
 * @property {{at: number, black: boolean}[]} sheep `at`: seconds after `start` at which it enters
 * @property {number} start
 * @property {() => number} clock the time in seconds, on the scale of `start`
 * @property {number[]} [caught] indexes of the sheep that were tapped already
 */

export const CROSSING_SECONDS = 3;
export const POINTS = { white: 1, black: -2 };

const PUFF_MILLISECONDS = 900;
/** The crossing as [from, to, height]: two hops, the jump over the fence in the middle, two hops. */
const HOPS = [
  [0, 0.16, 0.22],
  [0.16, 0.32, 0.22],
  [0.32, 0.68, 1],
  [0.68, 0.84, 0.22],
  [0.84, 1, 0.22],
];
/** With reduced motion, sheep stand at these points of the crossing, one after the other. */
const STANDING_PLACES = [0.16, 0.33, 0.5, 0.67, 0.84];
const STANDING_FRAME_MILLISECONDS = 100;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class Meadow {
  #field = document.createElement("div");
  #onCatch;
  /** @type {Flock | null} */
  #flock = null;
  /** @type {Set<number>} */
  #caught = new Set();
  /** @type {Map<number, HTMLButtonElement>} The sheep in sight, the foremost first. */
  #buttons = new Map();
  #cancelFrame = () => {};

  /**
   * @param {HTMLElement} element empty, and with a size of its own
   * @param {(index: number) => void} onCatch
   */
  constructor(element, onCatch) {
    this.#onCatch = onCatch;
    this.#field.className = "meadow";
    this.#field.tabIndex = 0;
    this.#field.setAttribute("role", "group");
    this.#field.setAttribute("aria-label", "Schäfchenwiese: Die Leertaste fängt das vorderste Schaf.");
    this.#field.addEventListener("keydown", (event) => {
      if (event.target !== this.#field || (event.key !== " " && event.key !== "Enter")) return;
      event.preventDefault();
      const [foremost] = this.#buttons.keys();
      if (foremost !== undefined && !event.repeat) this.#catch(foremost);
    });
    element.append(this.#field);
  }

  /**
   * Replaces the flock. Given the same flock again, it remembers taps that `caught` does not list yet.
   * @param {Flock} flock
   */
  run(flock) {
    const isSame =
      flock.start === this.#flock?.start && JSON.stringify(flock.sheep) === JSON.stringify(this.#flock.sheep);
    if (!isSame) this.stop();
    this.#flock = flock;
    for (const index of flock.caught ?? []) this.#caught.add(index);
    this.#cancelFrame();
    this.#draw(flock);
  }

  stop() {
    this.#cancelFrame();
    for (const index of this.#buttons.keys()) this.#remove(index);
    this.#flock = null;
    this.#caught.clear();
  }

  /** @param {Flock} flock */
  #draw(flock) {
    const now = flock.clock() - flock.start;
    const arrivals = [...flock.sheep.entries()].sort(([, a], [, b]) => a.at - b.at);
    for (const [turn, [index, { at, black }]] of arrivals.entries()) {
      const progress = (now - at) / CROSSING_SECONDS;
      if (progress < 0 || progress >= 1 || this.#caught.has(index)) this.#remove(index);
      else pose(this.#buttons.get(index) ?? this.#add(index, black), progress, turn);
    }
    if (flock.sheep.some(({ at }) => now < at + CROSSING_SECONDS)) {
      this.#cancelFrame = atNextFrame(() => this.#draw(flock));
    }
  }

  /**
   * @param {number} index
   * @param {boolean} black
   */
  #add(index, black) {
    const button = document.createElement("button");
    button.type = "button";
    button.className = black ? "sheep black" : "sheep";
    button.setAttribute("aria-label", black ? "Schwarzes Schaf" : "Weißes Schaf");
    button.addEventListener("pointerdown", () => this.#catch(index));
    // Keyboard clicks only: the click that ends a tap could land on the next sheep.
    button.addEventListener("click", (event) => {
      if (event.detail === 0) this.#catch(index);
    });
    this.#buttons.set(index, button);
    this.#field.append(button);
    return button;
  }

  /** @param {number} index */
  #remove(index) {
    const button = this.#buttons.get(index);
    if (!button) return;
    if (button === document.activeElement) this.#field.focus({ preventScroll: true });
    button.remove();
    this.#buttons.delete(index);
  }

  /** @param {number} index */
  #catch(index) {
    const button = this.#buttons.get(index);
    if (!button) return;
    this.#caught.add(index);
    this.#field.append(puff(button));
    this.#remove(index);
    this.#onCatch(index);
  }
}

/**
 * Sheep that stand only come and go, which takes far fewer frames.
 * @param {() => void} draw
 * @returns {() => void} cancels it
 */
function atNextFrame(draw) {
  if (reducedMotion.matches) {
    const timer = setTimeout(draw, STANDING_FRAME_MILLISECONDS);
    return () => clearTimeout(timer);
  }
  const frame = requestAnimationFrame(draw);
  return () => cancelAnimationFrame(frame);
}

/**
 * @param {HTMLElement} sheep
 * @param {number} progress of the crossing, from 0 to 1
 * @param {number} turn how many sheep entered before this one
 */
function pose(sheep, progress, turn) {
  const [from, to, height] = HOPS.find(([, end]) => progress < end) ?? HOPS[0];
  const phase = (progress - from) / (to - from);
  const values = reducedMotion.matches
    ? { across: STANDING_PLACES[turn % STANDING_PLACES.length], lift: 0, tilt: 0 }
    : {
        across: progress,
        lift: height * 4 * phase * (1 - phase),
        tilt: -Math.sqrt(height) * Math.sin(2 * Math.PI * phase),
      };
  for (const [name, value] of Object.entries(values)) sheep.style.setProperty(`--${name}`, value.toFixed(4));
}

/**
 * The dream cloud that takes a caught sheep's place for a moment.
 * @param {HTMLElement} sheep
 */
function puff(sheep) {
  const black = sheep.classList.contains("black");
  const cloud = document.createElement("span");
  cloud.className = black ? "dream-cloud black" : "dream-cloud";
  cloud.textContent = black ? `−${-POINTS.black}` : `+${POINTS.white}`;
  for (const name of ["--across", "--lift"])
    cloud.style.setProperty(name, sheep.style.getPropertyValue(name));
  setTimeout(() => cloud.remove(), PUFF_MILLISECONDS);
  return cloud;
}
