/** Steering: the arrow keys or A and D, a gamepad, or a finger dragged over the picture like a stick. */
import { DIRECTIONS, isForPage } from "../../common/keys.js";
import { one } from "../../lobby/dom.js";
import { gamepads, sideways } from "../frame/gamepad.js";

/** How far a finger moves for full steering. */
const THROW_PIXELS = 56;

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal ends the listening
 * @returns {() => number} the steering, from -1 (left) to 1
 */
export function openControls(root, signal) {
  const thumb = one(".santa-thumb", root);
  /** The steering by key code. @type {Map<string, number>} */
  const held = new Map();
  /** @type {{id: number, anchor: number, x: number} | null} */
  let finger = null;

  const pull = () => (finger ? (finger.x - finger.anchor) / THROW_PIXELS : 0);
  const lift = () => {
    finger = null;
    thumb.hidden = true;
  };

  /** @param {PointerEvent} event */
  const drag = ({ pointerId, clientX: x, buttons }) => {
    if (finger?.id !== pointerId) return;
    if (!buttons) return lift();
    // The anchor trails a finger that overshoots, so that the way back is never long.
    const anchor = Math.min(Math.max(finger.anchor, x - THROW_PIXELS), x + THROW_PIXELS);
    finger = { id: pointerId, anchor, x };
    thumb.style.left = `${anchor}px`;
    thumb.style.setProperty("--pull", `${x - anchor}px`);
    if (x !== anchor) root.classList.add("has-steered");
  };

  /** @param {PointerEvent} event */
  const press = (event) => {
    finger = { id: event.pointerId, anchor: event.clientX, x: event.clientX };
    thumb.style.top = `${event.clientY}px`;
    thumb.hidden = false;
    drag(event);
  };

  /** @param {PointerEvent} event */
  const release = ({ pointerId }) => finger?.id === pointerId && lift();

  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const direction = DIRECTIONS[event.code];
    if (isForPage(event, root) || (direction !== "left" && direction !== "right")) return;
    held.set(event.code, direction === "left" ? -1 : 1);
  };

  root.addEventListener("pointerdown", press, { signal });
  root.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
  addEventListener("pointermove", drag, { signal });
  addEventListener("pointerup", release, { signal });
  addEventListener("pointercancel", release, { signal });
  addEventListener("keydown", onKey, { signal });
  addEventListener("keyup", ({ code }) => held.delete(code), { signal });
  addEventListener("blur", () => held.clear(), { signal });

  // Of two keys the later wins, since fingers roll from one to the other.
  return () => [...held.values()].at(-1) ?? gamepads().map(sideways).find(Boolean) ?? pull();
}
