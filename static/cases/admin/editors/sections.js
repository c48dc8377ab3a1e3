/**
 * The form of the saga and arc editors: shows the fields that apply, and saves only once the server has answered.
 * After each change htmx posts the form from #check, and the answer renews the sections' summaries and notes.
 */
import { all, on, one } from "../../../lobby/dom.js";

export const form = /** @type {HTMLFormElement} */ (one("#editor"));
export const hasUnsaved = () => "unsaved" in form.dataset;

const checker = one("#check");
let isLeaving = false;
let isCleared = false;

function showWhatApplies() {
  for (const element of all("[data-when]", form)) {
    const { when = "", is } = element.dataset;
    const [chosen] = all(`[name="${when}"]:is(select, :checked)`, form);
    const value = /** @type {HTMLInputElement | undefined} */ (chosen)?.value ?? "";
    element.hidden = is === undefined ? !value : !is.split(" ").includes(value);
  }
}

/** @returns {Promise<boolean>} false if an expired login or a server that is away would lose what was typed */
function isSafeToSend() {
  return new Promise((resolve) => {
    const settle = (/** @type {any} */ event) => resolve(event.detail.isOk);
    checker.addEventListener("outcome", settle, { once: true });
    checker.dispatchEvent(new Event("saving"));
  });
}

export function noteChange() {
  form.dataset.unsaved = "";
  showWhatApplies();
  checker.dispatchEvent(new Event("edited"));
}

/**
 * @param {string} pattern the selector of a template
 * @param {string} key
 * @param {HTMLElement} list
 */
export function addFrom(pattern, key, list) {
  list.insertAdjacentHTML("beforeend", one(pattern).innerHTML.replaceAll("__prefix__", key));
  const added = /** @type {HTMLElement} */ (list.lastElementChild);
  added.dispatchEvent(new CustomEvent("formset:added", { bubbles: true }));
  return added;
}

on("htmx:configRequest", "#check", (_checker, event) => {
  const { formData } = /** @type {CustomEvent} */ (event).detail;
  // Files travel only when the form is saved.
  for (const [name, value] of [...formData]) if (value instanceof File) formData.delete(name);
});
form.addEventListener("input", noteChange);
form.addEventListener("change", noteChange);
on("click", "[data-confirm]", (button, event) => {
  if (!confirm(button.dataset.confirm)) event.preventDefault();
});
form.addEventListener("submit", async (event) => {
  if (isCleared) return;
  event.preventDefault();
  // A second tap would make a second saga.
  if (isLeaving) return;
  isLeaving = true;
  isLeaving = isCleared = await isSafeToSend();
  one("#not-sent").hidden = isCleared;
  if (!isCleared) return;
  form.requestSubmit(event.submitter);
  isCleared = false;
  window.setTimeout(() => (isLeaving = false), 10_000);
});
window.addEventListener("beforeunload", (event) => {
  if (hasUnsaved() && !isLeaving) event.preventDefault();
});

// htmx starts on this event too, so no change comes before it listens.
document.addEventListener("DOMContentLoaded", () => {
  form.querySelector("[data-editable]")?.removeAttribute("disabled");
});
showWhatApplies();
for (const troubled of all("details:has(.errorlist, .notes .conflict)", form))
  troubled.setAttribute("open", "");
form.querySelector(".errorlist")?.scrollIntoView({ block: "center" });
