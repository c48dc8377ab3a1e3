/** A tournament in a room: runs the cabinet for this device's turn, reports its best run, and keeps the clocks. */
import { confirmed } from "../../lobby/dialogs.js";
import { all, on, one } from "../../lobby/dom.js";
import { remembered } from "../../lobby/memory.js";
import { say } from "../../lobby/messages.js";
import { patch } from "../../lobby/patch.js";
import { regions, whenShown } from "../../lobby/regions.js";
import { connection } from "../../lobby/room.js";
import { Cabinet } from "./cabinet.js";
import { write } from "./text.js";

const TICK_MS = 200;
const REPORT_MS = 1000;
const URGENT_SECONDS = 10;

/**
 * Kept in the browser as well, for a reload while the server is away.
 * @type {import("../../lobby/memory.js").Memory<Record<number, number | undefined>>}
 */
const bestRuns = remembered("best-runs", () => {});
/** @type {{root: HTMLElement, cabinet: Cabinet, turnKey: string} | null} */
let open = null;
/** The turn that this page has ended, until the server has heard of it. */
let ended = "";
let isReporting = false;

function currentTurn() {
  const [element] = all('[data-source="turn"]');
  if (!element) return null;
  const { seat, points, seed, ends } = element.dataset;
  return {
    key: `${regions.dataset.phase}/${seat}`,
    seat: Number(seat),
    counted: Number(points),
    best: Math.max(Number(points), bestRuns.get()[Number(seat)] ?? 0),
    seed: Number(seed),
    hasBegun: ends !== undefined,
    // NaN before the turn, and until the room has told its time.
    secondsLeft: Number(ends) - connection.clock,
  };
}

/**
 * @param {number} seat
 * @param {Record<string, unknown>} action
 */
function act(seat, action) {
  return connection.send({ to: "match", seat, action }, regions.dataset.phase ?? "");
}

/** @type {import("./cabinet.js").Operator} */
const operator = {
  async begin() {
    const before = currentTurn();
    if (!before || before.key === ended) return null;
    const refusal = before.hasBegun ? null : await act(before.seat, { type: "begin" });
    if (refusal) {
      say(refusal);
      return null;
    }
    // The answer can overtake the screen that brings the seed.
    while (currentTurn()?.hasBegun === false && currentTurn()?.key === before.key) {
      await new Promise((shown) => regions.addEventListener("shown", shown, { once: true }));
    }
    const turn = currentTurn();
    return turn?.key === before.key ? { seed: turn.seed, isTournament: true } : null;
  },
  score(points) {
    const turn = currentTurn();
    if (turn?.hasBegun && points > turn.best) bestRuns.set({ ...bestRuns.get(), [turn.seat]: points });
  },
  end: report,
};

async function report() {
  const turn = currentTurn();
  if (isReporting || !turn?.hasBegun || turn.best <= turn.counted) return;
  isReporting = true;
  await act(turn.seat, { type: "report", points: turn.best });
  isReporting = false;
}

async function endTurn() {
  const turn = currentTurn();
  if (!turn || turn.key === ended) return;
  ended = turn.key;
  open?.cabinet.stop();
  if (!turn.hasBegun) await act(turn.seat, { type: "begin" });
  const refusal = await act(turn.seat, { type: "report", points: turn.best, is_last: true });
  // After an outage the room's clock is behind this page's, and the rest of the turn is still to be played.
  if (refusal) ended = "";
}

/** @param {number} seconds */
function clockText(seconds) {
  if (Number.isNaN(seconds)) return "–:––";
  const whole = Math.max(Math.ceil(seconds), 0);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

function tick() {
  for (const clock of all("[data-until]")) {
    write(clock, clockText(Number(clock.dataset.until) - connection.clock));
  }
  const turn = currentTurn();
  if (!turn || !open) return;
  const clock = one(".cabinet-clock", open.root);
  clock.hidden = !turn.hasBegun;
  clock.classList.toggle("urgent", turn.secondsLeft <= URGENT_SECONDS);
  write(one("span", clock), clockText(turn.secondsLeft));
  write(one("small", clock), `Platz ${one(`.standings [data-seat="${turn.seat}"]`).dataset.place}`);
  if (turn.secondsLeft <= 0) endTurn();
}

whenShown(() => {
  const [root] = all("[data-cabinet]");
  const turnKey = currentTurn()?.key ?? "";
  if (open && open.root !== root) {
    open.cabinet.dispose();
    open = null;
  }
  if (root) {
    open ??= { root, cabinet: new Cabinet(root, operator), turnKey };
    if (open.turnKey !== turnKey) open.cabinet.stop();
    open.turnKey = turnKey;
    for (const slot of all("[data-copy-of]", root)) {
      patch(slot, one(`[data-source="${slot.dataset.copyOf}"]`).innerHTML);
    }
  }
  tick();
});
on("click", "[data-retire]", async () => {
  const key = currentTurn()?.key;
  const isOutdated = () => currentTurn()?.key !== key;
  const question = "Jetzt aufhören? Deine restliche Zeit verfällt, dein bester Lauf zählt.";
  if ((await confirmed(question, isOutdated)) && !isOutdated()) endTurn();
});
setInterval(tick, TICK_MS);
setInterval(report, REPORT_MS);
