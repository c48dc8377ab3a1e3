/** Moves the waiting page on once its request is answered or has run out. */
import { one } from "../dom.js";
import { load, poll } from "./poll.js";

let isLeaving = false;

poll(1.5, async () => {
  if (isLeaving) return;
  const answer = await load(one("#waiting").dataset.source ?? "");
  one("#offline").textContent = answer ? "" : "Keine Verbindung. Wir versuchen es weiter …";
  isLeaving = answer !== null && answer.text !== "waiting";
  if (isLeaving) location.reload();
});
