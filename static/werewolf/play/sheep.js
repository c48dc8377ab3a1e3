/** Runs the sheep-counting game that everyone plays at night, and reports each catch to the server. */
import { all } from "../../lobby/dom.js";
import { regions, whenShown } from "../../lobby/regions.js";
import { connection } from "../../lobby/room.js";
import { Meadow } from "../meadow.js";

/** @type {{grass: HTMLElement, meadow: Meadow} | null} */
let current = null;

/**
 * A refusal is not shown: a sheep caught too late is not worth a message that lights up one phone.
 * @param {number} sheep
 */
function report(sheep) {
  connection.send({ to: "match", action: { type: "sheep", sheep } }, regions.dataset.phase ?? "");
}

function tend() {
  const [grass] = all("#grass");
  if (current && current.grass !== grass) {
    current.meadow.stop();
    current = null;
  }
  if (!grass) return;
  current ??= { grass, meadow: new Meadow(grass, report) };
  if (Number.isNaN(connection.clock)) return;
  current.meadow.run({
    ...JSON.parse(grass.parentElement?.dataset.flock ?? ""),
    clock: () => connection.clock,
  });
}

connection.addEventListener("clock", tend);
whenShown(tend);
