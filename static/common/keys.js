/** Maps keys to directions, and tells which key presses a game must leave to the page. */

/** @typedef {"left" | "right" | "up" | "down"} Direction */

/** By `KeyboardEvent.code`, so that WASD stays a cross on every layout. @type {Record<string, Direction | undefined>} */
export const DIRECTIONS = {
  ArrowLeft: "left",
  KeyA: "left",
  ArrowRight: "right",
  KeyD: "right",
  ArrowUp: "up",
  KeyW: "up",
  ArrowDown: "down",
  KeyS: "down",
};

/**
 * Whether a key belongs to the browser, a field, a focused button, or a dialog that lies over the game.
 * @param {KeyboardEvent} event
 * @param {Element} game
 */
export function isForPage({ target, key, ctrlKey, metaKey, altKey }, game) {
  if (ctrlKey || metaKey || altKey) return true;
  if (document.querySelector("dialog:modal")?.contains(game) === false) return true;
  if (!(target instanceof Element)) return false;
  if (target.closest("input, textarea, select")) return true;
  return [" ", "Enter"].includes(key) && target.matches(":is(a, button, summary):not([data-game-key])");
}
