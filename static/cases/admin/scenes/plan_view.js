/** A plan in 3D, from above or from the street. It draws only while something changes and someone can see it. */
import { CELL, centre, distance, parse, reachable } from "../../../3d/world/grid.js";
import { buildTown } from "../../../3d/world/town.js";
import { openViewport } from "../../../3d/world/viewport.js";

const TURN_PER_PIXEL = 0.008;

/**
 * @param {HTMLElement} element
 * @param {(reason: string) => void} fail
 */
export function openView(element, fail) {
  const closing = new AbortController();
  /** @type {import("../../../3d/world/viewport.js").Viewport | null} */
  let viewport = null;
  /** @type {import("../../../3d/world/town.js").BuiltTown | null} */
  let built = null;
  /** @type {import("./plan_model.js").Town} */
  let town;
  let [cursor, sight] = [{ column: 0, row: 0 }, [0, 0]];
  let [shownWorld, shownRows, angle, isOnStreet, isStale, isSeen] = ["", "", 0.35, false, true, true];

  /** @param {import("../../../3d/world/viewport.js").Viewport} viewport */
  function aim({ camera, scene, look }) {
    const grid = parse(town.rows);
    const chosen = centre(grid, cursor);
    const streets = reachable(grid).map((cell) => centre(grid, cell));
    const nearest = streets.sort((a, b) => distance(a, chosen) - distance(b, chosen)).at(0) ?? chosen;
    const span = Math.max(grid.width, grid.depth) * CELL;
    const [at, away, height] = isOnStreet
      ? [nearest, 3, 4]
      : [{ x: 0, z: 0 }, span * 0.72 + 5, span * 0.85 + 10];
    const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
    const ahead = isOnStreet ? 10 : -span * 0.07;
    camera.position.set(at.x + sin * away, height, at.z + cos * away);
    camera.lookAt(at.x - sin * ahead, isOnStreet ? 3 : 0, at.z - cos * ahead);
    // From above, fog would hide the whole town: it begins where the town does.
    const clear = isOnStreet ? 0 : Math.hypot(away, height);
    const [near, far] = [sight[0] + clear * 0.8, Math.max(sight[1], isOnStreet ? 0 : span) + clear];
    Object.assign(scene.fog ?? {}, { near, far });
    Object.assign(look, { sight: [near, far] });
  }

  function frame() {
    const isMoving = !viewport?.isCalm && (viewport?.look.fall || town.world.sky === "feuerwerk");
    if (!viewport || !isSeen || !(isStale || isMoving) || document.querySelector("dialog[open]"))
      return false;
    if (shownRows !== `${town.rows}`) {
      built?.dispose();
      built = buildTown(viewport, town);
      built.ready.then(touch);
      shownRows = `${town.rows}`;
    }
    if (isStale) aim(viewport);
    isStale = false;
    return true;
  }

  function touch() {
    isStale = true;
  }

  function dispose() {
    closing.abort();
    watcher.disconnect();
    viewport?.dispose();
  }

  /** @param {number} by */
  function turn(by) {
    angle += by;
    touch();
  }

  const watcher = new IntersectionObserver((entries) => {
    isSeen = entries[entries.length - 1].isIntersecting;
    // Its chapter was removed from the form.
    if (!element.isConnected) dispose();
  });
  watcher.observe(element);
  element.addEventListener(
    "pointermove",
    (event) => event.buttons && turn(-event.movementX * TURN_PER_PIXEL),
    closing,
  );

  return {
    dispose,
    turn,
    /** @param {boolean} isDown */
    descend(isDown) {
      isOnStreet = isDown;
      touch();
    },
    /** @param {[import("./plan_model.js").Town, import("./plan_rows.js").Cell]} next */
    show(...next) {
      [town, cursor] = next;
      touch();
      if (shownWorld === JSON.stringify(town.world)) return;
      viewport?.dispose();
      [viewport, built, shownRows, shownWorld] = [
        openViewport(element, town.world),
        null,
        "",
        JSON.stringify(town.world),
      ];
      if (!viewport) return fail("Dieses Gerät kann kein 3D zeigen. Malen kannst du trotzdem.");
      sight = [...viewport.look.sight];
      viewport.lost.then(() => fail("Dem Gerät ist die 3D-Grafik ausgefallen."));
      viewport.run(frame);
    },
  };
}
