/** Plays the scene that a screen holds, and ends it when the screen goes. */
import { all, on, one } from "../../lobby/dom.js";

/** @type {HTMLElement | undefined} */
let current;
/** @type {{stop: () => void} | undefined} */
let running;

async function follow() {
  const [element] = all("[data-action]");
  if (element === current) return;
  running?.stop();
  current = element;
  if (!element) return;
  try {
    const { runScene } = await import("./run.js");
    if (element !== current) return;
    const { action = "", onwardLabel, back } = element.dataset;
    const scene = runScene(element, JSON.parse(action), { onwardLabel, backUrl: back });
    running = scene;
    await scene.done;
  } catch (error) {
    if (element === current) one("[data-after-action]").hidden = false;
    throw error;
  }
}

// Not through `done`: after a lost connection the button must work a second time.
on("click", "[data-action] [data-leaves]", () => one("[data-after-action]").click());
document.addEventListener("screenchange", follow);
follow();
