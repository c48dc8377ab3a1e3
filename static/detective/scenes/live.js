/** Loads a scene's 3D view into the frame of set.js, and lets the player pause or skip it. */

/** @typedef {import("./set.js").SceneSet} SceneSet */

/**
 * @template {import("./set.js").View} View
 * @param {SceneSet} set
 * @param {import("./specs.js").WorldSpec} world
 * @param {(viewport: import("../../3d/world/viewport.js").Viewport) => Promise<View>} build
 * @returns {Promise<View | null>} null if there are no graphics, or the player will not wait for them
 */
export async function goLive(set, world, build) {
  let isWanted = true;
  async function open() {
    const { openViewport } = await import("../../3d/world/viewport.js");
    const viewport = isWanted && !set.signal.aborted ? openViewport(set.floor, world) : null;
    if (!viewport) return null;
    set.signal.addEventListener("abort", viewport.dispose);
    viewport.signal.addEventListener("abort", () => {
      set.view = null;
      set.root.classList.remove("live");
    });
    try {
      const view = await Promise.race([build(viewport), viewport.lost]);
      if (view && isWanted && !viewport.signal.aborted) return view;
    } catch (error) {
      if (!viewport.signal.aborted) reportError(error);
    }
    viewport.dispose();
    return null;
  }

  set.phase("loading");
  set.tell("Kulissen werden aufgebaut …");
  // An import fails when the connection does.
  const view = await Promise.race([open().catch(() => null), skipped(set)]);
  isWanted = false;
  set.skip.hidden = true;
  set.tell("");
  set.phase("still");
  if (!view) return null;
  set.view = view;
  set.root.classList.add("live");
  view.viewport.restWhile(() => set.root.querySelector(".act-card") !== null);
  view.viewport.run(view.update);
  return view;
}

/**
 * Offers the button, until its `hidden` is set.
 * @param {SceneSet} set
 * @returns {Promise<null>}
 */
export function skipped({ skip }) {
  skip.hidden = false;
  return new Promise((resolve) => {
    skip.onclick = () => resolve(null);
  });
}

/**
 * Waits for a stretch of play, which pauses by button, by Escape, and when the tab is hidden.
 * @template Outcome
 * @param {SceneSet} set
 * @param {import("./set.js").View} view
 * @param {Promise<Outcome>} outcome
 * @param {string} giveUp the label of the way out that the pause offers
 * @returns {Promise<Outcome | null>} null if the player took it, or the graphics were lost
 */
export async function played(set, { viewport, update }, outcome, giveUp) {
  const over = new AbortController();
  const { signal } = over;
  set.closed.then(() => over.abort());
  const givenUp = new Promise((resolve) => {
    async function pause() {
      if (set.pause.hidden) return;
      set.pause.hidden = set.floor.inert = true;
      viewport.pause();
      const choice = await set.card({ title: "Pause", choices: { resume: "Weiterspielen", giveUp } });
      set.pause.hidden = set.floor.inert = false;
      set.root.focus();
      viewport.run(update);
      if (choice === "giveUp") resolve(null);
    }
    set.pause.onclick = pause;
    addEventListener("keydown", ({ key }) => key === "Escape" && pause(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden && pause(), { signal });
  });
  set.pause.hidden = false;
  set.root.focus();
  const result = await Promise.race([outcome, givenUp, viewport.lost]);
  over.abort();
  set.pause.hidden = set.skip.hidden = true;
  set.floor.inert = false;
  set.tell("");
  viewport.run(update);
  return result ?? null;
}
