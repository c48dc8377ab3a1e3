/** Draws the duel in 3D, and passes the player's input to its simulation. */

import { makeAnimal } from "../../3d/figures/animal.js";
import { bearing, turn } from "../../3d/world/plane.js";
import { buildTown } from "../../3d/world/town.js";
import { fixedSteps } from "../../common/steps.js";
import * as THREE from "../../vendor/three/three.js";
import { catchUp } from "../scenes/camera.js";
import { makeImpact } from "../scenes/impact.js";
import { makeParticles } from "../scenes/particles.js";
import { shade, tinter } from "../scenes/props.js";
import { followDuel } from "./camera.js";
import { cheerOn, newDuel, stepDuel } from "./duel.js";
import { showEvent, showTrails } from "./effects.js";
import { openHud } from "./hud.js";
import { ENDING } from "./levels.js";
import { makeMarks } from "./marks.js";
import { paintSeal } from "./seal.js";

/**
 * @typedef {Awaited<ReturnType<typeof buildFight>>} FightView
 * @typedef {import("../../3d/figures/animal.js").Motion} Motion
 */

const GESTURE_SECONDS = 0.42;

/**
 * @param {import("../../3d/world/viewport.js").Viewport} viewport
 * @param {import("../scenes/specs.js").Actor} actor
 * @param {number} size
 */
async function makeFighter({ scene, look }, { figure }, size) {
  const animal = await makeAnimal(figure);
  const { object } = animal;
  const tint = tinter(object);
  const [from, glow] = [new THREE.Vector3(), new THREE.Color()];
  /** @type {Motion} */
  let gesture = "idle";
  let [gestureLeft, sting] = [0, 0];
  shade(object, 1.1);
  scene.add(object);

  return {
    object,
    height: animal.height * size,
    /** @param {import("../../3d/world/plane.js").Point} point where it stood before the latest step */
    comesFrom: ({ x, z }) => from.set(x, 0, z),
    /** @param {Motion} motion plays once over whatever else it does */
    gesture(motion, seconds = GESTURE_SECONDS) {
      [gesture, gestureLeft] = [motion, seconds];
      animal.play("idle");
    },
    sting() {
      sting = 1;
    },
    /**
     * @param {import("../../3d/world/plane.js").Point & {heading: number}} body
     * @param {Motion} motion
     * @param {{seconds: number, alpha: number, redness?: number}} frame
     */
    show({ x, z, heading }, motion, { seconds, alpha, redness = 0 }) {
      gestureLeft -= seconds;
      sting = Math.max(0, sting - seconds * 5);
      object.position.set(x, 0, z).lerp(from, 1 - alpha);
      object.rotation.y += turn(object.rotation.y, heading) * catchUp(22, seconds);
      object.scale.set(1 + sting * 0.14, 1 - sting * 0.12, 1 + sting * 0.14).multiplyScalar(size);
      tint(1 + look.lamps * 0.35, glow.setRGB(sting * 0.4 + redness, sting * 0.3, sting * 0.3));
      animal.play(gestureLeft > 0 && ["idle", "walk", "run"].includes(motion) ? gesture : motion);
      animal.update(motion === "fall" ? seconds * 0.9 : seconds);
    },
  };
}

/**
 * @param {import("./duel.js").Duel} duel
 * @returns {[hero: Motion, foe: Motion]}
 */
function motions({ hero, foe, ending }) {
  if (ending) {
    const winner = ending.since >= ENDING.cheer ? "cheer" : "idle";
    return ending.isWon ? [winner, "fall"] : ["fall", winner];
  }
  /** @type {Record<typeof foe.mode, Motion>} */
  const modes = {
    hunt: foe.isEnraged ? "run" : "walk",
    windUp: "windup",
    stagger: "hurt",
    rest: "idle",
    search: "idle",
  };
  return [hero.rolling ? "roll" : hero.pace > 3 ? "run" : hero.pace ? "walk" : "idle", modes[foe.mode]];
}

/**
 * @param {import("../../3d/world/viewport.js").Viewport} viewport
 * @param {import("../scenes/set.js").SceneSet} set
 * @param {import("../scenes/specs.js").FightSpec} spec
 */
