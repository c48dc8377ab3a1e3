/** Runs a listener inside each tap or key press, the only time when phones allow sound, speech and video to start. */

// A finger counts when it lifts, not when it lands, and iOS sends no click for a tap on plain text.
const GESTURES = ["pointerup", "touchend", "click", "keydown"];

/**
 * @param {() => void} listener runs inside every tap and key press, often several times for one
 * @param {AbortSignal} [signal] ends the listening
 */
export function onGesture(listener, signal) {
  /** @param {Event} event */
  const notice = (event) => {
    // Scripted events, scrolling and Escape grant nothing.
    if (event.isTrusted && navigator.userActivation?.isActive !== false) listener();
  };
  for (const type of GESTURES) addEventListener(type, notice, { capture: true, passive: true, signal });
}
