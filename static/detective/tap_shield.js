/** Keeps the second half of a double tap from landing on whatever the first half brought up. */

const SHIELD_MS = 450;
/** @type {MouseEvent | null} */
let latest = null;

/** Covers the spot of the latest tap for a moment. The rest of the screen works at once. */
export function shieldLatestTap() {
  if (!latest) return;
  const shield = Object.assign(document.createElement("div"), { className: "shield" });
  Object.assign(shield.style, { left: `${latest.clientX}px`, top: `${latest.clientY}px` });
  // A press on it would take the focus away.
  shield.onmousedown = (event) => event.preventDefault();
  document.body.append(shield);
  setTimeout(() => shield.remove(), SHIELD_MS);
}

addEventListener(
  "click",
  (event) => {
    // A click without a count comes from the keyboard.
    latest = event.detail ? event : null;
  },
  { capture: true },
);
