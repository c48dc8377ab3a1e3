/** The frame loop of a walk in the 3D town: the controls move the detective, and picture, labels and map follow. */

import { openControls } from "../../3d/world/controls.js";
import { make } from "../../common/elements.js";
import { fixedSteps } from "../../common/steps.js";
import { makeChart } from "./chart.js";
import { makeLabels } from "./labels.js";

const STANDING = 0.01;
const RIDE = {
  name: "ride",
  label: "Auto",
  keys: ["KeyF"],
  icon: "M3 16v-4l2-1 2-5h9l3 5 2 1v4zM5 11h14M7 16v2.5M17 16v2.5",
};

/**
 * @param {HTMLElement} element
 * @param {import("../../3d/world/viewport.js").Viewport} viewport
 * @param {import("./chapter.js").Plan} plan
 * @param {Awaited<ReturnType<typeof import("./quarter.js").buildQuarter>>} quarter
 * @param {object} options
 * @param {string} options.help stands until he first moves
 * @param {import("../../3d/world/controls.js").Button[]} [options.buttons] besides the one for the car
 * @param {(isSteered: boolean, reached: import("./layout.js").Target | null) => void} [options.onStep]
 */
export function openOuting(element, viewport, plan, quarter, { help, buttons = [], onStep }) {
  const { layout, stroll } = quarter;
  const controls = openControls(element, { buttons: [...buttons, RIDE] });
  const labels = makeLabels(element, viewport, plan, layout, stroll, quarter.heightOf);
  const chart = makeChart(element, plan, layout, stroll, viewport.signal);
  const hint = element.appendChild(make("p", "town-help", help));
  viewport.signal.addEventListener("abort", controls.dispose);
  viewport.restWhile(() => Math.abs(stroll.me.speed) < STANDING);
  let before = { x: 0, z: 0 };

  const advance = fixedSteps((seconds) => {
    const stick = controls.stick();
    const isSteered = Boolean(stick.x || stick.y);
    if (isSteered) {
      hint.remove();
      chart.fold();
    }
    if (controls.take("ride")) stroll.switchRide();
    before = { x: stroll.me.x, z: stroll.me.z };
    const reached = stroll.step(seconds, stick);
    onStep?.(isSteered, reached ?? null);
  });

  /**
   * @param {number} seconds 0 cuts
   * @param {number} share of the step since `before`
   */
  function show(seconds, share) {
    const { x, z, isDriving } = stroll.me;
    quarter.update(seconds, { x: before.x + (x - before.x) * share, z: before.z + (z - before.z) * share });
    viewport.camera.updateMatrixWorld();
    labels.update();
    chart.update();
    controls.relabel("ride", isDriving ? "Zu Fuß" : "Auto");
  }

  return {
    controls,
    hint,
    /** @param {number} seconds since the last frame */
    play: (seconds) => show(Math.max(seconds, 0.001), advance(seconds)),
    /** Shows him where he is now, without a glide. */
    cut: () => show(0, 1),
    /** @param {import("./chapter.js").Progress} progress */
    mark(progress) {
      for (const view of [quarter, labels, chart]) view.mark(progress);
    },
  };
}
