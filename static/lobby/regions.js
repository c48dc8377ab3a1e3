/** Patches the server's HTML into a room's regions. `regions` then fires "shown", and "newphase" if a phase began. */
import { all, one } from "./dom.js";
import { patch } from "./patch.js";

const SETTLE_MS = 350;

export const regions = one("#regions");
let settling = 0;

/** @param {import("./connection.js").ViewFrame} frame */
export function show(frame) {
  const hadFocus = regions.contains(document.activeElement);
  const shown = new Map(
    all(":scope > [data-region]", regions).map((region) => [region.dataset.region, region]),
  );
  for (const [name, region] of shown) {
    if (!frame.layout.includes(name ?? "")) region.remove();
  }
  frame.layout.forEach((name, position) => {
    const region = shown.get(name) ?? document.createElement("div");
    region.dataset.region = name;
    if (regions.children[position] !== region)
      regions.insertBefore(region, regions.children[position] ?? null);
    if (name in frame.regions) patch(region, frame.regions[name]);
  });
  const isNewPhase = frame.phase !== regions.dataset.phase;
  if (isNewPhase) beginPhase(frame);
  if (hadFocus && !regions.contains(document.activeElement)) regions.focus({ preventScroll: true });
  regions.dispatchEvent(new Event("shown"));
  if (isNewPhase) regions.dispatchEvent(new Event("newphase"));
}

/**
 * Runs now, and after every update.
 * @param {() => void} listener
 */
export function whenShown(listener) {
  regions.addEventListener("shown", listener);
  listener();
}

/** @param {import("./connection.js").ViewFrame} frame */
function beginPhase({ phase, scene }) {
  for (const dialog of regions.querySelectorAll("dialog")) {
    if (scene !== regions.dataset.scene || !("lastsTheMatch" in dialog.dataset)) dialog.close();
  }
  Object.assign(regions.dataset, { phase, scene });
  scrollTo({ top: 0 });
  settle();
}

/** For a moment no tap counts, so that a second one cannot hit what has just slid under the finger. */
export function settle() {
  regions.classList.add("settling");
  clearTimeout(settling);
  settling = setTimeout(() => regions.classList.remove("settling"), SETTLE_MS);
}
