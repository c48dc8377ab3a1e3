/** The showdown's life bars and buttons. */

import { openControls } from "../../3d/world/controls.js";
import { make, meter, picture } from "../../common/elements.js";
import { isInReach } from "./hero.js";
import { ROLL } from "./levels.js";

const SPELL_ICON =
  "m4 20 9-9M16 3l1.3 3.7L21 8l-3.7 1.3L16 13l-1.3-3.7L11 8l3.7-1.3zM6 5v3M4.5 6.5h3M18 17v3M16.5 18.5h3";
const BLOW_ICON =
  "m12 2 2.2 5.5L20 5l-2.5 5.5L22 13.5l-5.5 1.3.8 6.2-5.3-3.5L7 21l.5-6.2L2 13l4.7-2.7L4 5l5.8 2.5z";
const ROLL_ICON = "M19.5 13a7.5 7.5 0 1 1-2.5-6.2L20 9.5M20 4v5.5h-5.5";

/**
 * @param {import("../scenes/specs.js").Actor} actor
 * @param {string} side
 */
function lifeBar({ name, head }, side) {
  const bar = meter(`Leben von ${name}`);
  bar.show(1);
  const tag = make("small", "");
  const label = make("p", "", make("bdi", "", name), tag);
  return {
    ...bar,
    tag,
    element: make("div", `act-fighter ${side}`, picture(head, "act-head"), label, bar.element),
  };
}

/**
 * @param {import("../scenes/set.js").SceneSet} set
 * @param {import("../scenes/specs.js").FightSpec} spec
 */
export function openHud(set, spec) {
  const [mine, theirs] = [lifeBar(spec.hero, "act-own"), lifeBar(spec.opponent, "act-foe")];
  set.gauges.append(mine.element, theirs.element);
  const controls = openControls(set.floor, {
    buttons: [
      { name: "attack", label: "Zauber", keys: ["Space"], icon: SPELL_ICON },
      { name: "roll", label: "Rolle", keys: ["ShiftLeft", "ShiftRight"], icon: ROLL_ICON },
    ],
  });
  const { attack, roll } = controls.elements;

  return {
    controls,
    /**
     * @param {import("./duel.js").Duel} duel
     * @param {string} level
     */
    show(duel, level) {
      const { hero, foe, rules } = duel;
      mine.show(hero.life / rules.life);
      theirs.show(foe.life / rules.foeLife);
      theirs.element.classList.toggle("enraged", foe.isEnraged);
      const tag = foe.isEnraged ? "wütend" : level;
      if (theirs.tag.textContent !== tag) theirs.tag.textContent = tag;
      roll.style.setProperty("--share", `${100 - (100 * hero.rollWait) / ROLL.every}%`);
      attack.classList.toggle("charged", hero.hasCounter);
      if (isInReach(duel)) controls.relabel("attack", "Schlag", BLOW_ICON);
      else controls.relabel("attack", "Zauber", SPELL_ICON);
    },
  };
}