export async function buildFight(viewport, set, spec) {
  const { scene, signal } = viewport;
  const town = buildTown(viewport, spec.town);
  const [hero, foe] = await Promise.all([
    makeFighter(viewport, spec.hero, 1),
    makeFighter(viewport, spec.opponent, spec.size),
  ]);
  signal.throwIfAborted();
  town.keepInView([hero.object.position, foe.object.position]);
  const hud = openHud(set, spec);
  const { controls } = hud;
  signal.addEventListener("abort", controls.dispose);
  const kit = {
    particles: makeParticles(scene),
    impact: makeImpact(viewport, set.floor),
    foeHeight: foe.height,
  };
  const [showMarks, camera] = [makeMarks(scene), followDuel(viewport, foe.height)];
  let [level, steps] = [spec.level, 0];
  let duel = newDuel({ grid: town.grid, level, size: spec.size, seed: spec.seed });
  paintSeal(viewport, duel);
  /** @type {((isWon: boolean) => void) | null} Set while a round is played. */
  let settle = null;

  /** @param {import("./duel.js").DuelEvent} event */
  function react(event) {
    const { type, attack } = event;
    showEvent(kit, duel, event);
    if (type === "cast" || type === "blow") hero.gesture(type === "cast" ? "cast" : "strike");
    if (type === "release") foe.gesture(attack?.kind === "volley" ? "cast" : "strike");
    if (type === "foeHit") foe.sting();
    if (type === "hurt") {
      hero.sting();
      hero.gesture("hurt", 0.25);
    }
    if (type === "fall") {
      set.phase("ending");
      set.pause.hidden = true;
      // Now, and not with the card: the player has seen who fell.
      set.record(duel.ending?.isWon ? { outcome: "won" } : { defeats: set.result.defeats + 1 });
    }
    if (type === "card") settle?.(Boolean(duel.ending?.isWon));
  }

  const advance = fixedSteps(() => {
    hero.comesFrom(duel.hero);
    foe.comesFrom(duel.foe);
    if (!settle) return;
    const { x, y } = controls.stick();
    const [sin, cos] = [Math.sin(camera.yaw()), Math.cos(camera.yaw())];
    const [attack, roll] = ["attack", "roll"].map((name) => controls.take(name) || controls.isHeld(name));
    cheerOn(duel, set.takeCheers());
    if (!duel.ending) set.onGauge(duel.hero.life / duel.rules.life, duel.foe.life / duel.rules.foeLife);
    stepDuel(duel, { x: y * sin - x * cos, z: y * cos + x * sin, attack, roll });
    showTrails(kit, duel, ++steps);
    duel.events.splice(0).forEach(react);
  });

  /** @param {number} real seconds */
  function update(real) {
    const seconds = kit.impact.pace(real);
    const frame = { seconds, alpha: advance(seconds) };
    const [mine, theirs] = motions(duel);
    const towardsCamera = {
      heading: bearing(mine === "cheer" ? duel.hero : duel.foe, viewport.camera.position),
    };
    hero.show({ ...duel.hero, ...(mine === "cheer" && towardsCamera) }, mine, frame);
    const redness = duel.foe.isEnraged && !duel.ending ? 0.16 : 0;
    foe.show({ ...duel.foe, ...(theirs === "cheer" && towardsCamera) }, theirs, { ...frame, redness });
    showMarks(duel, hero.object.position);
    kit.particles.update(seconds);
    camera.update(duel, real);
    kit.impact.update(real);
    hud.show(duel, level);
  }

  return {
    viewport,
    update,
    /**
     * Starts afresh, with the same town and figures.
     * @param {import("./levels.js").LevelName} chosen
     * @param {number} attempt
     * @returns {Promise<boolean>} whether the hero won, once the card is due
     */
    round(chosen, attempt) {
      level = chosen;
      duel = newDuel({ grid: town.grid, level, size: spec.size, seed: spec.seed + attempt });
      hero.comesFrom(duel.hero);
      foe.comesFrom(duel.foe);
      camera.cut();
      controls.reset();
      set.phase("fight");
      return new Promise((resolve) => {
        settle = resolve;
      });
    },
    /** The duel stands still; the figures breathe on. */
    rest() {
      settle = null;
      duel.hero.pace = 0;
      Object.assign(duel.foe, { mode: "rest", attack: null });
      Object.assign(duel, { orbs: [], waves: [] });
    },
  };
}
