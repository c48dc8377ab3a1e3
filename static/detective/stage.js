/** Puts what stands in a place where the server wants it, and has the story's object tell the deed again. */
import { all, on, one } from "../lobby/dom.js";
import { present } from "./finds.js";

document.addEventListener("screenchange", () => {
  for (const element of all("[data-numbers]")) {
    for (const pair of element.dataset.numbers?.split(" ") ?? []) {
      const [name, number] = pair.split(":");
      element.style.setProperty(`--${name}`, number);
    }
  }
});

on("click", "[data-retells]", () => present(/** @type {HTMLTemplateElement} */ (one("#retelling"))));
