/** Sends each action to the server, and patches in the screen that comes back. */
import { all, one } from "../lobby/dom.js";
import { say } from "../lobby/messages.js";
import { patch } from "../lobby/patch.js";
import { showLines } from "./group_log.js";
import { shieldLatestTap } from "./tap_shield.js";

const root = one("#case");
/** Actions are sent one after the other, so that quick taps land in their order. */
let queue = Promise.resolve();
let newest = 0;
/** The action at the end of the queue, as JSON, until it has its answer. */
let lastQueued = "";
/** That of the latest action, on which a model's words may still be coming. */
let latestLine = new AbortController();

function screenName() {
  const screen = one(".screen");
  return `${screen.id}/${screen.dataset.step}`;
}

/** @param {string} html */
function show(html) {
  const hadFocus = root.contains(document.activeElement);
  const before = screenName();
  patch(root, html);
  if (screenName() !== before) shieldLatestTap();
  if (hadFocus && !root.contains(document.activeElement)) root.focus();
  document.dispatchEvent(new Event("screenchange"));
}

/**
 * @param {Response} response
 * @returns {AsyncGenerator<{screen?: string, words?: string, lines?: string[], refusal?: string, leave?: string}>}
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
 * @param {string} screenKey in a saga, that of the screen which was tapped; the server drops what comes too late
 * @param {() => void} onAnswer runs at the first frame: words that are still coming hold up no further action
 */
async function perform(action, screenKey, onAnswer) {
  const number = ++newest;
  if (action.type === "skip_words") latestLine.abort();
  latestLine = new AbortController();
  const { signal } = latestLine;
  let isAnswered = false;
  try {
    const headers = { "X-CSRFToken": root.dataset.csrf ?? "", "X-Screen-Key": screenKey };
    const response = await fetch("act", { method: "POST", headers, body: JSON.stringify(action), signal });
    for await (const { screen, words, lines, refusal, leave } of frames(response)) {
      isAnswered = true;
      if (leave) location.assign(leave);
      if (number !== newest) continue;
      if (refusal) say(refusal);
      if (screen) show(screen);
      if (screen && action.type === "hint") shieldLatestTap();
      if (words) for (const bubble of all(".bubble.theirs").slice(0, 1)) bubble.textContent = words;
      if (lines) showLines(lines);
      onAnswer();
    }
  } catch {
    if (signal.aborted) return;
    if (isAnswered) say("Die Verbindung ist abgerissen. Dein Zug ist gespeichert: Lade die Seite neu.");
    else offerAgain(action);
  }
  onAnswer();
}

/** @param {Record<string, unknown>} action one that got no answer */
function offerAgain(action) {
  for (const field of root.querySelectorAll("input")) {
    if (field.name === "text") field.value ||= String(action.text ?? "");
  }
  say("Keine Verbindung. Dein Fall ist gespeichert: Versuch es gleich noch einmal.");
}

/**
 * Once no action is left on its way, answered or not, the document gets the event `actionsdone`.
 * @param {Record<string, unknown>} action
 */
export function send(action) {
  const [key, meantFor] = [JSON.stringify(action), screenName()];
  const screenKey = all("[data-screen-key]")[0]?.dataset.screenKey ?? "";
  if (key === lastQueued) return;
  lastQueued = key;
  root.ariaBusy = "true";
  const turn = queue.then(async () => {
    if (screenName() !== meantFor) return;
    await new Promise((resolve) => perform(action, screenKey, () => resolve(undefined)));
  });
  queue = turn.then(() => {
    if (queue !== mine) return;
    lastQueued = "";
    root.ariaBusy = "false";
    document.dispatchEvent(new Event("actionsdone"));
  });
  const mine = queue;
}
