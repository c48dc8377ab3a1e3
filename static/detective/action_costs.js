/**
 * What a button would do, alone or in a room, and what that costs the player.
 * @typedef {{type: string, agrees?: boolean}} Action
 */
import { all } from "../lobby/dom.js";

/** The player's words come back in a bubble. */
const QUESTIONS = ["ask", "show", "press", "argue", "address"];
/** @type {Record<string, string>} */
const COSTS = {
  accuse: "Das kostet einen Versuch.",
  charge: "Das kann einen Versuch kosten.",
  present: "Eine falsche Karte kostet Geduld.",
  use: "Danach ist es verbraucht.",
  adjourn: "Das kannst du nicht zurücknehmen.",
};

/**
 * @param {Element} control
 * @returns {Action | null}
 */
export function actionOf(control) {
  if (!(control instanceof HTMLButtonElement)) return null;
  const { act, send } = { ...(control.type === "submit" && control.form?.dataset), ...control.dataset };
  return act ? JSON.parse(act) : send ? (JSON.parse(send).action ?? null) : null;
}

/** @param {Action | null} action */
export function isQuestion(action) {
  return QUESTIONS.includes(action?.type ?? "");
}

/**
 * @param {Action | null} action
 * @returns {string} a sentence, or nothing if it is free
 */
export function costOf(action) {
  if (action?.type === "hint") return all("[data-hint-costs]").length ? "Das kann einen Stern kosten." : "";
  if (action?.type === "vote") return action.agrees ? "Die Anklage kostet euch einen Versuch." : "";
  return COSTS[action?.type ?? ""] ?? "";
}
