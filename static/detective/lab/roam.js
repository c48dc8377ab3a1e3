/** A chapter's town with no case in it: the same streets, places and controls, but nothing to find. */
import { fixedSteps } from "../../common/steps.js";
import { byDevice, make } from "../scenes/elements.js";
import { makeChart } from "../town/chart.js";
import { makeLabels } from "../town/labels.js";
import { buildQuarter } from "../town/quarter.js";
import { openControls } from "../world/controls.js";
import { openStage } from "../world/stage.js";

const WHEEL = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM3.5 10.5 12 13l8.5-2.5M12 13v8";
const RIDE = { name: "ride", label: "Auto", keys: ["KeyF"], icon: WHEEL };
const HELP = byDevice("Zieh, um loszulegen", "Ins Bild klicken, dann\nPfeiltasten oder WASD, F: Auto");

/**
 * @param {HTMLElement} element
 * @param {import("../town/chapter.js").Plan} plan
 * @param {boolean} byCar
 * @param {AbortSignal} signal closes the town
 * @returns {Promise<string>} why the town cannot go on
 */
export async function roam(element, plan, byCar, signal) {
  const stage = signal.aborted ? null : openStage(element, plan.town.world);
  if (!stage) return "Dieses Gerät kann kein 3D zeigen. Im Spiel ginge es in der flachen Ansicht weiter.";
  const page = document.documentElement;
  page.dataset.town = "loading";
  signal.addEventListener("abort", stage.dispose);
  stage.signal.addEventListener("abort", () => delete page.dataset.town);
  const lost = stage.lost.then(() => "Dem Gerät ist die 3D-Grafik ausgefallen. Starte die Szene neu.");
  const { layout, stroll, heightOf, mark, update } = await buildQuarter(stage, plan);
  if (stage.signal.aborted) return lost;

  const controls = openControls(element, { buttons: [RIDE] });
  stage.signal.addEventListener("abort", controls.dispose);
  const overlays = [
    makeLabels(element, stage, plan, layout, stroll, heightOf),
    makeChart(element, plan, layout, stroll),
  ];
  const help = element.appendChild(make("p", "town-help", HELP));
  mark({ here: 0, searched: plan.places.map(({ props }) => props.map(() => false)), news: [] });
  stroll.jumpTo(0);
  if (byCar) {
    stroll.switchRide();
    stroll.me.view = stroll.me.heading;
  }
  let before = { ...stroll.me };

  const advance = fixedSteps((seconds) => {
    const stick = controls.stick();
    if (stick.x || stick.y) help.remove();
    if (controls.take("ride")) stroll.switchRide();
    before = { ...stroll.me };
    stroll.step(seconds, stick);
  });

  /**
   * @param {number} seconds 0 cuts
   * @param {number} share of the step since `before`
   */
  const show = (seconds, share) => {
    const between = (/** @type {"x" | "z"} */ axis) =>
      before[axis] + (stroll.me[axis] - before[axis]) * share;
    update(seconds, { x: between("x"), z: between("z") });
    stage.camera.updateMatrixWorld();
    for (const overlay of overlays) overlay.update();
    controls.relabel("ride", stroll.me.isDriving ? "Zu Fuß" : "Auto");
  };

  page.dataset.town = "street";
  show(0, 1);
  stage.run((seconds) => show(Math.max(seconds, 0.001), advance(seconds)));
  return lost;
}
