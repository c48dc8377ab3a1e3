/** Starts a chase, showdown or drive when a screen with `data-action` appears, and stops it when the screen goes. */
import { all, on, one } from "../../lobby/dom.js";

/**
 * @param {(action: Record<string, unknown>) => unknown} send takes a scene's result to the server
 * @param {() => import("./run.js").Options} [extras] further options for each scene
 */
export function followScenes(send, extras = () => ({})) {
  /** @type {HTMLElement | undefined} */
  let current;
  /** @type {{stop: () => void} | undefined} */
  let running;
  /** @type {Record<string, unknown> | undefined} The latest result of the running scene, as an action. */
  let report;

  async function follow() {
    const [element] = all("[data-action]");
    if (element === current) return;
    running?.stop();
    [current, report] = [element, undefined];
    if (!element) return;
    try {
      const { runScene } = await import("./run.js");
      if (element !== current) return;
      const { action = "", onwardLabel, back, result, reportsFor } = element.dataset;
      const scene = runScene(element, JSON.parse(action), {
        ...extras(),
        onwardLabel,
        backUrl: back,
        result: result && JSON.parse(result),
        onResult(news) {
          if (!reportsFor || element !== current) return;
          report = { type: "report", screen: reportsFor, ...news };
          send(report);
        },
      });
      running = scene;
      await scene.done;
    } catch (error) {
      if (element === current) one("[data-after-action]").hidden = false;
      throw error;
    }
  }

  // Not through `done`: after a lost connection the button must work a second time.
  on("click", "[data-action] [data-leaves]", () => one("[data-after-action]").click());
  // A fight needs no network, so it may have been won without one.
  addEventListener("online", () => report && send(report));
  document.addEventListener("screenchange", follow);
  follow();
}
