/** Draws the robot from separate sprites, which are posed anew for every frame. */
import { FADING_TICKS } from "../rules/game.js";
import { RUN } from "../rules/robot.js";
import { DEPTH, scale, sprite } from "./atlas.js";

const SQUASH_TICKS = 9;

export class Puppet {
  #body;
  #parts;
  #bubble;
  #landedAt = -Infinity;
  #happyUntil = 0;

  /** @param {Phaser.Scene} scene */
  constructor(scene) {
    /** @param {import("./atlas.js").Frame} frame @param {number} x @param {number} y */
    const part = (frame, x, y) => sprite(scene, frame, { x, y });
    this.#parts = {
      flame: part("flame", -11, -12),
      farArm: part("arm", 6, -20),
      farLeg: part("leg", 3, -12),
      leg: part("leg", -4, -12),
      trunk: part("trunk", 0, -10),
      arm: part("arm", -5, -20),
      head: part("head", 0, -24),
    };
    this.#body = scene.add.container(0, 0, Object.values(this.#parts)).setDepth(DEPTH.robot);
    this.#bubble = sprite(scene, "bubble", { x: 0, y: 0 }, DEPTH.robot);
  }

  /** @param {import("../rules/visit.js").EventType} event @param {number} tick */
  react(event, tick) {
    if (event === "land") this.#landedAt = tick;
    if (["cell", "stomp", "checkpoint", "through"].includes(event)) this.#happyUntil = tick + 30;
  }

  /**
   * @param {import("../rules/visit.js").Visit} visit
   * @param {{x: number, y: number}} place
   * @param {number} time in ticks
   * @param {number} gone how far the portal has swallowed it, from 0 to 1
   */
  show({ robot, outcome, grace }, { x, y }, time, gone) {
    const { flame, farArm, farLeg, leg, trunk, arm, head } = this.#parts;
    const pace = Math.abs(robot.vx) / RUN;
    const stride = Math.sin(x / 13) * pace;
    const [swing, lift] = robot.isGrounded
      ? [stride, stride]
      : [robot.vy < 0 ? 0.7 : -0.45, 1.4 + robot.vy / 16];
    leg.setRotation(swing * 0.95);
    farLeg.setRotation(-swing * 0.95);
    arm.setRotation(robot.isGrounded ? 0.15 - lift : lift);
    farArm.setRotation(robot.isGrounded ? lift - 0.3 : -lift);
    const bob = robot.isGrounded ? -Math.abs(stride) * 2 + Math.sin(time / 14) * 0.7 * (1 - pace) : 0;
    trunk.setY(-10 + bob / 2);
    head.setY(-24 + bob).setRotation(Phaser.Math.Clamp(robot.vy / 60, -0.2, 0.2));
    head.setFrame(time < this.#happyUntil ? "happy" : time % 200 > 192 ? "blink" : "head");

    const squash = Math.max(0, 1 - Math.abs(time - this.#landedAt) / SQUASH_TICKS) * 0.22;
    const stretch = Math.min(Math.abs(robot.vy) / 110, 0.12) - squash;
    const size = 1 - gone;
    this.#body.setPosition(x, y).setScale(robot.facing * (1 - stretch) * size, (1 + stretch) * size);
    this.#body.setRotation((robot.vx / RUN) * 0.09 + gone * 7).setAlpha(grace ? 0.65 : 1);
    this.#body.setVisible(outcome !== "broken");

    /** A power that is running out pulses. @param {number} ticks */
    const strength = (ticks) => (ticks > FADING_TICKS ? 1 : 0.55 + 0.45 * Math.sin(ticks / 3.4));
    const isFiring = !robot.hasAirJump && robot.vy < 0;
    flame.setVisible(robot.thrust > 0 && !outcome).setAlpha(strength(robot.thrust));
    scale(flame.setRotation(0.35), isFiring ? 1.3 : 0.8, (isFiring ? 1.7 : 0.6) + Math.sin(time) * 0.08);
    this.#bubble.setVisible(robot.shield > 0 && !outcome).setAlpha(strength(robot.shield));
    this.#bubble.setPosition(x, y - 26).setRotation(time / 20);
  }

  destroy() {
    this.#body.destroy();
    this.#bubble.destroy();
  }
}
