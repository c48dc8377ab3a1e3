/** A whole game: the levels in order, lives and points. `step` is the only way that time passes. */
import { groundAt, HZ, TILE } from "./level.js";
import { hasCrumbled, LIFT_WIDTH, patrol } from "./rhythms.js";
import { HEIGHT, moveRobot, newRobot } from "./robot.js";
import { BEHAVIOURS, moveShots } from "./things.js";
import { age, cellsIn, hurt, newVisit, POINTS, tell } from "./visit.js";

/**
 * @typedef {import("./visit.js").Visit} Visit
 * @typedef {import("./robot.js").Input} Input
 * @typedef {object} Game
 * @property {import("./level.js").Level[]} levels
 * @property {number} index
 * @property {Visit} visit
 * @property {number} lives
 * @property {number} score
 * @property {number} waited ticks since the robot broke or reached the portal
 * @property {"won" | "lost" | null} ending
 */

const LIVES = 5;
const WAIT = { broken: 50, through: 170 };
export const FADING_TICKS = 2 * HZ;
const GRACE_TICKS = HZ;
const SPIKE_HEIGHT = 14;

/** @param {import("./level.js").Level[]} levels @returns {Game} */
export function newGame(levels) {
  return { levels, index: 0, visit: newVisit(levels[0]), lives: LIVES, score: 0, waited: 0, ending: null };
}

/** @param {Visit} visit @returns {import("./robot.js").Deck[]} */
function decks(visit) {
  const found = [];
  for (const thing of visit.level.things) {
    const { id, kind, x, y, width } = thing;
    if (kind === "crumble" && !hasCrumbled(age(visit, thing))) {
      found.push({ id, left: x, right: x + width, top: y, dx: 0, dy: 0 });
    } else if (kind === "lift") {
      const [now, then] = [patrol(thing, visit.tick), patrol(thing, visit.tick - 1)];
      const left = now.x - LIFT_WIDTH / 2;
      found.push({ id, left, right: left + LIFT_WIDTH, top: now.y, dx: now.x - then.x, dy: now.y - then.y });
    }
  }
  return found;
}

/** One tick within a level. @param {Visit} visit @param {Input} input */
export function play(visit, input) {
  const { robot, level } = visit;
  visit.tick++;
  visit.hint = null;
  visit.before = { x: robot.x, y: robot.y };
  visit.grace = Math.max(0, visit.grace - 1);
  for (const power of /** @type {const} */ (["thrust", "shield"])) {
    if (robot[power] && --robot[power] === FADING_TICKS) tell(visit, "fading", robot);
  }
  const motion = moveRobot(robot, input, level, decks(visit));
  if (motion) tell(visit, motion, robot);
  for (const thing of level.things) BEHAVIOURS[thing.kind]?.(visit, thing);
  moveShots(visit);
  const feet = robot.y - 1;
  if (groundAt(level, robot.x, feet) === "spikes" && feet % TILE > TILE - SPIKE_HEIGHT) hurt(visit);
  if (robot.y > level.height + HEIGHT) visit.outcome ??= "broken";
}

/** What reaching the portal is worth. @param {Visit} visit */
export function bonus({ level, cells, tick }) {
  return {
    portal: POINTS.portal,
    cells: cells === cellsIn(level) ? POINTS.allCells : 0,
    time: Math.max(0, level.par - Math.ceil(tick / HZ)) * POINTS.second,
  };
}

/** @param {Game} game */
function settle(game) {
  const { visit } = game;
  if (visit.outcome === "broken") {
    game.lives--;
    tell(visit, "broken", visit.robot);
  } else if (visit.outcome === "through") {
    const { portal, cells, time } = bonus(visit);
    tell(visit, "through", visit.robot, portal + cells + time);
  }
  for (const { points } of visit.events) game.score += points;
}

/** @param {Game} game */
function goOn(game) {
  const { visit } = game;
  if (visit.outcome === "broken" && !game.lives) {
    game.ending = "lost";
  } else if (visit.outcome === "broken") {
    const { checkpoint } = visit;
    Object.assign(visit, {
      robot: newRobot(checkpoint),
      before: checkpoint,
      shots: [],
      aims: {},
      outcome: null,
    });
    visit.grace = GRACE_TICKS;
    tell(visit, "respawn", checkpoint);
  } else if (game.index === game.levels.length - 1) {
    game.score += game.lives * POINTS.life;
    game.ending = "won";
  } else {
    game.lives++;
    game.visit = newVisit(game.levels[++game.index]);
    tell(game.visit, "respawn", game.visit.robot);
  }
}

/** @param {Game} game @param {Input} input @returns {import("./visit.js").GameEvent[]} what happened */
export function step(game, input) {
  const { visit } = game;
  visit.events = [];
  if (game.ending) return [];
  if (!visit.outcome) {
    game.waited = 0;
    play(visit, input);
    settle(game);
  } else if (++game.waited >= WAIT[visit.outcome]) {
    goOn(game);
  }
  return game.visit.events;
}
