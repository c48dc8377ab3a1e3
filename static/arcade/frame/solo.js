/** Playing alone: runs come from the server, and their points go to its high scores. */
import { all, on, one } from "../../lobby/dom.js";
import { Cabinet } from "./cabinet.js";

/**
 * @typedef {{url: string, seed: number}} Ticket
 * @typedef {{scores: string, picks: string, name: string, verdict: string}} Result
 */

// Nobody waits long for a run to start, while points are handed in behind the result.
const [START_PATIENCE_MS, POINTS_PATIENCE_MS] = [8000, 30_000];
const NO_ANSWER = "Der Server antwortet nicht.";

const root = one("[data-cabinet]");
const form = /** @type {HTMLFormElement} */ (one("#signing"));
const nameField = /** @type {HTMLInputElement} */ (one("[name=name]", form));
/** @type {Ticket | null} */
let ticket = null;
let points = 0;
/** @type {Ticket | null} The run whose points are on their way. */
let underway = null;
let whyNoTicket = "";

class Refusal extends Error {}

/**
 * @param {string} url
 * @param {number} patience in milliseconds
 * @param {Record<string, string>} [fields]
 */
async function post(url, patience, fields = {}) {
  const token = /** @type {HTMLInputElement} */ (one("[name=csrfmiddlewaretoken]", form)).value;
  const body = new URLSearchParams({ ...fields, csrfmiddlewaretoken: token });
  const response = await fetch(url, { method: "POST", body, signal: AbortSignal.timeout(patience) });
  const answer = await response.json();
  if (!response.ok) throw new Refusal(answer.refusal);
  return answer;
}

/** @param {{verdict?: string, problem?: string, offers?: "name" | "rename" | "retry"}} news */
function tell({ verdict = "", problem = "", offers }) {
  one("#verdict").textContent = verdict;
  one("#problem").textContent = problem;
  form.hidden = offers !== "name";
  one("#rename").hidden = offers !== "rename";
  one("#retry").hidden = offers !== "retry";
}

/** @param {Record<string, string>} [who] a name or a person; without one, the server takes who is playing */
async function handIn(who) {
  const mine = ticket;
  if (!mine) return tell({ problem: `Dieser Lauf zählt nicht für die Highscores: ${whyNoTicket}` });
  if (underway === mine) return;
  underway = mine;
  try {
    /** @type {Result} */
    const result = await post(mine.url, POINTS_PATIENCE_MS, { points: `${points}`, ...who });
    if (mine !== ticket) return;
    for (const scores of all(".scores-slot", root)) scores.innerHTML = result.scores;
    one("#picks").innerHTML = result.picks;
    nameField.value = result.name;
    tell({ verdict: result.verdict, offers: points ? (result.name ? "rename" : "name") : undefined });
    if (!who) return;
    cabinet.settle();
    one('[data-card="over"]').focus();
  } catch (error) {
    if (mine !== ticket) return;
    const isRefusal = error instanceof Refusal;
    const offers = who ? "name" : isRefusal ? undefined : "retry";
    tell({ problem: isRefusal ? error.message : NO_ANSWER, offers });
  } finally {
    if (underway === mine) underway = null;
  }
}

const cabinet = new Cabinet(root, {
  async begin() {
    ticket = null;
    tell({});
    // Without the server the game still plays, only not for the list.
    ticket = await post(form.dataset.runs ?? "", START_PATIENCE_MS).catch((error) => {
      whyNoTicket = error instanceof Refusal ? error.message : "Der Server hat seinen Start verpasst.";
      return null;
    });
    return { seed: ticket?.seed ?? Math.floor(Math.random() * 2 ** 32), isTournament: false };
  },
  end(ending) {
    points = ending.points;
    handIn();
  },
});

on("submit", "#signing", (_form, event) => {
  event.preventDefault();
  handIn({ name: nameField.value });
});
on("click", "#picks button", (button) => handIn({ person: button.dataset.person ?? "" }));
on("click", "#retry", () => {
  cabinet.settle();
  handIn();
});
on("click", "#rename", () => {
  cabinet.settle();
  tell({ offers: "name" });
  nameField.select();
});
