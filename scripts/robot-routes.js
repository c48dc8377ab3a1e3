/**
 * Searches for key presses that take the robot through a level with every energy cell and no life lost, and
 * writes them to tests/browser/robot_routes/. Run it after changing a level or the physics:
 * `node scripts/robot-routes.js [2-roofs …]`.
 */
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { play } from "../static/arcade/robot/rules/game.js";
import { HZ, LEVEL_FILES, readLevel } from "../static/arcade/robot/rules/level.js";
import { newVisit } from "../static/arcade/robot/rules/visit.js";

// Keys change at most six times a second, so that the route asks nothing that fingers cannot do.
const HOLD_TICKS = 10;
const MOST_STATES = 150_000;
const KEYS = { R: [1, false], RJ: [1, true], L: [-1, false], LJ: [-1, true], "-": [0, false], J: [0, true] };

function after(node, keys) {
  const { robot, marks, aims, shots, scored } = node.visit;
  const visit = { ...node.visit, robot: { ...robot }, marks: { ...marks }, aims: { ...aims }, events: [] };
  Object.assign(visit, { shots: [...shots], scored: [...scored] });
  const [move, jump] = KEYS[keys];
  for (let tick = 0; tick < HOLD_TICKS && !visit.outcome; tick++) play(visit, { move, jump });
  return { visit, keys, parent: node };
}

/** States that look alike are tried once. */
function likeness({ robot, tick, cells }) {
  const motion = [robot.x / 14, robot.y / 20, robot.vx / 4, robot.vy / 5, tick / 40].map(Math.round);
  return [motion, robot.heldJump, robot.thrust > 0 && robot.hasAirJump, robot.shield > 0, cells].join();
}

/** Best first, until the robot has met `goal` and stands again. */
function reach(start, goal, isMet) {
  const [queues, seen] = [[[start]], new Set()];
  while (seen.size < MOST_STATES) {
    const node = queues.find((queue) => queue?.length)?.pop();
    if (!node) break;
    for (const keys of Object.keys(KEYS)) {
      const next = after(node, keys);
      const { robot, outcome, tick } = next.visit;
      const key = likeness(next.visit) + isMet(next.visit);
      if (isMet(next.visit) && (goal.kind === "portal" || isSafe(next))) return next;
      if (outcome || seen.has(key)) continue;
      seen.add(key);
      const distance = isMet(next.visit) ? 0 : 100 + Math.hypot(goal.x - robot.x, goal.y - robot.y);
      const cost = Math.round(distance / 6 + (tick - start.visit.tick) / 2);
      queues[cost] ??= [];
      queues[cost].push(next);
    }
  }
  throw new Error(`Found no way to the ${goal.kind} at ${goal.x}, ${goal.y}`);
}

function isSafe(node) {
  const { robot, outcome } = after(after(node, "-"), "-").visit;
  return node.visit.robot.isGrounded && robot.isGrounded && !outcome;
}

/** Takes the cells in the order of their objects in the file. */
function route(level) {
  let node = { visit: newVisit(level) };
  for (const cell of level.things.filter(({ kind }) => kind === "cell")) {
    const isMet = (visit) => visit.scored.includes(cell.id);
    if (!isMet(node.visit)) node = reach(node, cell, isMet);
  }
  const portal = level.things.find(({ kind }) => kind === "portal");
  node = reach(node, portal, (visit) => visit.outcome === "through");
  const presses = [];
  for (; node.parent; node = node.parent) presses.unshift(node.keys);
  return presses;
}

const root = join(import.meta.dirname, "..");
const routes = join(root, "tests/browser/robot_routes");
mkdirSync(routes, { recursive: true });
for (const name of process.argv.length > 2 ? process.argv.slice(2) : LEVEL_FILES) {
  const map = JSON.parse(readFileSync(join(root, `static/arcade/robot/levels/${name}.json`), "utf8"));
  const presses = route(readLevel(map));
  writeFileSync(join(routes, `${name}.txt`), `${presses.join(" ").replace(/(.{100,}?) /g, "$1\n")}\n`);
  console.log(`${name}: ${((presses.length * HOLD_TICKS) / HZ).toFixed(1)} s`);
}
