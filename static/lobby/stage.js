/** The stage on which the server's regions stand. */
import { all, one } from "./dom.js";
import { patch } from "./patch.js";

const SETTLE_MS = 350;

export const stage = one("#stage");
let settling = 0;

/** @param {import("./connection.js").ViewFrame} frame */
export function show(frame) {
  const hadFocus = stage.contains(document.activeElement);
  const shown = new Map(
    all(":scope > [data-region]", stage).map((region) => [region.dataset.region, region]),
  );
  for (const [name, region] of shown) {
    if (!frame.layout.includes(name ?? "")) region.remove();
  }
  frame.layout.forEach((name, position) => {
    const region = shown.get(name) ?? document.createElement("div");
    region.dataset.region = name;
    if (stage.children[position] !== region) stage.insertBefore(region, stage.children[position] ?? null);
    if (name in frame.regions) patch(region, frame.regions[name]);
  });
  if (frame.phase !== stage.dataset.phase) beginPhase(frame);
  if (hadFocus && !stage.contains(document.activeElement)) stage.focus({ preventScroll: true });
  stage.dispatchEvent(new Event("shown"));
}

/**
 * Runs now, and after every update.
 * @param {() => void} listener
 */
export function whenShown(listener) {
  stage.addEventListener("shown", listener);
  listener();
}

/** @param {import("./connection.js").ViewFrame} frame */
function beginPhase({ phase, scene }) {
  for (const dialog of stage.querySelectorAll("dialog")) {
    if (scene !== stage.dataset.scene || !("lastsTheMatch" in dialog.dataset)) dialog.close();
  }
  Object.assign(stage.dataset, { phase, scene });
  scrollTo({ top: 0 });
  settle();
}

/** For a moment no tap counts, so that a second one cannot hit what has just slid under the finger. */
export function settle() {
  stage.classList.add("settling");
  clearTimeout(settling);
  settling = setTimeout(() => stage.classList.remove("settling"), SETTLE_MS);
}
