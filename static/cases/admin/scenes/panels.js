/** Sets up the admin's fields for 3D scenes, also those added later: hides what does not apply, and opens city editors. */
import { all, on } from "../../../lobby/dom.js";
import { openEditor } from "./plan.js";
import "./rehearsal.js";

function showWhatApplies() {
  for (const field of all("[data-panel] [data-if]")) {
    const [chosen] = /** @type {HTMLInputElement[]} */ (all(`[name="${field.dataset.if}"]:checked`));
    field.hidden = !field.dataset.among?.split(" ").includes(chosen?.value);
  }
}

function wake() {
  showWhatApplies();
  all("[data-plan-editor]:not(.is-awake)").forEach(openEditor);
}

on("change", "[data-panel]", showWhatApplies);
// Until it is set up, "Gericht & Flucht" has a chase. Setting it up must not take that away unasked.
on("change", "[name=finale-fight-on]:not([data-was-touched])", (box) => {
  const [chase] = /** @type {HTMLInputElement[]} */ (all("[name=finale-fight-chase-on]"));
  if (!box.hasAttribute("checked") && all("[name=finale-kind][value=flucht]:checked").length)
    chase.checked = true;
  box.dataset.wasTouched = "";
});
document.addEventListener("formset:added", wake);
wake();
