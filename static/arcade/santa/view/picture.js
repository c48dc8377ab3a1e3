/** Draws a run: the scene, the moonlight, Santa's pose and the camera that follows him. */
import { free } from "../../../common/toon.js";
import * as THREE from "../../../vendor/three/three.js";
import { swayOf, tipsiness } from "../rules/run.js";
import { COLOURS, GROUND } from "./look.js";
import { Particles } from "./particles.js";
import { HIP, Santa } from "./santa.js";
import { snowAt, World } from "./world.js";

/**
 * @typedef {object} Moment
 * @property {import("../rules/run.js").Run} run
 * @property {number} x where Santa is, between two steps of the run
 * @property {number} s
 * @property {"title" | "running" | "falling"} scene
 * @property {number} record
 * @property {boolean} isCalm
 */

export const STEP_METRES = 1.55;
const MOST_PIXELS = 2.2e6;
const { damp, clamp, lerp } = THREE.MathUtils;

export class Picture {
  santa = new Santa();
  particles = new Particles();
  #world = new World();
  #scene = new THREE.Scene();
  #camera = new THREE.PerspectiveCamera(46, 1, 1, 140);
  #focus = new THREE.Vector3();
  #time = 0;
  #pose = { heading: 0, tilt: 0, flail: 0, glance: 0 };
  #glanceUntil = 0;
  #isCut = true;
  #renderer;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#renderer = new THREE.WebGLRenderer({ canvas, alpha: true, antialias: devicePixelRatio < 2 });
    const moonlight = new THREE.DirectionalLight("#fff0cf", 1.75);
    moonlight.position.set(-5, 6, 4.5);
    this.#scene.fog = new THREE.Fog(COLOURS.haze, 34, 105);
    // The night sky's share is a constant, and no light that could move or cast.
    const sky = new THREE.AmbientLight("#dde3ff", 2.15);
    this.#scene.add(moonlight, sky, this.#world, this.santa, this.particles);
  }

  /**
   * @param {number} width
   * @param {number} height
   */
  resize(width, height) {
    this.#renderer.setPixelRatio(Math.min(devicePixelRatio, 2, Math.sqrt(MOST_PIXELS / (width * height))));
    this.#renderer.setSize(width, height, false);
    this.#camera.aspect = width / height;
    this.cut();
  }

  /** The camera jumps to its next place rather than gliding there. */
  cut() {
    this.#isCut = true;
  }

  hiccup() {
    this.#glanceUntil = this.#time + 0.5;
  }

  /** Where a bubble above Santa's head belongs, as shares of the width and the height. */
  overhead() {
    const { x, y } = this.santa.position.clone().add({ x: 0, y: 2.2, z: 0 }).project(this.#camera);
    return { x: (1 + x) / 2, y: (1 - y) / 2 };
  }

  /**
   * @param {Moment} moment
   * @param {number} seconds since the last frame
   */
  draw(moment, seconds) {
    this.#time += seconds;
    const { run, s, scene, record, isCalm } = moment;
    const scenery = isCalm ? 0 : this.#time;
    this.#world.show(run, s, scenery, record);
    this.particles.show(s, scenery, seconds, isCalm);
    if (scene !== "falling") this.#poseSanta(moment, seconds);
    const { x, y, z } = this.santa.position;
    if (y < GROUND + 1) this.#world.heap(x, z);
    if (Math.abs(x) < run.roof(s).half) this.#world.shadow(x, z, 2);
    this.#aim(moment, seconds);
    this.#isCut = false;
    this.#renderer.render(this.#scene, this.#camera);
  }

  dispose() {
    free(this.#scene);
    this.#renderer.dispose();
    this.#renderer.forceContextLoss();
  }

  /**
   * @param {Moment} moment
   * @param {number} seconds
   */
  #poseSanta({ run, x, s, scene, isCalm }, seconds) {
    const [pose, isRunning] = [this.#pose, scene === "running"];
    const time = isCalm && !isRunning ? 0 : this.#time;
    const isTeetering = run.isOnIce || run.dazed > 0 || Math.abs(x) > run.roof(s).half - 0.7;
    const wobble = (0.12 + 0.12 * tipsiness(run)) * Math.sin(time * 2.6);
    const ease = this.#isCut ? 10 : seconds;
    pose.heading = damp(pose.heading, isRunning ? Math.PI - run.drift * 0.1 : 0.25, 9, ease);
    pose.tilt = damp(pose.tilt, wobble + (isRunning ? swayOf(run) * 0.24 - run.lean * 0.12 : 0), 7, ease);
    pose.flail = damp(pose.flail, Number(isTeetering), 12, ease);
    pose.glance = damp(pose.glance, Number(this.#time < this.#glanceUntil), 16, ease);
    const [stride, pace] = [(s / STEP_METRES) * Math.PI, isRunning && !run.isOnIce ? 1 : 0];
    const hop = 0.12 * pace * Math.abs(Math.cos(stride)) + 0.22 * pose.glance;
    this.santa.position.set(x, snowAt(x) + HIP + hop, 0);
    this.santa.rotation.set(0, pose.heading, -pose.tilt * 0.2);
    this.santa.blush(tipsiness(run));
    this.santa.walk({ ...pose, glance: isRunning ? pose.glance : 0, stride, pace, time });
  }

  /**
   * @param {Moment} moment
   * @param {number} seconds
   */
  #aim({ run, x, scene, isCalm }, seconds) {
    const camera = this.#camera;
    // 0 for a phone held upright, 1 for any wide screen.
    const wide = clamp((camera.aspect - 0.5) / 0.9, 0, 1);
    const [eye, focus] = [new THREE.Vector3(), new THREE.Vector3()];
    if (scene === "title") {
      const aside = camera.aspect >= 1.25 ? camera.aspect * 1.05 : 0;
      eye.set(aside * 0.7, 2.5, lerp(6, 5.4, wide));
      focus.set(aside, aside ? 1.55 : 0.8, 0);
    } else if (scene === "running") {
      const follow = x * lerp(0.7, 0.3, wide);
      eye.set(follow + lerp(0.6, 2.1, wide), lerp(11.5, 7.7, wide), lerp(8.8, 7.2, wide));
      focus.set(follow - 0.3 * wide, 0, lerp(-4.2, -4.9, wide));
    } else {
      const { position } = this.santa;
      eye.set(position.x + (Math.sign(run.x) || 1) * 1.5, Math.max(position.y, -2.5) + 3.5, 8.5);
      focus.copy(position);
    }
    const share = this.#isCut ? 1 : 1 - Math.exp(-seconds * (scene === "falling" ? 4 : 5));
    camera.position.lerp(eye, share);
    camera.lookAt(this.#focus.lerp(focus, share));
    if (scene === "running" && !isCalm) camera.rotateZ(0.045 * tipsiness(run) * Math.sin(this.#time * 1.1));
    camera.fov = lerp(62, 46, wide);
    camera.updateProjectionMatrix();
  }
}
