/** Starts the cutscene ("show") that is on screen, and stops the one that has left. */
import { all } from "../../lobby/dom.js";
import { fallSilent } from "../recital.js";
import { runBoards } from "./boards.js";
import { runReveal } from "./reveal.js";
import { runTelling } from "./telling.js";
import { runVideo } from "./video.js";

/** @type {Record<string, (show: HTMLElement, leaving: AbortSignal) => void>} */
const PLAYERS = { boards: runBoards, reveal: runReveal, telling: runTelling, video: runVideo };

/** @type {HTMLElement | undefined} */
let current;
let stay = new AbortController();

function follow() {
  const [show] = all("[data-staged]");
  if (show === current) return;
  stay.abort();
  fallSilent();
  [current, stay] = [show, new AbortController()];
  if (show) PLAYERS[show.dataset.staged ?? ""](show, stay.signal);
}

document.addEventListener("screenchange", follow);
follow();
