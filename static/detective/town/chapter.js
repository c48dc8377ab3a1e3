/** A chapter in 3D. It sends the same actions as the flat view, and the server alone decides what they find. */

import { openViewport } from "../../3d/world/viewport.js";
import { byDevice } from "../../common/elements.js";
import { all, one } from "../../lobby/dom.js";
import { send } from "../actions.js";
import { LENS } from "./labels.js";
import { openOuting } from "./outing.js";
import { buildQuarter } from "./quarter.js";

/**
 * @typedef {import("../../3d/figures/animal.js").AnimalSpec} AnimalSpec
 * @typedef {object} Place
 * @property {string} name
 * @property {string} picture
 * @property {{spot: number, label: string, url: string, edge: [number, number]}[]} props
 * @property {(AnimalSpec & {isSuspect: boolean})[]} animals
 *
 * @typedef {object} Plan from games/detective/solo/town_3d.py
 * @property {import("../../3d/world/town.js").TownSpec} town
 * @property {AnimalSpec} detective
 * @property {import("../../3d/figures/car.js").CarSpec & {speed: number}} car
 * @property {Place[]} places
 * @property {{url: string, alt: string} | null} [storyObject] stands at the first place
 *
 * @typedef {object} Progress
 * @property {number} here
 * @property {boolean[][]} searched for each place and each of its things
 * @property {(string | false)[][]} peeking likewise, the picture of the find that peeks out
 * @property {string[]} news
 */

const SPEECH = "M4 4h16v12H11l-5 4v-4H4zM8 9h8M8 12.5h5";
const ACT = { name: "act", label: "Suchen", keys: ["Space", "Enter", "KeyE"], icon: LENS };
const HELP = byDevice(
  "Zieh, um zu laufen",
  "Pfeiltasten oder WASD: laufen\nLeertaste: reden und suchen\nF: Auto",
);
const COVERS = "dialog[open], .find";

/**
 * @param {HTMLElement} element
 * @param {AbortSignal} signal closes the town
 * @returns {Promise<string>} why the town cannot go on
 */
export async function playChapter(element, signal) {
  /** @type {Plan} */
  const plan = JSON.parse(element.dataset.plan ?? "");
  const viewport = signal.aborted ? null : openViewport(element, plan.town.world);
  if (!viewport) return "Dieses Gerät kann kein 3D zeigen.";
  const lost = viewport.lost.then(() => "Dem Gerät ist die 3D-Grafik ausgefallen.");
  signal.addEventListener("abort", () => {
    viewport.dispose();
    element.replaceChildren();
  });
  const quarter = await buildQuarter(viewport, plan);
  if (!viewport.signal.aborted) investigate(element, viewport, plan, quarter);
  return lost;
}

/**
 * @param {HTMLElement} element
 * @param {import("../../3d/world/viewport.js").Viewport} viewport
 * @param {Plan} plan
 * @param {Awaited<ReturnType<typeof buildQuarter>>} quarter
 */
function investigate(element, viewport, plan, quarter) {
  const { signal } = viewport;
  const { stroll } = quarter;
  const page = document.documentElement;
  const outing = openOuting(element, viewport, plan, quarter, { help: HELP, buttons: [ACT], onStep });
  const { controls } = outing;
  /** The place where the server has him, and the one that it was last told of. */
  let [here, reported] = [-1, -1];

  /** @param {number} place */
  function report(place) {
    reported = place;
    send({ type: "travel", place: plan.places[place].name });
  }

  /** @type {import("./layout.js").Target | null} Waits until the server has him at its place. */
  let wanted = null;

  /** @param {import("./layout.js").Target | null} target */
  function use(target) {
    wanted = target && target.place !== here ? target : null;
    if (!target) return;
    outing.hint.remove();
    const { name: place, animals, props } = plan.places[target.place];
    if (wanted) report(target.place);
    else if (target.kind === "prop") send({ type: "search", spot: props[target.number].spot, place });
    else send({ type: "approach", animal: animals[target.number].name, place });
  }

  /**
   * @param {boolean} isSteered
   * @param {import("./layout.js").Target | null} reached
   */
  function onStep(isSteered, reached) {
    if (isSteered) wanted = null;
    // Or the space bar would press whichever button was used last.
    if (isSteered && document.activeElement?.matches("button")) one("#case").focus();
    const target = reached ?? (controls.take("act") ? stroll.atHand() : null);
    if (target) use(target);
    if (stroll.inside() >= 0 && stroll.inside() !== reported) report(stroll.inside());
  }

  function showWhatIsAtHand() {
    const target = stroll.atHand();
    controls.elements.act.toggleAttribute("disabled", !target);
    const isAnimal = target?.kind === "animal";
    controls.relabel("act", isAnimal ? "Reden" : "Suchen", isAnimal ? SPEECH : LENS);
    const where = stroll.inside() >= 0 ? "place" : "street";
    if (page.dataset.town !== where) page.dataset.town = where;
  }

  /** @param {number} place */
  function jumpTo(place) {
    reported = place;
    stroll.jumpTo(place);
    outing.cut();
    showWhatIsAtHand();
  }

  function follow() {
    if (!element.isConnected) return;
    /** @type {Progress} */
    const progress = JSON.parse(one("#town-progress").dataset.progress ?? "");
    // He was moved by something other than his feet: a reload, or a second tab.
    if (here === reported && progress.here !== here) jumpTo(progress.here);
    here = progress.here;
    outing.mark(progress);
    if (wanted?.place === here) use(wanted);
    element.inert = !all("#screen-scene").length;
    if (!element.inert) return viewport.run(frame);
    viewport.pause();
  }

  /** @param {number} seconds */
  function frame(seconds) {
    if (document.querySelector(COVERS)) {
      controls.reset();
      return false;
    }
    outing.play(seconds);
    showWhatIsAtHand();
    return true;
  }

  /** @param {Event} event */
  function onTravel({ target }) {
    const stop = target instanceof Element && target.closest(".stop button")?.closest(".stop");
    if (stop) jumpTo(all(".stop").indexOf(/** @type {HTMLElement} */ (stop)));
  }

  /** A trip that the server has not confirmed is taken back. */
  function onActionsDone() {
    if (reported === here || !element.isConnected) return;
    wanted = null;
    jumpTo(here);
  }

  document.addEventListener("screenchange", follow, { signal });
  document.addEventListener("actionsdone", onActionsDone, { signal });
  document.addEventListener("click", onTravel, { signal });
  follow();
}
