/** The showdown's camera: behind the hero, with the opponent in view, and close on the winner at the end. */

import { clearLine, distance } from "../../3d/world/grid.js";
import { ahead, bearing, turn } from "../../3d/world/plane.js";
import { between, catchUp, shoot } from "../scenes/camera.js";
import { ENDING } from "./levels.js";

/** The camera turns only once the opponent is this far off its line, so that the stick keeps its meaning. */
const SLACK = 0.4;

/**
 * @param {import("../../3d/world/viewport.js").Viewport} viewport
 * @param {number} foeHeight
 */
export function followDuel({ camera, isCalm }, foeHeight) {
  /** @type {import("../scenes/camera.js").Shot | null} */
  let shot = null;

  /**
   * @param {import("./duel.js").Duel} duel
   * @param {number} yaw
   */
  function wanted({ grid, hero, foe, ending }, yaw) {
    const [apart, line] = [distance(hero, foe), bearing(hero, foe)];
    if (ending && ending.since > ENDING.cheer) {
      const [{ x, z }, height] = ending.isWon ? [hero, 1.8] : [foe, foeHeight];
      const away = 4 + height * 1.7;
      // With the loser behind and a little aside, and from the street if it can be.
      const [best] = [0.5, -0.5, 1.3, -1.3, 2.4, -2.4]
        .map((side) => ({ side, heading: (ending.isWon ? line : line + Math.PI) + side }))
        .map(({ side, heading }) => ({
          heading,
          cost:
            Math.abs(side) * 2 +
            Math.abs(turn(yaw, heading)) * 0.5 +
            (clearLine(grid, { x, z }, ahead({ x, z }, heading, -away)) ? 0 : 9),
        }))
        .sort((a, b) => a.cost - b.cost);
      return {
        x,
        y: height * 0.25,
        z,
        yaw: yaw + turn(yaw, best.heading),
        pitch: 0.3,
        distance: away,
      };
    }
    if (ending) {
      const { x, z } = ending.isWon ? foe : hero;
      return { x, y: 0.8, z, yaw, pitch: 0.5, distance: 7 + foeHeight };
    }
    const off = turn(yaw, line);
    const excess = Math.sign(off) * Math.max(0, Math.abs(off) - SLACK);
    const across = Math.abs(Math.sin(off)) * Math.min(apart, 16) * (camera.aspect < 1 ? 0.8 : 0.1);
    return {
      ...ahead(hero, line, Math.min(apart * 0.42, 4.5)),
      y: camera.aspect < 1 ? 1.5 : 1,
      yaw: yaw + excess * Math.min(1, Math.max(0, apart - 3) / 6) * (isCalm ? 0.3 : 0.7),
      pitch: camera.aspect < 1 ? 0.5 : 0.42,
      distance: 7.6 + foeHeight * 0.6 + Math.min(apart, 14) * 0.35 + across,
    };
  }

  return {
    /** The heading that "up" on the stick means. */
    yaw: () => shot?.yaw ?? 0,
    cut() {
      shot = null;
    },
    /**
     * @param {import("./duel.js").Duel} duel
     * @param {number} seconds
     */
    update(duel, seconds) {
      const goal = wanted(duel, shot?.yaw ?? bearing(duel.hero, duel.foe) + SLACK * 0.6);
      shot = between(shot ?? goal, goal, catchUp(duel.ending ? 3 : 4.5, seconds));
      shoot(camera, shot);
    },
  };
}
