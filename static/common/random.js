/** A seeded random number generator. Not for secrets. */

/**
 * Mulberry32, started from an FNV-1a hash so that neighbouring seeds have nothing in common.
 * @param {number | string} seed
 * @returns {() => number} from 0 up to, but not including, 1
 */
export function seeded(seed) {
  let state = 0x811c9dc5;
  for (const letter of String(seed)) state = Math.imul(state ^ (letter.codePointAt(0) ?? 0), 0x01000193);
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}
