/** A chapter's town with no case in it: the same streets, places and controls, but nothing to find. */

import { openStage } from "../../3d/world/stage.js";
import { byDevice } from "../../common/elements.js";
import { openOuting } from "../town/outing.js";
import { buildQuarter } from "../town/quarter.js";

const HELP = byDevice("Zieh, um zu laufen", "Ins Bild klicken, dann\nPfeiltasten oder WASD, F: Auto");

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
  const quarter = await buildQuarter(stage, plan);
  if (stage.signal.aborted) return lost;

  const { stroll } = quarter;
  const outing = openOuting(element, stage, plan, quarter, { help: HELP });
  outing.mark({ here: 0, searched: plan.places.map(({ props }) => props.map(() => false)), news: [] });
  stroll.jumpTo(0);
  if (byCar) {
    stroll.switchRide();
    stroll.me.view = stroll.me.heading;
  }
  page.dataset.town = "street";
  outing.cut();
  stage.run(outing.play);
  return lost;
}
