/** Converts musical pitches to frequencies. */

/** @param {number} pitch as in MIDI: 69 is the A at 440 Hz */
export const hertzOf = (pitch) => 440 * 2 ** ((pitch - 69) / 12);
