/** Shows who asks to come back, and sends the answer. */
import { all, one } from "../dom.js";
import { load, poll } from "./poll.js";

const SETTLE_MS = 700;
const MESSAGE_MS = 3000;

const form = /** @type {HTMLFormElement} */ (one("#nods"));
const list = one(":scope > div", form);
let shown = "";
let settling = 0;
/** Counts answers, so that a list that was asked for before one cannot bring its card back. */
let answers = 0;
let pausedUntil = 0;

/** @param {string} html */
async function show(html) {
  if (html === shown) return;
  shown = html;
  const { patch } = await import("../patch.js");
  const before = all(".return-card", list);
  patch(list, html);
  // A match goes on, so there a request is one line until it is tapped.
  if (document.querySelector('[data-scene="match"]')) {
    for (const card of all(".return-card", list)) if (!before.includes(card)) card.removeAttribute("open");
  }
  // A button that has just slid under the finger must not give a profile away.
  form.classList.add("settling");
  clearTimeout(settling);
  settling = setTimeout(() => form.classList.remove("settling"), SETTLE_MS);
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (form.hasAttribute("aria-busy")) return;
  const body = new FormData(form);
  body.set("answer", /** @type {HTMLButtonElement} */ (event.submitter).value);
  form.setAttribute("aria-busy", "true");
  answers += 1;
  const answer = await load(form.action, { method: "POST", body });
  answers += 1;
  form.removeAttribute("aria-busy");
  pausedUntil = performance.now() + MESSAGE_MS;
  if (answer && !answer.isFragment) location.reload();
  else if (answer) await show(answer.text);
  else await show(`<p class="nod-message">Keine Verbindung. Tipp gleich noch einmal.</p>${shown}`);
});

poll(3, async () => {
  if (performance.now() < pausedUntil) return;
  const before = answers;
  const answer = await load(form.action);
  if (!answer || before !== answers) return;
  if (answer.status === 200) await show(answer.text);
  // The host link was renewed, or the house password changed.
  else if (answer.status === 403) location.reload();
});
