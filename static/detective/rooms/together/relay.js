/** A chase or a fight in a room: the player's page tells the others how it stands, and takes their cheers. */
import { all } from "../../../lobby/dom.js";
import { regions, whenShown } from "../../../lobby/regions.js";
import { connection } from "../../../lobby/room.js";
import { followScenes } from "../../scenes/attach.js";

// Each gauge is a stored move.
const GAUGE_MS = 1500;

/** @param {Record<string, unknown>} action */
function send(action) {
  // A phone may have several seats.
  const seat = Number(all("[data-seat]")[0]?.dataset.seat) || null;
  return connection.send({ to: "match", seat, action }, regions.dataset.phase ?? "");
}

let cheers = 0;
/** @param {number} share a life that is left never shows as none */
const percent = (share) => Math.min(100, Math.max(0, Math.ceil(share * 100)));

followScenes(send, () => {
  let [counted, toldAt] = [cheers, -Infinity];
  return {
    hasSongs: !all("[data-no-songs]").length,
    onGauge(hero, foe) {
      if (performance.now() - toldAt < GAUGE_MS) return;
      toldAt = performance.now();
      send({ type: "gauge", hero: percent(hero), foe: percent(foe) });
    },
    takeCheers() {
      // The count starts anew with each try.
      const fresh = Math.max(0, cheers - counted);
      counted = cheers;
      return fresh;
    },
  };
});

whenShown(() => {
  cheers = Number(all("[data-cheers]")[0]?.dataset.cheers ?? 0);
  for (const road of all("[data-gap]")) road.style.setProperty("--gap", `${Number(road.dataset.gap) / 100}`);
});
