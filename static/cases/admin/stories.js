/** Puts a suggestion of Claude's into its field when the curator accepts it. */
import { on } from "../../lobby/dom.js";

/**
 * @param {Element} button
 * @returns {HTMLInputElement} its field
 */
function accept(button) {
  const field = /** @type {HTMLInputElement} */ (
    document.getElementById(button.getAttribute("data-accept") ?? "")
  );
  field.value = button.previousElementSibling?.textContent ?? "";
  field.closest("details")?.setAttribute("open", "");
  button.closest(".offer")?.remove();
  field.dispatchEvent(new Event("input", { bubbles: true }));
  return field;
}

on("click", "[data-accept]", (button) => accept(button).focus());

on("click", "[data-accept-all]", (all) => {
  for (const button of document.querySelectorAll("[data-accept]")) accept(button);
  all.parentElement?.replaceChildren("Die Vorschläge stehen jetzt in den Feldern.");
});

// What the curator has typed meanwhile is never overwritten.
on("input", ".blank :is(input, textarea)", (field) =>
  field.closest(".blank")?.querySelector(".offer")?.remove(),
);

document.addEventListener("htmx:oobAfterSwap", () => {
  for (const offer of document.querySelectorAll(".offer")) {
    const field = /** @type {HTMLInputElement} */ (offer.closest(".blank")?.querySelector("input, textarea"));
    if (field.value.trim()) offer.remove();
    else offer.closest("details")?.setAttribute("open", "");
  }
});
