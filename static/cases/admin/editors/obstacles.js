/** Keeps a long form from being lost to an expired login or a server that is away. */
import { all, one } from "../../../lobby/dom.js";

/**
 * @param {"login" | "server" | ""} obstacle
 * @returns {boolean} whether there is none
 */
export function tellObstacle(obstacle) {
  for (const note of all("[data-obstacle]")) note.hidden = note.dataset.obstacle !== obstacle;
  return !obstacle;
}

/**
 * Logging in again, in another tab, voids the token that the page came with.
 * @param {HTMLFormElement} form
 */
export function renewToken(form) {
  const token = document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1];
  if (token) one("[name=csrfmiddlewaretoken]", form).setAttribute("value", token);
}
