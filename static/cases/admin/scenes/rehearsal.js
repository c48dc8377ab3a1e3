/** The admin's preview buttons: each plays a 3D scene in a dialog, with the form's current values, saved or not. */
import { make } from "../../../common/elements.js";
import { on, one } from "../../../lobby/dom.js";
import { askFor, openTheatre } from "./theatre.js";

/**
 * The whole form, since it says who the opponent is, but only this panel's files.
 * @param {HTMLButtonElement} button
 */
function entered(button) {
  const prefix = /** @type {HTMLElement} */ (button.closest("[data-panel]")).dataset.panel ?? "";
  const body = new FormData();
  for (const [name, value] of new FormData(button.form ?? undefined)) {
    if (typeof value === "string" || (value.name && name.startsWith(`${prefix}-`))) body.append(name, value);
  }
  body.set("_scene", button.dataset.rehearse ?? "");
  body.set("_panel", prefix);
  return body;
}

/**
 * @param {HTMLElement} button
 * @param {import("./theatre.js").Act[]} acts
 * @param {string[]} notes
 */
async function perform(button, acts, notes) {
  const leave = Object.assign(make("button", "button", "Zurück zum Formular"), {
    onclick: () => dialog.close(),
  });
  const preview = make("div", "rehearsal-preview");
  const dialog = make(
    "dialog",
    "rehearsal",
    make("header", "", leave, make("p", "", notes.join(" "))),
    preview,
  );
  dialog.ariaLabel = button.textContent;
  document.body.append(dialog);
  dialog.showModal();
  const theatre = openTheatre(preview, button.dataset.theatre ?? "", () => dialog.close());
  dialog.addEventListener("close", () => {
    theatre.close();
    dialog.remove();
  });
  await theatre.play(acts);
  theatre.focus();
}

on("click", "[data-rehearse]", async (button) => {
  if (button.ariaBusy === "true") return;
  const news = one("[role=status]", button.parentElement ?? button);
  button.ariaBusy = "true";
  news.className = "panel-hint";
  news.textContent = "Die Bühne wird aufgebaut …";
  const body = entered(/** @type {HTMLButtonElement} */ (button));
  const { acts, notes = [], complaints = [] } = await askFor(button.dataset.url ?? "", body);
  button.ariaBusy = "false";
  news.textContent = acts ? "Die Probe speichert das Formular nicht." : complaints.join(" ");
  news.classList.toggle("is-refusal", !acts);
  if (acts) await perform(button, acts, notes);
});
