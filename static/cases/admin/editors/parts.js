/** The list of a saga's chapters or an arc's stations: adding, removing and numbering them. */
import { all, on, one } from "../../../lobby/dom.js";
import { addFrom, noteChange } from "./sections.js";

export const list = one("#parts");
export const parts = () => all(":scope > *", list);

/** @param {Element} inner */
export const partOf = (inner) => /** @type {HTMLElement} */ (inner.closest("#parts > *"));

/** @param {HTMLElement} part */
export const originOf = (part) => /** @type {HTMLInputElement} */ (one("[type=hidden]", part)).value;

/**
 * @param {{question: string, removing: (part: HTMLElement) => void, changed: () => void}} page
 * @returns {() => void} numbers the parts afresh
 */
export function manageParts({ question, removing, changed }) {
  const [fewest, most] = [Number(list.dataset.fewest), Number(list.dataset.most)];
  const adder = /** @type {HTMLButtonElement} */ (one("[data-add-part]"));
  // Above every key that a stored part can have.
  let lastKey = Math.max(most, ...parts().map((part) => Number(originOf(part)) || 0));
  const number = () => {
    for (const [index, part] of parts().entries()) {
      one("[data-number]", part).textContent = String(index + 1);
      one("[data-remove-part]", part).hidden = parts().length <= fewest;
    }
    adder.disabled = parts().length >= most;
    changed();
  };
  adder.addEventListener("click", () => {
    const summary = one("summary", addFrom("#new-part", String(++lastKey), list));
    summary.parentElement?.setAttribute("open", "");
    number();
    noteChange();
    summary.focus();
  });
  on("click", "[data-remove-part]", (button) => {
    if (!confirm(question)) return;
    removing(partOf(button));
    partOf(button).remove();
    number();
    noteChange();
    adder.focus();
  });
  number();
  return number;
}
