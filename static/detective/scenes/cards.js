/** Shows a dialog over a 3D scene, with a title, words and buttons, and returns the choice. */

import { make, picture } from "../../common/elements.js";
import { read } from "../read_aloud.js";
import { shieldLatestTap } from "../tap_shield.js";

// A card that comes this soon after a choice has its button under the second half of a double tap.
const AT_ONCE_MS = 100;
let chosenAt = -Infinity;

/**
 * @typedef {object} Card
 * @property {string} title
 * @property {Node} [art]
 * @property {string} [note]
 * @property {{actor: import("./specs.js").Actor, mood: string, words: string}} [speech]
 * @property {Record<string, string>} choices labels by key, the main one first; "onward" leaves the scene
 */

/**
 * @param {HTMLElement} root
 * @param {Card} card
 * @returns {Promise<string>} the key that was chosen
 */
export function showCard(root, { title, art, note, speech, choices }) {
  root.querySelector(".act-card")?.remove();
  const told = note ? make("p", "act-note", note) : null;
  const bubble = speech && make("p", "act-bubble", make("b", "", `${speech.actor.name}: `), speech.words);
  const said = bubble && make("div", "act-speech", picture(speech.actor.portraits[speech.mood], ""), bubble);
  const row = make("div", "act-choices");
  const below = make("div", "act-below", told, said ?? null, row);
  const standIn = speech && picture(speech.actor.portraits[speech.mood], "act-stand-in");
  const card = make("section", "act-card", make("h1", "title", title), art ?? standIn ?? null, below);
  Object.assign(card, { role: "dialog", ariaLabel: title, tabIndex: -1 });
  root.append(card);
  if (performance.now() - chosenAt < AT_ONCE_MS) shieldLatestTap();
  // Not a button: a player who is still hammering the space bar would press it unread.
  card.focus({ preventScroll: true });
  card.onkeydown = ({ key, target, repeat }) => {
    if (key === "Enter" && target === card && !repeat) row.querySelector("button")?.click();
  };
  read(...[told, bubble].filter((text) => text instanceof Element));
  return new Promise((resolve) => {
    Object.entries(choices).forEach(([key, label], index) => {
      const button = row.appendChild(make("button", `button ${index ? "secondary" : "large"}`, label));
      button.type = "button";
      button.toggleAttribute("data-leaves", key === "onward");
      button.onclick = () => {
        if (key !== "onward") card.remove();
        chosenAt = performance.now();
        resolve(key);
      };
    });
  });
}
