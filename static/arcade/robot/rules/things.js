/** The rules for a level's objects other than the robot: what each kind does in one tick. */
import { groundAt, HZ } from "./level.js";
import { beam, CRUMBLE, patrol } from "./rhythms.js";
import { launch, touches } from "./robot.js";
import { age, award, hurt, mark, POINTS, tell } from "./visit.js";

/**
 * @typedef {import("./level.js").Thing} Thing
 * @typedef {import("./visit.js").Visit} Visit
 */

export const POWER_TICKS = { thrust: 10 * HZ, shield: 7 * HZ };
export const POWER_RETURNS = 2 * HZ;
export const DRONE_RETURNS = 2.5 * HZ;
export const TURRET = { sight: 380, aims: 45, reloads: 130, muzzle: 24 };
const SHOT = { speed: 4.2, ticks: 130 };
const BOUNCE = { held: 13.6, released: 11 };
const SPRING = 18.6;

/** @param {Visit} visit @param {Thing} enemy */
export function isBeaten(visit, enemy) {
  return age(visit, enemy) < (enemy.returns ? DRONE_RETURNS : Infinity);
}

/** From above or with a shield the robot wins. @param {Visit} visit @param {Thing} enemy
 * @param {{x: number, y: number}} middle */
function clash(visit, enemy, { x, y }) {
  const { robot } = visit;
  const isStomp = !robot.isGrounded && robot.vy > 0 && visit.before.y <= y + 2;
  // The box that can be stomped is wider than the one that hurts.
  if (!touches(robot, x, y, isStomp ? 26 : 15, isStomp ? 16 : 11)) return;
  if (!isStomp && !robot.shield) return hurt(visit);
  if (isStomp) launch(robot, robot.heldJump ? BOUNCE.held : BOUNCE.released);
  mark(visit, enemy);
  tell(visit, "stomp", { x, y }, award(visit, enemy, POINTS.enemy));
}

/** @param {Visit} visit @param {Thing} turret */
function watch(visit, turret) {
  const [across, y] = [visit.robot.x - turret.x, turret.y - TURRET.muzzle];
  const aim = visit.aims[turret.id];
  if (!aim) {
    if (Math.abs(across) > TURRET.sight || Math.abs(visit.robot.y - turret.y) > 100) return;
    visit.aims[turret.id] = { since: visit.tick, side: across < 0 ? -1 : 1 };
    tell(visit, "aim", turret);
  } else if (visit.tick - aim.since === TURRET.aims) {
    visit.shots.push({
      x: turret.x + aim.side * 26,
      y,
      vx: aim.side * SHOT.speed,
      until: visit.tick + SHOT.ticks,
    });
    tell(visit, "shot", { x: turret.x + aim.side * 26, y });
  } else if (visit.tick - aim.since >= TURRET.reloads) {
    delete visit.aims[turret.id];
  }
}

/** @param {"thrust" | "shield"} power @returns {(visit: Visit, thing: Thing) => void} */
const powerUp = (power) => (visit, thing) => {
  if (age(visit, thing) < POWER_RETURNS || !touches(visit.robot, thing.x, thing.y, 20, 24)) return;
  visit.robot[power] = POWER_TICKS[power];
  mark(visit, thing);
  tell(visit, power, thing);
};

/** @param {Visit} visit @param {Thing} area */
const isInside = ({ robot }, { x, y, width, height }) =>
  touches(robot, x + width / 2, y + height / 2, width / 2, height / 2);

/** @type {Partial<Record<import("./level.js").Kind, (visit: Visit, thing: Thing) => void>>} */
export const BEHAVIOURS = {
  thrust: powerUp("thrust"),
  shield: powerUp("shield"),
  cell(visit, cell) {
    if (visit.scored.includes(cell.id) || !touches(visit.robot, cell.x, cell.y, 16, 18)) return;
    visit.cells++;
    tell(visit, "cell", cell, award(visit, cell, POINTS.cell));
  },
  checkpoint(visit, post) {
    // It reaches high, so that nobody jumps past it.
    if (age(visit, post) < Infinity || !touches(visit.robot, post.x, post.y - 75, 20, 75)) return;
    mark(visit, post);
    visit.checkpoint = post;
    tell(visit, "checkpoint", post);
  },
  portal(visit, portal) {
    if (!touches(visit.robot, portal.x, portal.y - 48, 8, 40)) return;
    visit.outcome ??= "through";
  },
  drone(visit, drone) {
    if (!isBeaten(visit, drone)) clash(visit, drone, patrol(drone, visit.tick));
  },
  turret(visit, turret) {
    if (isBeaten(visit, turret)) return;
    watch(visit, turret);
    clash(visit, turret, { x: turret.x, y: turret.y - 22 });
  },
  laser(visit, laser) {
    if (isInside(visit, laser) && beam(laser, visit.tick) === "on") hurt(visit);
  },
  spring(visit, spring) {
    if (visit.robot.vy < 0 || !touches(visit.robot, spring.x, spring.y - 6, 12, 6)) return;
    launch(visit.robot, SPRING);
    mark(visit, spring);
    tell(visit, "spring", spring);
  },
  crumble(visit, slab) {
    if (visit.robot.deck !== slab.id || age(visit, slab) < CRUMBLE.returns) return;
    mark(visit, slab);
    tell(visit, "crumble", { x: slab.x + slab.width / 2, y: slab.y });
  },
  hint(visit, area) {
    if (isInside(visit, area)) visit.hint = area;
  },
};

/** @param {Visit} visit */
export function moveShots(visit) {
  visit.shots = visit.shots.flatMap((shot) => {
    const x = shot.x + shot.vx;
    const hits = touches(visit.robot, x, shot.y, 5, 3);
    if (hits) hurt(visit);
    if (!hits && visit.tick < shot.until && groundAt(visit.level, x, shot.y) !== "solid")
      return { ...shot, x };
    tell(visit, "fizzle", shot);
    return [];
  });
}
