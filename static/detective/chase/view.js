/** Draws the chase in 3D and passes the steering to the race: the opening, the race itself, and the arrest. */

import { makeAnimal } from "../../3d/figures/animal.js";
import { byDevice } from "../../common/elements.js";
import { fixedSteps } from "../../common/steps.js";
import * as THREE from "../../vendor/three/three.js";
import { catchUp, during } from "../scenes/camera.js";
import { makeImpact } from "../scenes/impact.js";
import { shade, tinter } from "../scenes/props.js";
import { buildRide, OPENING, putCar } from "../scenes/ride.js";
import { engine, sound } from "../scenes/sounds.js";
import { ARREST, beginArrest } from "./arrest.js";
import { showEvent, showTrails } from "./effects.js";
import { openHud } from "./hud.js";
import { cheerOn, FIRST_GAP, GETAWAY_SPEED, newRace, STEP, stepRace } from "./race.js";
import { makeThings } from "./things.js";

const FLYING_START = { speed: GETAWAY_SPEED, x: 0 };
const FLY_BY = 1.3;

/**
 * @param {import("../../3d/world/viewport.js").Viewport} viewport
 * @param {import("../scenes/set.js").SceneSet} set
 * @param {import("../scenes/specs.js").ChaseSpec} spec
 */
export async function buildChase(viewport, set, spec) {
  const { signal, isCalm } = viewport;
  const [ride, getaway, animal] = await Promise.all([
    buildRide(viewport, spec),
    putCar(viewport, spec.getaway),
    makeAnimal(spec.fugitive.figure),
  ]);
  signal.throwIfAborted();
  const { car } = ride;
  // No blizzard may swallow the car that is being chased.
  getaway.object.traverse((part) => {
    for (const material of part instanceof THREE.Mesh ? [part.material].flat() : []) material.fog = false;
  });
  const fugitive = { animal, tint: tinter(animal.object), spotlight: 1 + viewport.look.lamps * 0.7 };
  shade(animal.object, 1);
  viewport.scene.add(Object.assign(animal.object, { visible: false }));
  const race = newRace({ seed: spec.seed, speed: spec.car.speed });
  const [hud, motor, showThings] = [openHud(set, spec), engine(), makeThings(viewport)];
  const kit = { ride, getaway, impact: makeImpact(viewport, set.floor) };
  signal.addEventListener("abort", hud.controls.dispose);
  signal.addEventListener("abort", motor.stop);
  // The race counts from the front bumper.
  const start = (GETAWAY_SPEED * (OPENING.end - OPENING.start)) / 2 + car.length / 2;
  /** @type {"opening" | "race" | "arrest"} */
  let part = "opening";
  /** @type {ReturnType<typeof beginArrest> | undefined} */
  let arrest;
  let [time, clock, rush, steps] = [0, 0, 0, 0];
  let reveal = () => {};
  /** @type {Promise<void>} */
  const revealed = new Promise((resolve) => {
    reveal = resolve;
  });

  /** @param {typeof part} next */
  function begin(next) {
    [part, time] = [next, 0];
    if (next === "race") ride.open(OPENING.end, FLYING_START);
    if (next === "arrest") {
      arrest = beginArrest(ride, getaway, fugitive);
      set.record({ outcome: "over" });
    }
    hud.controls.reset();
    set.phase(next);
    set.tell(next === "race" ? "" : byDevice("Tippen überspringt", "Klick oder Leertaste überspringt"));
  }

  function skipAhead() {
    if (part === "opening") begin("race");
    // A thumb that is still steering must not skip the reveal.
    else if (part === "arrest" && time > 1) time = Math.max(time, ARREST.end);
  }
  set.floor.addEventListener("click", skipAhead, { signal });
  set.root.addEventListener(
    "keydown",
    ({ key, repeat, target }) =>
      [" ", "Enter"].includes(key) && !repeat && target === set.root && skipAhead(),
    { signal },
  );

  /** @param {number} seconds */
  function open(seconds) {
    const speed = ride.open(Math.min(time, OPENING.end), FLYING_START);
    const lead =
      car.length / 2 + getaway.length / 2 + FIRST_GAP + 25 * (1 - during(time, OPENING.seated, OPENING.end));
    const z = Math.min((time - FLY_BY) * 26, car.object.position.z + lead);
    getaway.object.position.set(Math.sin(time * 3) * 0.3 * (1 - during(time, 2, 4)), 0, z);
    if (time - seconds < FLY_BY - 0.3 && time >= FLY_BY - 0.3) sound("turbo");
    ride.update(seconds, speed, 0);
    getaway.update(seconds, GETAWAY_SPEED, 0);
    if (time > OPENING.seated) motor.rev(speed);
    if (time >= OPENING.end) begin("race");
  }

  const advance = fixedSteps(() => {
    const { controls } = hud;
    cheerOn(race, set.takeCheers());
    // Seen from behind, +x is on the left.
    stepRace(race, { steer: -controls.stick().x, turbo: controls.take("turbo") || controls.isHeld("turbo") });
    showTrails(kit, race, ++steps);
    for (const event of race.events.splice(0)) showEvent(kit, race, event);
  });

  /** @param {number} seconds */
  function drive(seconds) {
    const since = advance(seconds) * STEP;
    for (const [model, { x, along, drift, speed }, end] of /** @type {const} */ ([
      [car, race.car, -1],
      [getaway, race.getaway, 1],
    ])) {
      model.object.position.set(
        x + drift * since,
        0,
        start + along + speed * since + (end * model.length) / 2,
      );
      model.object.rotation.y = drift * 0.028;
    }
    car.object.rotation.y += Math.sin(race.car.grace * 18) * race.car.grace ** 2 * 0.3;
    ride.update(seconds, race.car.speed, race.car.drift / 11);
    getaway.update(seconds, race.getaway.speed, race.getaway.drift / 11);
    rush = THREE.MathUtils.lerp(rush, Number(race.car.turbo > 0), catchUp(5, seconds));
    ride.shoot(ride.behind(), isCalm ? 0 : rush * 9);
    motor.rev(race.car.speed + rush * 4);
    hud.show(race);
    if (race.isOver) begin("arrest");
  }

  return {
    viewport,
    revealed,
    start: () => begin("opening"),
    /** @param {number} real seconds */
    update(real) {
      const seconds = kit.impact.pace(real);
      time += seconds;
      clock += seconds;
      if (part === "opening") open(seconds);
      else if (part === "race") drive(seconds);
      else arrest?.(time, seconds);
      showThings(race, { start, time: clock, size: part === "arrest" ? 1 - during(time, 0, 0.3) : 1 });
      kit.impact.update(real);
      if (part === "arrest" && time >= ARREST.end) reveal();
    },
    /** Jumps to the last picture of the arrest. */
    finish() {
      if (part === "opening") begin("race");
      if (part === "race") begin("arrest");
      time = Math.max(time, ARREST.end);
      set.tell("");
    },
  };
}
