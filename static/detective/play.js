/** A case's page: sends each action, and patches in the screen that comes back. */
import { all, on, one } from "../lobby/dom.js";
import { say } from "../lobby/messages.js";
import { patch } from "../lobby/patch.js";
import { present } from "./finds.js";
import { runIntro } from "./intro.js";
import { chirp, playMusic } from "./music.js";
import { shieldLatestTap } from "./taps.js";
import { read, showSoundButtons } from "./voice.js";

const root = one("#case");
/** Actions are sent one after the other, so that quick taps land in their order. */
let queue = Promise.resolve();
let newest = 0;
/** @type {Set<string>} The actions that await their answer. */
const pending = new Set();

function screenName() {
  const screen = one(".screen");
  return `${screen.id}/${screen.dataset.step}`;
}

function afterChange() {
  const { step } = one(".screen").dataset;
  const [ending] = all("[data-solved]");
  const [find] = all("[data-find]");
  showSoundButtons();
  if (step === "intro") return;
  if (ending) playMusic(ending.dataset.solved === "1" ? "solved" : "missed");
  else playMusic(step === "investigating" ? (root.dataset.music ?? "") : "");
  if (find instanceof HTMLTemplateElement) {
    present(find);
    find.remove();
  } else {
    read(...all("[data-read]"));
  }
}

/** @param {string} html */
function show(html) {
  const hadFocus = root.contains(document.activeElement);
  const before = screenName();
  patch(root, html);
  if (screenName() !== before) shieldLatestTap();
  if (hadFocus && !root.contains(document.activeElement)) root.focus();
  if (all(".nothing:not(:empty)").length) chirp("nothing");
  afterChange();
}

/**
 * @param {Response} response
 * @returns {AsyncGenerator<{screen?: string, words?: string, refusal?: string}>}
 */
async function* frames(response) {
  const reader = /** @type {ReadableStream<BufferSource>} */ (response.body)
    .pipeThrough(new TextDecoderStream())
    .getReader();
  let rest = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    const lines = (rest + part.value).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines) yield JSON.parse(line);
  }
  if (rest) yield JSON.parse(rest);
}

/**
 * @param {Record<string, unknown>} action
 * @param {() => void} onAnswer runs at the first frame: words that are still coming hold up no further action
 */
async function perform(action, onAnswer) {
  const number = ++newest;
  try {
    const headers = { "X-CSRFToken": root.dataset.csrf ?? "" };
    const response = await fetch("act", { method: "POST", headers, body: JSON.stringify(action) });
    for await (const { screen, words, refusal } of frames(response)) {
      if (number !== newest) continue;
      if (refusal) say(refusal);
      if (screen) show(screen);
      if (screen && action.type === "hint") shieldLatestTap();
      if (words) one(".bubble.theirs").textContent = words;
      onAnswer();
    }
  } catch {
    for (const field of root.querySelectorAll("input")) {
      if (field.name === "text") field.value ||= String(action.text ?? "");
    }
    say("Keine Verbindung. Dein Fall ist gespeichert: Versuch es gleich noch einmal.");
  }
  onAnswer();
}

/** @param {Record<string, unknown>} action */
function send(action) {
  const [key, meantFor] = [JSON.stringify(action), screenName()];
  // Only in the notebook does tapping twice mean something.
  if (pending.has(key) && action.type !== "mark") return;
  pending.add(key);
  root.ariaBusy = "true";
  const turn = queue.then(async () => {
    if (screenName() === meantFor) await new Promise((resolve) => perform(action, () => resolve(undefined)));
  });
  queue = turn.then(() => {
    pending.delete(key);
    if (queue === mine) root.ariaBusy = "false";
  });
  const mine = queue;
}

on("click", "button[data-act]", (button) => {
  if ("closes" in button.dataset) button.closest("dialog")?.close();
  send(JSON.parse(button.dataset.act ?? ""));
});
on("submit", "form[data-act]", (element, event) => {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (element);
  const action = JSON.parse(form.dataset.act ?? "");
  for (const [name, value] of new FormData(form)) {
    action[name] = Array.isArray(action[name]) ? [...action[name], value] : value;
  }
  if (action.type === "ask") form.reset();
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

// Until now a tap would have been lost.
root.inert = false;
afterChange();
if (one(".screen").dataset.step === "intro") runIntro(() => send({ type: "proceed", step: "intro" }));
