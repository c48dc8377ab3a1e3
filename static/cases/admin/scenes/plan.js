/** The city editor. Painting on its grid writes the plan into a textarea, which is what the form sends. */

import { STREET } from "../../../3d/world/grid.js";
import { make } from "../../../common/elements.js";
import { all, one } from "../../../lobby/dom.js";
import { makeGrid } from "./plan_grid.js";
import { offerModel } from "./plan_model.js";
import { KINDS, painted, sized, survey } from "./plan_rows.js";

/** @typedef {{surface: string, daytime: string, sky: string, buildings: (string | number)[]}} Chosen */

const BRUSHES = [".", "H", "P", "T", "1", "2", "3"];
const SLOTS = ["building1", "building2", "building3"];

/**
 * Surface, light, weather and buildings are fields of their own, beside the plan.
 * @param {HTMLElement} panel
 */
function worldFields(panel) {
  const form = /** @type {HTMLFormElement} */ (panel.closest("form"));
  const field = (/** @type {string} */ name) =>
    /** @type {{value: string} | null} */ (
      form.elements.namedItem(`${panel.dataset.panel}-world-${name}`)
    ) ?? { value: "" };
  return {
    /** @returns {Chosen} */
    read() {
      const [surface, daytime, sky] = ["surface", "daytime", "sky"].map((name) => field(name).value);
      return { surface, daytime, sky, buildings: SLOTS.map((name) => field(name).value) };
    },
    /** @param {Chosen} chosen */
    write({ buildings, ...rest }) {
      for (const [name, value] of Object.entries(rest)) field(name).value = value;
      for (const [slot, name] of SLOTS.entries()) {
        field(name).value = String(buildings[slot]);
        // An id that is not on offer leaves a list with nothing selected.
        field(name).value ||= "";
      }
    },
  };
}

/** @param {HTMLElement} element */
export function openEditor(element) {
  /** @type {import("./plan_rows.js").Setup} */
  const setup = JSON.parse(element.dataset.planEditor ?? "");
  const text = /** @type {HTMLTextAreaElement} */ (one("textarea", element));
  const panel = /** @type {HTMLElement} */ (element.closest("[data-panel]"));
  const world = worldFields(panel);
  const undo = /** @type {HTMLButtonElement} */ (one("[data-undo]", element));
  /** @type {{text: string, world?: Chosen}[]} */
  const past = [];
  let [brush, settled] = [STREET, text.value];

  function rows() {
    const typed = text.value.split(/\s+/).filter(Boolean);
    return typed.length ? sized(typed, setup) : setup[setup.isArena ? "arena" : "town"];
  }

  /** @param {string[]} next */
  function draft(next) {
    text.value = next.join("\n");
    show();
  }

  function announce() {
    settled = text.value;
    for (const type of ["input", "change"]) text.dispatchEvent(new Event(type, { bubbles: true }));
  }

  /** @param {Chosen} [former] the world, if this step changed it too */
  function settle(former) {
    if (text.value === settled && !former) return;
    past.push({ text: settled, world: former });
    announce();
  }

  const grid = makeGrid(one(".plan-grid", element), {
    paint: (from, to) => draft(painted(rows(), from, to, brush)),
    lift: settle,
  });
  const model = offerModel(one(".plan-model", element));
  const brushes = BRUSHES.map((kind) => {
    const tile = Object.assign(make("i", ""), { ariaHidden: "true" });
    tile.dataset.cell = kind;
    const button = Object.assign(make("button", "", tile, make("span", "", KINDS[kind])), { type: "button" });
    button.onclick = () => {
      brush = kind;
      show();
    };
    return button;
  });
  one(".plan-brushes", element).append(...brushes);

  function show() {
    const [plan, chosen] = [rows(), world.read()];
    const buildings = chosen.buildings.map((id) => setup.buildings[id] ?? { name: "", url: "" });
    const { cutOff, warnings } = survey(plan, setup, buildings);
    element.dataset.surface = chosen.surface;
    grid.show(plan, cutOff);
    for (const [index, button] of brushes.entries()) {
      const building = buildings[Number(BRUSHES[index]) - 1];
      if (building) one("span", button).textContent = building.name;
      button.hidden = building?.url === "";
      if (button.hidden && brush === BRUSHES[index]) brush = STREET;
    }
    for (const [index, button] of brushes.entries()) button.ariaPressed = String(brush === BRUSHES[index]);
    one("[data-width]", element).textContent = `${plan[0].length} breit`;
    one("[data-depth]", element).textContent = `${plan.length} tief`;
    for (const button of all("[data-grow]", element))
      button.ariaDisabled = String(`${grown(button)}` === `${plan}`);
    undo.disabled = !past.length;
    const notes = one(".plan-notes", element);
    // A screen reader would read them out again.
    if (notes.textContent !== warnings.join(""))
      notes.replaceChildren(...warnings.map((line) => make("p", "", line)));
    model.show(
      { rows: plan, world: /** @type {any} */ ({ ...chosen, buildings, garage: setup.garage }) },
      grid.cursor(),
    );
  }

  /** @param {HTMLElement} button */
  function grown(button) {
    const [wider, deeper] = (button.dataset.grow ?? "").split(" ").map(Number);
    return sized(rows(), setup, rows()[0].length + wider, rows().length + deeper);
  }

  for (const button of all("[data-grow], [data-lay]", element)) {
    button.onclick = () => {
      draft(
        button.dataset.grow ? grown(button) : setup[/** @type {"town" | "arena"} */ (button.dataset.lay)],
      );
      settle();
    };
  }
  for (const select of element.querySelectorAll("select")) {
    select.onchange = () => {
      if (!select.value) return;
      const [town, former] = [JSON.parse(select.value), world.read()];
      select.value = "";
      world.write(town.world);
      draft(town.rows);
      settle(former);
    };
  }
  undo.onclick = () => {
    const step = past.pop();
    if (!step) return;
    if (step.world) world.write(step.world);
    text.value = step.text;
    announce();
  };
  panel.addEventListener("change", show);
  element.classList.add("is-awake");
  show();
}
