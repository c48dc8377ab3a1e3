/** The state of one level while it is played. */
import { newRobot } from "./robot.js";

/**
 * @typedef {import("./level.js").Level} Level
 * @typedef {import("./level.js").Thing} Thing
 * @typedef {"jump" | "airjump" | "land" | "cell" | "thrust" | "shield" | "fading" | "checkpoint" | "stomp" | "aim"
 *   | "shot" | "fizzle" | "spring" | "crumble" | "broken" | "respawn" | "through"} EventType
 * @typedef {{type: EventType, x: number, y: number, points: number}} GameEvent
 * @typedef {object} Visit
 * @property {Level} level
 * @property {number} tick
 * @property {import("./robot.js").Robot} robot
 * @property {{x: number, y: number}} before where the robot was a tick ago
 * @property {Thing} checkpoint
 * @property {Thing | null} hint
 * @property {Record<number, number>} marks the tick at which a thing was last set off
 * @property {Record<number, {since: number, side: number}>} aims of the turrets that have seen the robot
 * @property {{x: number, y: number, vx: number, until: number}[]} shots
 * @property {number[]} scored the things that have given their points
 * @property {number} cells
 * @property {number} grace ticks of safety after a fresh start
 * @property {"broken" | "through" | null} outcome
 * @property {GameEvent[]} events of the last tick
 */

export const POINTS = { cell: 100, enemy: 50, portal: 500, allCells: 500, second: 10, life: 200 };

/** @param {Level} level @returns {Visit} */
export function newVisit(level) {
  return {
    level,
    tick: 0,
    robot: newRobot(level.start),
    before: level.start,
    checkpoint: level.start,
    hint: null,
    marks: {},
    aims: {},
    shots: [],
    scored: [],
    cells: 0,
    grace: 0,
    outcome: null,
    events: [],
  };
}

/** @param {Level} level */
export const cellsIn = (level) => level.things.filter(({ kind }) => kind === "cell").length;

/** Ticks since a thing was set off; infinite if it never was. @param {Visit} visit @param {Thing} thing */
export const age = (visit, thing) => visit.tick - (visit.marks[thing.id] ?? -Infinity);

/** @param {Visit} visit @param {Thing} thing */
export function mark(visit, thing) {
  visit.marks[thing.id] = visit.tick;
}

/** A thing gives its points once. @param {Visit} visit @param {Thing} thing @param {number} points */
export function award(visit, thing, points) {
  if (visit.scored.includes(thing.id)) return 0;
  visit.scored.push(thing.id);
  return points;
}

/** @param {Visit} visit @param {EventType} type @param {{x: number, y: number}} place */
export function tell(visit, type, { x, y }, points = 0) {
  visit.events.push({ type, x, y, points });
}

/** @param {Visit} visit */
export function hurt(visit) {
  if (!visit.robot.shield && !visit.grace) visit.outcome ??= "broken";
}
