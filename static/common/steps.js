/** Runs a simulation in equal steps, whatever the frame rate. */

// After a long stall the game skips the lost time rather than racing through it.
const LONGEST_FRAME = 0.25;
// Four frames of 1/240 s must make one step of 1/60 s, though their sum falls short by a rounding error.
const ROUNDING = 1e-6;

/**
 * @param {(seconds: number) => void} step
 * @param {number} [hz]
 * @returns {(seconds: number) => number} takes a frame's time, and gives the share of a step that is left over
 */
export function fixedSteps(step, hz = 60) {
  let owed = 0;
  return (seconds) => {
    owed += Math.min(Math.max(seconds, 0), LONGEST_FRAME) * hz;
    for (; owed >= 1 - ROUNDING; owed -= 1) step(1 / hz);
    return Math.max(owed, 0);
  };
}
