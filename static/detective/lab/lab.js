/** The 3D lab: each change of the controls plays the scene anew. */
import { askFor, openTheatre } from "../../cases/admin/scenes/theatre.js";
import { on, one } from "../../lobby/dom.js";

const PAUSE_MS = 350;

const form = /** @type {HTMLFormElement} */ (one(".lab-bench"));
const preview = one(".lab-preview");
const news = one(".lab-news");
const theatre = openTheatre(preview, preview.dataset.theatre ?? "", replay);
let [latest, timer] = [0, 0];

async function replay() {
  clearTimeout(timer);
  const mine = ++latest;
  const { acts, complaints } = await askFor(form.action, new FormData(form));
  if (mine !== latest) return;
  news.textContent = complaints?.join(" ") ?? "";
  if (acts) await theatre.play(acts);
}

form.addEventListener("change", ({ target }) => {
  // The choice to upload comes before the file.
  if (target instanceof HTMLSelectElement && target.value === "upload" && target.closest("[data-sound]"))
    return;
  clearTimeout(timer);
  timer = window.setTimeout(replay, PAUSE_MS);
});
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  await replay();
  theatre.focus();
});
// A scene that starts takes the focus, which would end a walk through the choices with the arrow keys.
form.addEventListener("keyup", ({ target, key }) => {
  if (key.startsWith("Arrow")) theatre.holdFocus(/** @type {HTMLElement} */ (target));
});
form.addEventListener("keydown", ({ key }) => key === "Tab" && theatre.holdFocus(null));
form.addEventListener("pointerdown", () => theatre.holdFocus(null));
on("click", "[data-large]", (button) => {
  button.ariaPressed = String(document.body.classList.toggle("is-large"));
  theatre.focus();
});

replay();
