/** The switch for reading aloud: every `[data-reads]` button of a page. The device remembers it. */
import { all, on } from "../lobby/dom.js";

/**
 * @param {string} key where the choice is stored
 * @param {(isOn: boolean) => void} onToggle runs inside the tap, in which iOS lets speech begin
 */
export function readingSwitch(key, onToggle) {
  let isOn = false;
  try {
    isOn = localStorage.getItem(key) === "1";
  } catch {
    // Without storage the choice lasts as long as the page.
  }
  const show = () => {
    for (const button of all("[data-reads]")) button.ariaPressed = String(isOn);
  };
  on("click", "[data-reads]", () => {
    isOn = !isOn;
    try {
      localStorage.setItem(key, isOn ? "1" : "");
    } catch {
      // As above.
    }
    show();
    onToggle(isOn);
  });
  return { isOn: () => isOn, show };
}
