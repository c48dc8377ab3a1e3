/** Keeps the second half of a double tap from landing on whatever the first half brought up. */

const SHIELD_MS = 450;
const SAME_SPOT_PIXELS = 16;
/** Tapping on through a cell's entries is the one thing that is meant to be done quickly. */
const SENDERS = ":is(button[data-act], form[data-act] button, .case button[data-send]):not([data-cycles])";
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

/**
 * No shield can lie above a modal sheet.
 * @param {MouseEvent} event
 */
function repeatsOpeningTap({ detail, target, timeStamp, clientX, clientY }) {
  if (!(target instanceof Element && target.closest("dialog"))) return false;
  if (!detail || !(latest?.target instanceof Element && latest.target.closest("[data-opens]"))) return false;
  const distance = Math.hypot(clientX - latest.clientX, clientY - latest.clientY);
  return timeStamp - latest.timeStamp < SHIELD_MS && distance < SAME_SPOT_PIXELS;
}

addEventListener(
  "click",
  (event) => {
    if (repeatsOpeningTap(event)) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    // A click without a count comes from the keyboard.
    latest = event.detail ? event : null;
    if (!latest || !(event.target instanceof Element)) return;
    // On a quick line, the button would stand for the next move by the time of the second tap.
    event.target.closest(SENDERS)?.animate({ pointerEvents: ["none", "none"] }, SHIELD_MS);
    if (event.target.closest("[data-closes], .sheet-head button")) shieldLatestTap();
  },
  { capture: true },
);
