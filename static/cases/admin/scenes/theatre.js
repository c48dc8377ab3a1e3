/** Asks the server for a scene and plays it in an iframe, which keeps the game's styles and keys apart from the admin's. */
import { make } from "../../../common/elements.js";

/** @typedef {object} Act one step of a scene, passed from the server to the frame unread */

/**
 * @param {string} url
 * @param {FormData} body
 * @returns {Promise<{acts?: Act[], notes?: string[], complaints?: string[]}>}
 */
export async function askFor(url, body) {
  try {
    const answer = await fetch(url, { method: "POST", body });
    if (answer.redirected || answer.status === 403) {
      return { complaints: ["Du bist nicht mehr angemeldet. Melde dich in einem neuen Tab wieder an."] };
    }
    return await answer.json();
  } catch {
    return { complaints: ["Der Server antwortet gerade nicht. Versuch es gleich noch einmal."] };
  }
}

/**
 * @param {HTMLElement} holder
 * @param {string} src
 * @param {() => void} curtain is called after the last act
 */
export function openTheatre(holder, src, curtain) {
  const frame = Object.assign(make("iframe", "theatre"), { src, title: "Bühne" });
  const loaded = new Promise((resolve) => frame.addEventListener("load", resolve));
  frame.addEventListener("curtain", curtain);
  holder.append(frame);
  /** @type {HTMLElement | null} */
  let held = null;
  loaded.then(() => {
    frame.contentWindow?.addEventListener("focusin", () => setTimeout(() => held?.focus()));
    frame.contentWindow?.addEventListener("pointerdown", () => (held = null), true);
  });
  return {
    /** @param {Act[]} detail replaces what is playing */
    async play(detail) {
      await loaded;
      frame.contentDocument?.dispatchEvent(new CustomEvent("playlist", { detail }));
    },
    /** @param {HTMLElement | null} element gets the focus back from a scene that takes it, until the preview is touched */
    holdFocus(element) {
      held = element;
    },
    focus() {
      held = null;
      frame.contentWindow?.focus();
    },
    close() {
      // Its scene frees the GPU now, and not whenever the frame is collected.
      frame.contentDocument?.dispatchEvent(new CustomEvent("playlist", { detail: [] }));
      frame.remove();
    },
  };
}
