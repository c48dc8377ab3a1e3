/** The state of things that follow a fixed cycle, as functions of time. Drawing also asks for times between two ticks. */
import { HZ } from "./level.js";

/** @typedef {import("./level.js").Thing} Thing */

export const LIFT_WIDTH = 120;
export const CRUMBLE = { holds: 36, returns: 200 };
const LASER_WARNING_SECONDS = 0.45;

/** Where a drone or a lift is. It slows down before it turns. @param {Thing} thing @param {number} tick */
export function patrol(thing, tick) {
  const seconds = Math.hypot(thing.width, thing.height) / thing.speed || 1;
  const lap = ((tick / HZ + thing.offset) / seconds) % 2;
  const along = lap < 1 ? lap : 2 - lap;
  const share = along * along * (3 - 2 * along);
  return { x: thing.x + thing.width * share, y: thing.y + thing.height * share, heading: lap < 1 ? 1 : -1 };
}

/** @param {Thing} laser @param {number} tick @returns {"on" | "warning" | "off"} */
export function beam({ on, off, offset }, tick) {
  const moment = (tick / HZ + offset) % (on + off);
  if (moment < on) return "on";
  return moment > on + off - LASER_WARNING_SECONDS ? "warning" : "off";
}

/** @param {number} age ticks since the robot stepped on a crumbling slab */
export const hasCrumbled = (age) => age > CRUMBLE.holds && age < CRUMBLE.returns;
