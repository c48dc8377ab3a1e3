/** The chase's gauge, its turbo button, and what it tells the player. */

import { openControls } from "../../3d/world/controls.js";
import { byDevice, make, meter, picture } from "../../common/elements.js";
import { FIRST_GAP, gapOf } from "./race.js";

const BOLT_ICON = "M14 2 5 13.5h6L10 22l9-11.5h-6z";
const LESSON_SECONDS = 5;

/** @param {import("./race.js").Race} race */
function advice({ time, car, isTiring }) {
  if (time < LESSON_SECONDS) {
    return `${byDevice("Lenk mit dem Daumen", "Lenk mit den Pfeiltasten oder A und D")} und sammle Blitze für den Turbo!`;
  }
  if (car.charge >= 1) return byDevice("Turbo bereit!", "Turbo bereit: Leertaste!");
  return isTiring ? "Der Motor vor dir stottert. Bleib dran!" : "";
}

/**
 * @param {import("../scenes/set.js").SceneSet} set
 * @param {import("../scenes/specs.js").ChaseSpec} spec
 */
export function openHud(set, spec) {
  const bar = meter("Aufgeholt", picture(spec.crew[0].head, "act-head"));
  const metres = make("b", "act-metres");
  set.gauges.append(make("div", "act-pursuit", bar.element, make("b", "act-head", "?"), metres));
  const controls = openControls(set.floor, {
    buttons: [{ name: "turbo", label: "Turbo", keys: ["Space", "ShiftLeft", "ShiftRight"], icon: BOLT_ICON }],
  });
  const { turbo } = controls.elements;
  set.floor.append(make("div", "act-rush"));

  return {
    controls,
    /** @param {import("./race.js").Race} race */
    show(race) {
      const { charge } = race.car;
      bar.show(1 - gapOf(race) / (FIRST_GAP + 5));
      set.onGauge(1, gapOf(race) / (FIRST_GAP + 5));
      const gap = `${Math.round(gapOf(race))} m`;
      if (metres.textContent !== gap) metres.textContent = gap;
      turbo.style.setProperty("--share", `${charge * 100}%`);
      turbo.classList.toggle("charged", charge >= 1);
      set.floor.classList.toggle("rushing", race.car.turbo > 0 && !race.isOver);
      set.tell(advice(race));
    },
  };
}
