/** Lets a curator walk through a chapter's 3D town as a preview: the same streets and controls, but no case. */

import { openViewport } from "../../3d/world/viewport.js";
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
  const viewport = signal.aborted ? null : openViewport(element, plan.town.world);
  if (!viewport) return "Dieses Gerät kann kein 3D zeigen. Im Spiel ginge es in der flachen Ansicht weiter.";
  const page = document.documentElement;
  page.dataset.town = "loading";
  signal.addEventListener("abort", viewport.dispose);
  viewport.signal.addEventListener("abort", () => delete page.dataset.town);
  const lost = viewport.lost.then(() => "Dem Gerät ist die 3D-Grafik ausgefallen. Starte die Szene neu.");
  const quarter = await buildQuarter(viewport, plan);
  if (viewport.signal.aborted) return lost;

  const { stroll } = quarter;
  const outing = openOuting(element, viewport, plan, quarter, { help: HELP });
  const none = plan.places.map(({ props }) => props.map(() => /** @type {const} */ (false)));
  outing.mark({ here: 0, searched: none, peeking: none, news: [] });
  stroll.jumpTo(0);
  if (byCar) {
    stroll.switchRide();
    stroll.me.view = stroll.me.heading;
  }
  page.dataset.town = "street";
  outing.cut();
  viewport.run(outing.play);
  return lost;
}
