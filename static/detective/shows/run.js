/** Starts the show that is on screen, and ends the one that has left. */
import { all } from "../../lobby/dom.js";
import { fallSilent } from "../recital.js";
import { runBoards } from "./boards.js";
import { runReveal } from "./reveal.js";
import { runTelling } from "./telling.js";
import { runVideo } from "./video.js";

/** @type {Record<string, (stage: HTMLElement, leaving: AbortSignal) => void>} */
const PLAYERS = { boards: runBoards, reveal: runReveal, telling: runTelling, video: runVideo };

/** @type {HTMLElement | undefined} */
let current;
let stay = new AbortController();

function follow() {
  const [stage] = all("[data-staged]");
  if (stage === current) return;
  stay.abort();
  fallSilent();
  [current, stay] = [stage, new AbortController()];
  if (stage) PLAYERS[stage.dataset.staged ?? ""](stage, stay.signal);
}

document.addEventListener("screenchange", follow);
follow();
