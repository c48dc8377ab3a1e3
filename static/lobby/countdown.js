/** Counts a phase down by the room's clock. */
import { all } from "./dom.js";
import { whenShown } from "./regions.js";
import { connection } from "./room.js";

function tick() {
  for (const timer of all("[data-ends]")) {
    const left = Math.max(0, Math.ceil(Number(timer.dataset.ends) - connection.clock));
    const text = Number.isNaN(left) ? "" : `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    if (timer.textContent !== text) timer.textContent = text;
  }
}

setInterval(tick, 250);
whenShown(tick);
