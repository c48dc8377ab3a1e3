/** The flash that shows a find, or tells the deed again. */
import { chirp } from "../cases/music/cues.js";
import { isReading, read } from "./read_aloud.js";
import { shieldLatestTap } from "./tap_shield.js";

const FLASH_MS = 4000;
const MS_PER_CHARACTER = 90;

/** @param {HTMLTemplateElement} template */
export function present(template) {
  const flash = /** @type {HTMLElement} */ (template.content.children[0].cloneNode(true));
  const before = document.activeElement;
  const dismiss = () => {
    if (!flash.isConnected) return;
    flash.remove();
    if (before instanceof HTMLElement) before.focus();
  };
  flash.addEventListener("click", dismiss);
  flash.addEventListener("keydown", ({ key }) => key === "Escape" && dismiss());
  document.body.append(flash);
  shieldLatestTap();
  flash.focus();
  if ("find" in template.dataset) chirp("find");
  // Asked for twice, it is read twice.
  else read();
  read(flash);
  // A long text stays for as long as it takes to read; a tap ends it at once.
  const length = flash.textContent?.trim().length ?? 0;
  setTimeout(dismiss, Math.max(FLASH_MS, length * MS_PER_CHARACTER * (isReading() ? 1.2 : 1)));
}
