/** The two gamepad buttons that work the cabinet's screens. */

const BUTTONS = /** @type {const} */ ([
  ["a", 0],
  ["start", 9],
]);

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
    const pads = (navigator.getGamepads?.() ?? []).filter(Boolean);
    if (signal.aborted || !pads.length) return;
    for (const [name, index] of BUTTONS) {
      if (!pads.some((pad) => pad?.buttons[index]?.pressed)) held.delete(name);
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
