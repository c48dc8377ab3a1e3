/** An animation loop, and a fixed time step that keeps a simulation independent of the frame rate. */

// After a long stall the game skips the lost time rather than racing through it.
const LONGEST_FRAME = 0.25;
// Four frames of 1/240 s must make one step of 1/60 s, though their sum falls short by a rounding error.
const ROUNDING = 1e-6;

/** @param {number} seconds */
const bounded = (seconds) => Math.min(Math.max(seconds, 0), LONGEST_FRAME);

/**
 * @param {(seconds: number) => void} onFrame gets the time since the last frame, which is 0 after a rest
 * @returns {(isOn: boolean) => void} starts and stops the frames, also from within one
 */
export function frameLoop(onFrame) {
  let request = 0;
  /** @type {number | null} */
  let before = null;
  /** @param {number} now */
  const frame = (now) => {
    const seconds = bounded((now - (before ?? now)) / 1000);
    before = now;
    request = requestAnimationFrame(frame);
    onFrame(seconds);
  };
  return (isOn) => {
    cancelAnimationFrame(request);
    before = null;
    if (isOn) request = requestAnimationFrame(frame);
  };
}

/**
 * @param {(seconds: number) => void} step
 * @param {number} [hz]
 * @returns {(seconds: number) => number} takes a frame's time, and gives the share of a step that is left over
 */
export function fixedSteps(step, hz = 60) {
  let owed = 0;
  return (seconds) => {
    owed += bounded(seconds) * hz;
    for (; owed >= 1 - ROUNDING; owed -= 1) step(1 / hz);
    return Math.max(owed, 0);
  };
}
