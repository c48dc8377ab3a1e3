/** Opens the 3D town while a 3D chapter is on screen, unless the player chose the flat view, and closes it otherwise. */
import { all, on } from "../../lobby/dom.js";
import { say } from "../../lobby/messages.js";

const KEY = "wimpy-view";
const page = document.documentElement;
/** @type {{element: HTMLElement, closing: AbortController} | null} */
let open = null;
let isFlat = false;

try {
  isFlat = localStorage.getItem(KEY) === "flat";
} catch {
  // With storage blocked, the choice lasts as long as the page.
}

/**
 * Unlike the player's own choice, this is not remembered.
 * @param {string} reason
 */
function fallBack(reason) {
  isFlat = true;
  follow();
  say(`${reason} Du ermittelst in der flachen Ansicht weiter.`);
}

function follow() {
  const [element] = isFlat ? [] : all(".town[data-plan]");
  if (open?.element === element) return;
  open?.closing.abort();
  open = null;
  delete page.dataset.town;
  if (!element) return;
  open = { element, closing: new AbortController() };
  const { signal } = open.closing;
  page.dataset.town = "loading";
  import("./chapter.js")
    .then(({ playChapter }) => playChapter(element, signal))
    .catch((error) => {
      console.warn(error);
      return "Die 3D-Stadt ließ sich nicht laden.";
    })
    .then((reason) => signal.aborted || fallBack(reason));
}

on("click", "button[data-view]", (button) => {
  isFlat = button.dataset.view === "flat";
  follow();
  all(`button[data-view="${isFlat ? "town" : "flat"}"]`)[0].focus();
  try {
    localStorage.setItem(KEY, isFlat ? "flat" : "town");
  } catch {
    // As above.
  }
});
document.addEventListener("screenchange", follow);
follow();
