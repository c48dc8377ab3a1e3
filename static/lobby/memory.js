/** What a player has picked but not yet sent. It lasts one phase, across reloads and tabs. */
import { regions } from "./regions.js";

/**
 * @template T
 * @typedef {{get: () => Partial<T>, set: (value: T) => void}} Memory
 */

/**
 * @template T
 * @param {string} name
 * @param {() => void} onChange
 * @returns {Memory<T>}
 */
export function remembered(name, onChange) {
  const key = `spieleabend:${regions.dataset.game}:${name}`;
  const moment = () => `${regions.dataset.code}:${regions.dataset.phase}`;
  /** @type {{moment?: string, value?: T}} */
  let kept = {};
  const load = () => {
    try {
      kept = JSON.parse(localStorage.getItem(key) ?? "{}");
    } catch {
      // Without storage the pick lasts as long as the page.
    }
  };
  load();
  addEventListener("storage", (event) => {
    if (event.key !== key) return;
    load();
    onChange();
  });
  return {
    get: () => (kept.moment === moment() && kept.value) || {},
    set(value) {
      kept = { moment: moment(), value };
      try {
        localStorage.setItem(key, JSON.stringify(kept));
      } catch {
        // As above.
      }
      onChange();
    },
  };
}
