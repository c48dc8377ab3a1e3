/** Gamepads in the standard mapping, for the games and for the cabinet's screens. */

const BUTTONS = /** @type {const} */ ([
  ["a", 0],
  ["start", 9],
]);
const CROSS = { left: 14, right: 15 };
const DEAD_ZONE = 0.15;

export function gamepads() {
  return (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
}

/**
 * @param {Gamepad} pad
 * @returns {number} from -1 (left) to 1, by the cross or the stick
 */
export function sideways({ buttons, axes: [x = 0] }) {
  if (buttons[CROSS.left]?.pressed) return -1;
  if (buttons[CROSS.right]?.pressed) return 1;
  return Math.abs(x) > DEAD_ZONE ? x : 0;
}

/**
 * Gamepads send no events for buttons, so they are polled, but only while one is connected.
 * @param {(button: "a" | "start") => void} listener
 * @param {AbortSignal} signal
 */
export function onGamepadButton(listener, signal) {
  const held = new Set();
  let frame = 0;
  const poll = () => {
    cancelAnimationFrame(frame);
    const pads = gamepads();
    if (signal.aborted || !pads.length) return;
    for (const [name, index] of BUTTONS) {
      if (!pads.some((pad) => pad.buttons[index]?.pressed)) held.delete(name);
      else if (!held.has(name)) {
        held.add(name);
        listener(name);
      }
    }
    frame = requestAnimationFrame(poll);
  };
  addEventListener("gamepadconnected", poll, { signal });
  poll();
}
