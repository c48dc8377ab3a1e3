/** The saga editor: a row of appearances for each animal of the cast. */
import { all, on, one } from "../../../lobby/dom.js";
import { manageParts, parts } from "./parts.js";
import { addFrom, hasUnsaved, noteChange } from "./sections.js";

const rows = one("#appearances");
const pauses = (within = rows) => /** @type {HTMLInputElement[]} */ (all(".entry-pauses input", within));

function offerChapters() {
  const count = parts().length;
  for (const option of rows.querySelectorAll("option")) {
    if (option.closest(".entry-from_chapter"))
      option.hidden = option.disabled = Number(option.value) > count && !option.selected;
  }
  for (const box of pauses()) box.closest("div")?.toggleAttribute("hidden", Number(box.value) > count);
}

/**
 * Entrances and pauses stay with their chapters when an earlier one goes.
 * @param {HTMLElement} chapter
 */
function closeUp(chapter) {
  const gone = parts().indexOf(chapter) + 1;
  for (const row of all(".appearance", rows)) {
    const from = /** @type {HTMLSelectElement} */ (one(".entry-from_chapter select", row));
    const first = Number(from.value);
    from.value = String(Math.min(first > gone ? first - 1 : first, parts().length - 1));
    const boxes = pauses(row);
    for (const [index, box] of boxes.entries())
      if (index + 1 >= gone) box.checked = boxes[index + 1]?.checked ?? false;
  }
}

/** @param {string} name as the server spells it in a field's name */
const hex = (name) =>
  Array.from(new TextEncoder().encode(name), (byte) => byte.toString(16).padStart(2, "0")).join("");

on("change", "[name=cast-animals]", (element) => {
  const { value: name, checked } = /** @type {HTMLInputElement} */ (element);
  const known = all(".appearance", rows).find((row) => row.dataset.animal === name);
  const row = known ?? addFrom("#new-appearance", hex(name), rows);
  one("legend", row).textContent = row.dataset.animal = name;
  // It keeps its settings in case the animal is ticked again.
  row.hidden = !checked;
  offerChapters();
  noteChange();
});

manageParts({
  question: "Das Kapitel wird mit allem entfernt, was darin steht, auch mit seiner Aufnahme.",
  removing: closeUp,
  changed: offerChapters,
});

// A finished saga has new narrator's texts, which only a reload brings into the form.
on("htmx:afterRequest", "#saga-status:not([hx-get])", () => hasUnsaved() || location.reload());
