/** The page of a case or a saga: turns taps into actions, and gives each new screen its sound. */
import { all, on, one } from "../lobby/dom.js";
import { send } from "./actions.js";
import { present } from "./finds.js";
import "./chat_history.js";
import "./mending.js";
import "./scroll_cue.js";
import { chirp, playMusic } from "../cases/music/cues.js";
import "./pictures/page.js";
import { followScenes } from "./scenes/attach.js";
import "./shows/run.js";
import "./stage.js";
import "./town/attach.js";
import { readScreen, showSoundButtons } from "./read_aloud.js";
import "./spoken_controls.js";

const root = one("#case");

function afterChange() {
  const { step } = one(".screen").dataset;
  const [find] = all("[data-find]");
  showSoundButtons();
  playMusic();
  // An intro and a show see to their own sound.
  if (step === "intro" || all("[data-show]").length) return;
  if (all(".joke > span").length) chirp("nothing");
  if (find instanceof HTMLTemplateElement) {
    present(find);
    find.remove();
  } else {
    readScreen();
  }
}

on("click", "button[data-act]", (button) => {
  if ("closes" in button.dataset) button.closest("dialog")?.close();
  send(JSON.parse(button.dataset.act ?? ""));
});
on("submit", "form[data-act]", (element, event) => {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (element);
  const action = JSON.parse(form.dataset.act ?? "");
  for (const [name, value] of new FormData(form, /** @type {SubmitEvent} */ (event).submitter)) {
    action[name] = Array.isArray(action[name]) ? [...action[name], value] : value;
  }
  for (const field of form.querySelectorAll("input")) if (field.name === "text") field.value = "";
  send(action);
});
on("click", "[data-opens]", (button) => {
  const dialog = /** @type {HTMLDialogElement} */ (one(`#${button.dataset.opens}`));
  for (const choice of dialog.querySelectorAll("input")) {
    if (choice.value === button.dataset.suspect) choice.checked = true;
  }
  dialog.showModal();
});
on("click", "#case dialog", (dialog, event) => {
  if (event.target === dialog) /** @type {HTMLDialogElement} */ (dialog).close();
});

followScenes(send);
// Until now a tap would have been lost.
root.inert = false;
document.addEventListener("screenchange", afterChange);
document.dispatchEvent(new Event("screenchange"));
