/** Sparks, rings and rising points. None of it touches the rules. */
import { COLOURS, DEPTH, DETAIL, scale, sprite } from "./atlas.js";

/** @typedef {{colour: number, sparks?: number, nuts?: number, dust?: number, ring?: number, shake?: number}} Burst */

/** @type {Partial<Record<import("../rules/visit.js").EventType, Burst>>} */
const BURSTS = {
  jump: { colour: COLOURS.dust, dust: 4 },
  land: { colour: COLOURS.dust, dust: 6 },
  airjump: { colour: COLOURS.cyan, sparks: 8, ring: 1.6 },
  cell: { colour: COLOURS.lime, sparks: 12, ring: 1.8 },
  thrust: { colour: COLOURS.cyan, sparks: 16, ring: 3 },
  shield: { colour: COLOURS.gold, sparks: 16, ring: 3 },
  checkpoint: { colour: COLOURS.lime, sparks: 18, ring: 4 },
  stomp: { colour: COLOURS.red, sparks: 12, nuts: 6, ring: 2.4, shake: 0.004 },
  fizzle: { colour: COLOURS.red, sparks: 5 },
  spring: { colour: COLOURS.lime, dust: 6, ring: 2 },
  crumble: { colour: COLOURS.dust, nuts: 3, dust: 5 },
  broken: { colour: COLOURS.orange, sparks: 22, nuts: 14, ring: 4, shake: 0.012 },
  respawn: { colour: COLOURS.cyan, sparks: 10, ring: 3 },
  through: { colour: COLOURS.cyan, sparks: 36, ring: 7 },
};
const POINTS_STYLE = {
  fontFamily: '"Lilita One", sans-serif',
  fontSize: 26,
  stroke: "#0d0826",
  strokeThickness: 6,
};

export class Effects {
  #scene;
  #emitters;

  /** @param {Phaser.Scene} scene */
  constructor(scene) {
    /** @param {string} frame @param {number} size
     * @param {Phaser.Types.GameObjects.Particles.ParticleEmitterConfig} config */
    const emitter = (frame, size, config) =>
      scene.add
        .particles(0, 0, "sprites", {
          frame,
          emitting: false,
          scale: { start: size / DETAIL, end: 0 },
          ...config,
        })
        .setDepth(DEPTH.effects);
    this.#scene = scene;
    this.#emitters = {
      sparks: emitter("spark", 1.4, { speed: { min: 70, max: 250 }, lifespan: 550, gravityY: 160 }),
      nuts: emitter("nut", 1.4, { speed: { min: 140, max: 360 }, lifespan: 900, gravityY: 900 }),
      dust: emitter("glow", 0.5, {
        speedX: { min: -90, max: 90 },
        speedY: { min: -40, max: 0 },
        lifespan: 320,
      }),
    };
  }

  /** @param {import("../rules/visit.js").GameEvent} event @param {boolean} isCalm */
  show({ type, x, y, points }, isCalm) {
    const { main } = this.#scene.cameras;
    const burst = BURSTS[type];
    // A fall ends below the picture.
    if (burst && !isCalm) this.#burst(burst, x, Math.min(y, main.scrollY + main.height));
    if (!points || type === "through") return;
    const text = this.#scene.add.text(x, y - 30, `+${points}`, POINTS_STYLE);
    text.setOrigin(0.5).setDepth(DEPTH.effects);
    this.#vanish(text, { y: text.y - (isCalm ? 0 : 44), duration: 800, ease: "Cubic.In" });
  }

  firework() {
    const colour = Phaser.Math.RND.pick([COLOURS.gold, COLOURS.pink, COLOURS.cyan, COLOURS.lime]);
    this.#burst({ colour, sparks: 50, ring: 5 }, Phaser.Math.Between(60, 740), Phaser.Math.Between(60, 380));
  }

  /** @param {Burst} burst @param {number} x @param {number} y */
  #burst(burst, x, y) {
    for (const name of /** @type {const} */ (["sparks", "nuts", "dust"])) {
      const count = burst[name];
      if (count) this.#emitters[name].setParticleTint(burst.colour).explode(count, x, y);
    }
    if (burst.shake) this.#scene.cameras.main.shake(160, burst.shake);
    if (!burst.ring) return;
    const ring = scale(sprite(this.#scene, "ring", { x, y }, DEPTH.effects), 0.4).setTint(burst.colour);
    this.#vanish(ring, { scale: burst.ring / DETAIL, duration: 380, ease: "Cubic.Out" });
  }

  /** @param {Phaser.GameObjects.GameObject} targets @param {object} change */
  #vanish(targets, change) {
    this.#scene.tweens.add({ targets, alpha: 0, ...change, onComplete: () => targets.destroy() });
  }
}
