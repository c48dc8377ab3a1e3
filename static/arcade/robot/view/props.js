/** Draws a level's objects. For each kind, a function makes its sprites and returns their update for a frame. */
import { beam, CRUMBLE, hasCrumbled, patrol } from "../rules/rhythms.js";
import { DRONE_RETURNS, isBeaten, POWER_RETURNS, TURRET } from "../rules/things.js";
import { age } from "../rules/visit.js";
import { COLOURS, DEPTH, scale } from "./atlas.js";

/**
 * @typedef {(frame: import("./atlas.js").Frame, place: {x: number, y: number}, depth?: number)
 *   => Phaser.GameObjects.Image} Add
 * @typedef {(visit: import("../rules/visit.js").Visit, time: number, idle: number) => void} Pose
 *   both clocks count ticks; `idle` drives mere decoration, and stands still for reduced motion
 * @typedef {(add: Add, thing: import("../rules/level.js").Thing) => Pose} Prop
 */

/** @param {Add} add @param {{x: number, y: number}} place @param {number} colour @param {number} size */
const glow = (add, place, colour, size) => scale(add("glow", place, DEPTH.props), size).setTint(colour);

/** @param {"thrust" | "shield"} power @returns {Prop} */
const powerUp = (power) => (add, thing) => {
  const image = add(power, thing);
  return (visit, _, idle) => {
    const isBack = age(visit, thing) >= POWER_RETURNS;
    image.setAlpha(isBack ? 1 : 0.2).setY(thing.y - 4 + Math.sin(idle / 16) * 4);
    scale(image, isBack ? 1 + Math.sin(idle / 9) * 0.05 : 0.7);
  };
};

/** @type {Partial<Record<import("../rules/level.js").Kind, Prop>>} */
export const PROPS = {
  thrust: powerUp("thrust"),
  shield: powerUp("shield"),
  cell(add, cell) {
    const image = add("cell", cell);
    return (visit, _, idle) => {
      image.setVisible(!visit.scored.includes(cell.id));
      image
        .setY(cell.y + Math.sin(idle / 18 + cell.id) * 4)
        .setRotation(Math.sin(idle / 27 + cell.id) * 0.14);
    };
  },
  checkpoint(add, post) {
    const image = add("post", post, DEPTH.props);
    return (visit) => image.setFrame(age(visit, post) < Infinity ? "postLit" : "post");
  },
  portal(add, portal) {
    const middle = { x: portal.x, y: portal.y - 56 };
    const halo = glow(add, middle, COLOURS.cyan, 4.5);
    const swirl = add("swirl", middle, DEPTH.props);
    // The container squeezes the turning disc into the frame's oval.
    const oval = swirl.scene.add.container(middle.x, middle.y, [swirl.setPosition(0, 0)]);
    oval.setScale(0.74, 1).setDepth(DEPTH.props);
    halo.once("destroy", () => oval.destroy());
    add("portal", portal, DEPTH.props);
    return (_visit, _time, idle) => {
      swirl.setRotation(-idle / 16);
      halo.setAlpha(0.6 + Math.sin(idle / 20) * 0.15);
    };
  },
  drone(add, drone) {
    const image = add("drone0", drone);
    return (visit, time, idle) => {
      const { x, y, heading } = patrol(drone, time);
      const facing = Math.sign(drone.width * heading || visit.robot.x - x) || 1;
      const ghost = drone.returns ? 0.1 + (0.4 * age(visit, drone)) / DRONE_RETURNS : 0;
      image.setAlpha(isBeaten(visit, drone) ? ghost : 1).setFrame(idle % 6 < 3 ? "drone0" : "drone1");
      image.setPosition(x, y + Math.sin(idle / 8) * 1.5).setRotation((patrol(drone, time + 1).x - x) * 0.09);
      scale(image, facing, 1);
    };
  },
  turret(add, turret) {
    const image = add("turret", turret);
    const charge = glow(add, turret, COLOURS.gold, 0).setDepth(DEPTH.actors);
    return (visit, time) => {
      const aim = visit.aims[turret.id];
      const side = aim?.side ?? (Math.sign(visit.robot.x - turret.x) || 1);
      const share = aim ? (time - aim.since) / TURRET.aims : 0;
      const recoil = share > 1 ? Math.max(0, 1.25 - share) : 0;
      scale(image.setVisible(!isBeaten(visit, turret)), side * (1 - recoil), 1 + recoil / 2);
      charge.setVisible(image.visible && share > 0 && share < 1);
      scale(charge.setPosition(turret.x + side * 30, turret.y - TURRET.muzzle), 0.4 + share);
    };
  },
  laser(add, laser) {
    const { x, y, width, height } = laser;
    const isUpright = height > width;
    const from = isUpright ? { x: x + width / 2, y } : { x, y: y + height / 2 };
    const to = isUpright ? { x: from.x, y: y + height } : { x: x + width, y: from.y };
    const angle = isUpright ? 0 : -90;
    const ray = add("beam", from).setAngle(angle);
    add("emitter", from).setAngle(angle);
    add("emitter", to).setAngle(angle + 180);
    return (_, time, idle) => {
      const state = beam(laser, time);
      const looks = {
        on: [24 + Math.sin(idle) * 3, 1],
        warning: [8, 0.75 + Math.sin(idle) * 0.25],
        off: [4, 0.2],
      };
      const [thickness, alpha] = looks[state];
      ray.setDisplaySize(thickness, Math.max(width, height)).setAlpha(alpha);
    };
  },
  lift(add, lift) {
    const image = add("lift", lift, DEPTH.ground);
    return (_, time) => image.copyPosition(patrol(lift, time));
  },
  crumble(add, slab) {
    const middle = slab.x + slab.width / 2;
    const image = scale(add("crumble", { x: middle, y: slab.y }, DEPTH.ground), slab.width / 80, 1);
    return (visit, _, idle) => {
      const since = age(visit, slab);
      const fallen = hasCrumbled(since) ? since - CRUMBLE.holds : 0;
      const shake = since <= CRUMBLE.holds ? Math.sin(idle * 1.7) * 2 : 0;
      image.setPosition(middle + shake, slab.y + (fallen < 25 ? fallen ** 2 * 0.3 : 0));
      image.setAlpha(fallen < 25 ? 1 - fallen / 25 : 0.18);
    };
  },
  spring(add, spring) {
    const image = add("spring", spring, DEPTH.props);
    return (visit) => {
      const since = Math.min(age(visit, spring), 30);
      scale(image, 1, 1 + Math.cos(since / 2) * (1 - since / 30) * 0.7);
    };
  },
};
