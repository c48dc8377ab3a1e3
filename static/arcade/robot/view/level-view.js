/** Draws one level: its tiles, things and the robot, and the camera that follows it. */
import { HZ } from "../rules/level.js";
import { DEPTH, sprite } from "./atlas.js";
import { SCREEN } from "./backdrop.js";
import { PROPS } from "./props.js";
import { Puppet } from "./puppet.js";

const LOOK_AHEAD_TICKS = 30;
// Where on the screen the ground under the robot is kept, and how far the robot may stray from that line.
const HORIZON = 410;
const SLACK = { above: 150, below: 110 };
const FOLLOWING_SECONDS = 0.22;
const SWALLOWING_TICKS = 30;

export class LevelView {
  /** @type {Phaser.GameObjects.Image[]} */
  #images = [];
  /** @type {Phaser.GameObjects.Image[]} */
  #shots = [];
  #scene;
  #map;
  #poses;
  #focus;
  #ground;

  /** @param {Phaser.Scene} scene @param {string} key of the map @param {import("../rules/visit.js").Visit} visit */
  constructor(scene, key, visit) {
    this.#scene = scene;
    this.visit = visit;
    this.#map = scene.make.tilemap({ key });
    const tiles = this.#map.addTilesetImage(this.#map.tilesets[0].name, "tiles") ?? [];
    for (const { name } of this.#map.layers) {
      this.#map.createLayer(name, tiles)?.setDepth(name === "ground" ? DEPTH.ground : DEPTH.decor);
    }
    this.#poses = visit.level.things.flatMap((thing) => PROPS[thing.kind]?.(this.#add, thing) ?? []);
    this.puppet = new Puppet(scene);
    this.#focus = { x: visit.robot.x, y: visit.robot.y };
    this.#ground = visit.robot.y;
  }

  /** @type {import("./props.js").Add} */
  #add = (frame, place, depth) => {
    const image = sprite(this.#scene, frame, place, depth);
    this.#images.push(image);
    return image;
  };

  /**
   * @param {number} share of a tick that has passed since the last one
   * @param {number} waited ticks since the level's outcome
   * @param {number} seconds that this frame took
   * @param {boolean} isCalm
   * @returns {number} the seconds that mere decoration has moved for
   */
  show(share, waited, seconds, isCalm) {
    const { visit } = this;
    const { robot, before, level, outcome, shots } = visit;
    const behind = outcome ? 0 : 1 - share;
    const time = Math.max(0, visit.tick - behind);
    const place = new Phaser.Math.Vector2(robot).lerp(new Phaser.Math.Vector2(before), behind);
    const gone = outcome === "through" ? Math.min(1, (waited + share) / SWALLOWING_TICKS) : 0;
    const portal = gone && level.things.find(({ kind }) => kind === "portal");
    if (portal) place.lerp(new Phaser.Math.Vector2(portal.x, portal.y - 56), gone);
    this.puppet.show(visit, place, time, gone);
    const idle = isCalm ? 0 : time + (outcome ? waited + share : 0);
    for (const pose of this.#poses) pose(visit, time, idle);

    while (this.#shots.length < shots.length) this.#shots.push(this.#add("shot", robot));
    for (const [index, image] of this.#shots.entries()) {
      const shot = shots[index];
      image.setVisible(Boolean(shot));
      if (shot) image.setPosition(shot.x - shot.vx * behind, shot.y).setAngle(shot.vx < 0 ? 180 : 0);
    }
    this.#follow(place, seconds);
    return idle / HZ;
  }

  /** Jumps leave the camera's height alone. @param {{x: number, y: number}} place @param {number} seconds */
  #follow(place, seconds) {
    const { robot, level } = this.visit;
    const { Clamp, Linear } = Phaser.Math;
    if (robot.isGrounded) this.#ground = place.y;
    this.#ground = Clamp(this.#ground, place.y, place.y + SLACK.above);
    const ease = 1 - Math.exp(-seconds / FOLLOWING_SECONDS);
    this.#focus.x = Linear(this.#focus.x, place.x + robot.vx * LOOK_AHEAD_TICKS, ease);
    this.#focus.y = Math.max(Linear(this.#focus.y, this.#ground, ease), place.y - SLACK.below);
    this.#scene.cameras.main.setScroll(
      Math.round(Clamp(this.#focus.x - SCREEN.width / 2, 0, level.width - SCREEN.width)),
      Math.round(Clamp(this.#focus.y - HORIZON, 0, level.height - SCREEN.height)),
    );
  }

  destroy() {
    for (const part of [...this.#images, this.#map, this.puppet]) part.destroy();
  }
}
