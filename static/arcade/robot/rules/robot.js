/** How the robot runs, jumps and collides. Speeds are pixels a tick; its place is between its feet. */
import { groundAt, TILE } from "./level.js";

/**
 * @typedef {import("./level.js").Level} Level
 * @typedef {{move: number, jump: boolean, drop?: boolean}} Input what is held; `move` is -1, 0 or 1
 * @typedef {{id: number, left: number, right: number, top: number, dx: number, dy: number}} Deck
 *   a surface that is no tile, and how far it moved in this tick
 * @typedef {ReturnType<typeof newRobot>} Robot
 */

const HALF_WIDTH = 13;
export const HEIGHT = 46;
export const RUN = 4.4;
const GRIP = { ground: 0.7, air: 0.45 };
const JUMP = 12.6;
const THRUST = 11.8;
const GRAVITY = { rising: 0.56, released: 1.7, falling: 0.78 };
const FASTEST_FALL = 14;
const COYOTE_TICKS = 6;
const BUFFER_TICKS = 7;
// A jump that misses a ledge or clips a ceiling's corner by this much still gets there.
const LEEWAY = 8;
const HAIR = 0.01;

/** @param {{x: number, y: number}} place */
export function newRobot({ x, y }) {
  return {
    x,
    y,
    vx: 0,
    vy: 0,
    facing: 1,
    isGrounded: true,
    deck: -1,
    coyote: 0,
    buffer: 0,
    // The press that started the game or ended a pause is no jump.
    heldJump: true,
    canCutJump: false,
    hasAirJump: true,
    thrust: 0,
    shield: 0,
  };
}

/** Throws the robot up, whatever is held. @param {Robot} robot @param {number} speed */
export function launch(robot, speed) {
  Object.assign(robot, { vy: -speed, isGrounded: false, deck: -1, coyote: 0, buffer: 0 });
  robot.canCutJump = false;
  robot.hasAirJump = true;
}

/** @param {Level} level @param {number} x @param {number} y */
function isBlocked(level, x, y) {
  for (const side of [x - HALF_WIDTH, x + HALF_WIDTH - HAIR]) {
    for (const up of [HAIR, HEIGHT / 2, HEIGHT]) if (groundAt(level, side, y - up) === "solid") return true;
  }
  return false;
}

/** @param {Robot} robot @param {Level} level @param {number} distance */
function moveAcross(robot, level, distance) {
  robot.x += distance;
  if (!isBlocked(level, robot.x, robot.y)) return;
  const ledge = Math.floor(robot.y / TILE) * TILE;
  if (robot.vy >= 0 && robot.y - ledge <= LEEWAY && !isBlocked(level, robot.x, ledge)) {
    robot.y = ledge;
    return;
  }
  const side = Math.sign(distance) * HALF_WIDTH;
  robot.x = Math.round((robot.x + side) / TILE) * TILE - side;
  robot.vx = 0;
}

/** @param {Robot} robot @param {Level} level */
function rise(robot, level) {
  robot.y += robot.vy;
  if (!isBlocked(level, robot.x, robot.y)) return;
  for (let shift = 1; shift <= LEEWAY; shift++) {
    const free = [robot.x - shift, robot.x + shift].find((x) => !isBlocked(level, x, robot.y));
    if (free === undefined) continue;
    robot.x = free;
    return;
  }
  robot.y = Math.ceil((robot.y - HEIGHT) / TILE) * TILE + HEIGHT;
  robot.vy = 0;
}

/** @param {Robot} robot @param {Level} level @param {Deck[]} decks @param {boolean} drops */
function fall(robot, level, decks, drops) {
  const [from, to] = [robot.y, robot.y + robot.vy];
  const line = Math.ceil((from - HAIR) / TILE) * TILE;
  const isCarried = [robot.x - HALF_WIDTH, robot.x + HALF_WIDTH - HAIR].some((x) => {
    const ground = groundAt(level, x, line);
    return ground === "solid" || (ground === "girder" && !drops);
  });
  const deck = decks.find(
    ({ left, right, top, dy }) =>
      robot.x + HALF_WIDTH > left &&
      robot.x - HALF_WIDTH < right &&
      from <= top + Math.abs(dy) + HAIR &&
      to >= top,
  );
  const floor = Math.min(isCarried && to >= line ? line : Infinity, deck?.top ?? Infinity);
  robot.y = Math.min(to, floor);
  if (floor === Infinity) return;
  Object.assign(robot, { vy: 0, isGrounded: true, deck: deck?.top === floor ? deck.id : -1 });
  robot.coyote = COYOTE_TICKS + 1;
  robot.hasAirJump = true;
}

/** @param {Robot} robot @param {boolean} isHeld @returns {"jump" | "airjump" | null} */
function jump(robot, isHeld) {
  const isPressed = isHeld && !robot.heldJump;
  robot.heldJump = isHeld;
  robot.buffer = isPressed ? BUFFER_TICKS : Math.max(0, robot.buffer - 1);
  const fromGround = robot.buffer > 0 && robot.coyote > 0;
  robot.coyote = Math.max(0, robot.coyote - 1);
  if (!fromGround && !(isPressed && robot.thrust > 0 && robot.hasAirJump)) return null;
  // The second jump never brakes a spring's throw.
  launch(robot, fromGround ? JUMP : Math.max(THRUST, -robot.vy));
  robot.canCutJump = true;
  robot.hasAirJump = fromGround;
  return fromGround ? "jump" : "airjump";
}

/**
 * One tick.
 * @param {Robot} robot
 * @param {Input} input
 * @param {Level} level
 * @param {Deck[]} decks
 * @returns {"jump" | "airjump" | "land" | null}
 */
export function moveRobot(robot, input, level, decks) {
  const grip = robot.isGrounded ? GRIP.ground : GRIP.air;
  robot.vx += Math.max(-grip, Math.min(grip, input.move * RUN - robot.vx));
  robot.facing = input.move || robot.facing;
  const leap = jump(robot, input.jump);

  const ride = decks.find((deck) => deck.id === robot.deck);
  if (ride) robot.y = ride.top;
  moveAcross(robot, level, robot.vx + (ride?.dx ?? 0));

  if (robot.vy >= 0) robot.vy = Math.min(FASTEST_FALL, robot.vy + GRAVITY.falling);
  else robot.vy += robot.canCutJump && !input.jump ? GRAVITY.released : GRAVITY.rising;
  const wasGrounded = robot.isGrounded;
  robot.isGrounded = false;
  robot.deck = -1;
  if (robot.vy < 0) rise(robot, level);
  else fall(robot, level, decks, Boolean(input.drop));
  return leap ?? (robot.isGrounded && !wasGrounded ? "land" : null);
}

/** Whether the robot touches a box around a point. @param {Robot} robot
 * @param {number} x @param {number} y @param {number} halfWidth @param {number} halfHeight */
export function touches(robot, x, y, halfWidth, halfHeight) {
  return (
    Math.abs(robot.x - x) < HALF_WIDTH + halfWidth &&
    Math.abs(robot.y - HEIGHT / 2 - y) < HEIGHT / 2 + halfHeight
  );
}
