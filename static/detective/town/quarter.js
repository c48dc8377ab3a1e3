/** Builds a chapter's 3D scene: the town, its places and signposts, and the animals. */
import { buildTown } from "../../3d/world/town.js";
import { gatherCast } from "./cast.js";
import { layOut } from "./layout.js";
import { nameBoards } from "./pictures.js";
import { buildSignposts } from "./signposts.js";
import { buildSite } from "./sites.js";
import { makeStroll } from "./stroll.js";

/**
 * @param {import("../../3d/world/viewport.js").Viewport} viewport
 * @param {import("./chapter.js").Plan} plan
 */
export async function buildQuarter(viewport, plan) {
  const layout = layOut(
    plan.town.rows,
    plan.places.map((place) => place.animals.length),
    plan.places.map((place) => place.props.map(({ spot }) => spot)),
    Boolean(plan.storyObject),
  );
  const town = buildTown(viewport, layout.grid);
  const [cast, boards] = await Promise.all([
    gatherCast(viewport, plan, layout),
    nameBoards(plan.places.map((place) => place.name)),
  ]);
  if (viewport.signal.aborted) cast.dispose();
  else viewport.signal.addEventListener("abort", cast.dispose);
  const sites = layout.sites.map((site, place) =>
    buildSite(viewport, site, plan.places[place], place, boards, place ? undefined : plan.storyObject?.url),
  );
  const stroll = makeStroll(layout, { length: cast.car.length, speed: plan.car.speed });
  buildSignposts(viewport, layout, boards);

  return {
    layout,
    stroll,
    heightOf: cast.heightOf,
    /** @param {import("./chapter.js").Progress} progress */
    mark({ searched, peeking }) {
      for (const [place, site] of sites.entries()) site.mark(searched[place], peeking[place]);
    },
    /**
     * @param {number} seconds 0 cuts
     * @param {import("../../3d/world/grid.js").Point} at where the detective is drawn
     */
    update(seconds, at) {
      cast.update(seconds, stroll, at);
      town.keepInView([at, ...(layout.sites[stroll.inside()]?.targets ?? [])]);
      for (const site of sites) site.update(seconds, at);
    },
  };
}
