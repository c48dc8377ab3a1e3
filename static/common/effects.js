/** A game's short sound effects, synthesised the moment they happen. */
import { audibleOutput } from "./audio.js";
import { Take } from "./synth.js";

/** @typedef {[seconds: number, compose: (take: Take, variant: number) => void]} Effect */

// One that starts in the past loses its attack.
const LEAD_SECONDS = 0.01;

/**
 * @param {Effect} effect
 * @param {number} variant makes one playing differ from the next, in the effect's own way
 * @param {import("./audio.js").Outlet | null} [out]
 */
export function playEffect([seconds, compose], variant, out = audibleOutput()) {
  if (!out) return;
  const take = new Take(out.context, out.context.currentTime + LEAD_SECONDS, seconds);
  compose(take, variant);
  take.out.connect(out.destination);
}
