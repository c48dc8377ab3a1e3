/** Keys, touch buttons and gamepads, read as one input. */
import { DIRECTIONS, isForPage } from "../../common/keys.js";
import { all } from "../../lobby/dom.js";
import { gamepads, sideways } from "../frame/gamepad.js";

/** @typedef {"left" | "right" | "jump" | "drop"} Action */

/** @type {Record<import("../../common/keys.js").Direction, Action>} */
const KEYS = { left: "left", right: "right", up: "jump", down: "drop" };
/** The four face buttons, and the cross's up and down. @type {Record<number, Action>} */
const BUTTONS = { 0: "jump", 1: "jump", 2: "jump", 3: "jump", 12: "jump", 13: "drop" };
const STICK = { sideways: 0.35, down: 0.8 };

function gamepadActions() {
  return gamepads().flatMap((pad) => {
    const [x, y] = [sideways(pad), pad.axes[1]];
    const actions = pad.buttons.flatMap(({ pressed }, index) => (pressed && BUTTONS[index]) || []);
    if (Math.abs(x) > STICK.sideways) actions.push(x < 0 ? "left" : "right");
    if (y > STICK.down) actions.push("drop");
    return actions;
  });
}

export class Controls {
  /** By key code or pointer id. @type {Map<string | number, Action>} */
  #held = new Map();
  /** Presses that no tick has seen, since a tap can be shorter than one. @type {Set<Action>} */
  #fresh = new Set();
  #wasJumping = false;
  #isOn = false;
  #root;

  /** @param {HTMLElement} root @param {AbortSignal} signal */
  constructor(root, signal) {
    this.#root = root;
    root.toggleAttribute("data-touch", matchMedia("(pointer: coarse)").matches);
    addEventListener("keydown", (event) => this.#onKey(event), { signal });
    addEventListener("keyup", (event) => this.#hold(event.code, null), { signal });
    for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
      addEventListener(type, (event) => this.#onPointer(event), { signal });
    }
    root.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
  }

  get isTouch() {
    return this.#root.hasAttribute("data-touch");
  }

  /** @param {boolean} isOn */
  turn(isOn) {
    this.#isOn = isOn;
    this.#fresh.clear();
    for (const source of this.#held.keys()) this.#hold(source, null);
  }

  /** For one tick. @returns {import("./rules/robot.js").Input} */
  read() {
    const actions = [...this.#fresh, ...this.#held.values(), ...gamepadActions()];
    // Of two opposite keys the later one counts.
    const way = actions.filter((action) => action === "left" || action === "right").at(-1);
    // Let go and pressed again between two ticks: this one reports the letting go, the next the press.
    const isRepress = this.#wasJumping && this.#fresh.has("jump");
    this.#fresh = new Set(isRepress ? ["jump"] : []);
    this.#wasJumping = actions.includes("jump") && !isRepress;
    return {
      move: way ? (way === "left" ? -1 : 1) : 0,
      jump: this.#wasJumping,
      drop: actions.includes("drop"),
    };
  }

  /** @param {string | number} source @param {Action | null} action */
  #hold(source, action) {
    if (action && this.#held.get(source) !== action) this.#fresh.add(action);
    if (action) this.#held.set(source, action);
    else this.#held.delete(source);
    const held = /** @type {unknown[]} */ ([...this.#held.values()]);
    for (const key of all("[data-key]", this.#root))
      key.classList.toggle("down", held.includes(key.dataset.key));
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const direction = event.code === "Space" ? "up" : DIRECTIONS[event.code];
    if (!this.#isOn || !direction || isForPage(event, this.#root)) return;
    const action = KEYS[direction];
    event.preventDefault();
    this.#root.removeAttribute("data-touch");
    if (!event.repeat || action !== "jump") this.#hold(event.code, action);
  }

  /** The left half steers and the right half jumps, also beside the drawn buttons. @param {PointerEvent} event */
  #onPointer({ type, pointerId, pointerType, clientX, target }) {
    if (type === "pointerup" || type === "pointercancel") return this.#hold(pointerId, null);
    const action = this.#held.get(pointerId);
    const begins = type === "pointerdown" && this.#root.contains(/** @type {Node} */ (target));
    if (begins && pointerType !== "mouse") this.#root.setAttribute("data-touch", "");
    if (!this.#isOn || !this.isTouch || action === "jump" || !(begins || action)) return;
    const [left, right, jump] = all("[data-key]", this.#root).map((key) => key.getBoundingClientRect());
    if (begins && clientX > (right.right + jump.left) / 2) this.#hold(pointerId, "jump");
    else this.#hold(pointerId, clientX < (left.right + right.left) / 2 ? "left" : "right");
  }
}
