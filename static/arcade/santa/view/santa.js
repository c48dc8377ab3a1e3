/** Santa's model and his walk. He faces +z, and each limb hangs down from its joint. */
import { ball, box, drum, LAMP, merge, part, toonMaterial } from "../../../common/toon.js";
import * as THREE from "../../../vendor/three/three.js";
import { COLOURS, drawn, smudge, TOON } from "./look.js";

const { red, darkRed, fur, skin, coal, gold, green } = COLOURS;
const INK = 0.035;
export const HIP = 0.55;

/**
 * @param {import("../../../common/toon.js").Triple} at
 * @param {THREE.BufferGeometry[]} parts
 */
function joint(at, parts) {
  const mesh = new THREE.Mesh(merge(parts), TOON);
  mesh.geometry.computeVertexNormals();
  mesh.position.set(...at);
  return mesh;
}

/** @param {number} side */
function leg(side) {
  return joint(
    [side * 0.25, 0, 0],
    [
      drum([0.22, 0.17, 0.36], darkRed, { at: [0, -0.1, 0], ink: INK }),
      drum([0.2, 0.2, 0.11], fur, { at: [0, -0.29, 0], ink: 0.025 }),
      ball([0.18, 0.15, 0.28], coal, { at: [0, -0.43, 0.07], ink: 0.02 }),
    ],
  );
}

/** @param {number} side */
function arm(side) {
  return joint(
    [side * 0.46, 0.78, 0],
    [
      ball([0.17, 0.33, 0.17], red, { at: [0, -0.22, 0], ink: INK }),
      drum([0.17, 0.17, 0.12], fur, { at: [0, -0.48, 0], ink: 0.025 }),
      ball(0.15, green, { at: [0, -0.64, 0], ink: 0.03 }),
      ball(0.07, green, { sides: 5, at: [0, -0.6, 0.14], ink: 0.02 }),
    ],
  );
}

function torso() {
  return joint(
    [0, 0, 0],
    [
      ball([0.68, 0.6, 0.64], red, { sides: 12, at: [0, 0.4, 0.03], ink: 0.04 }),
      drum([0.6, 0.62, 0.17], fur, { sides: 12, at: [0, 0.03, 0.03], ink: 0.03 }),
      drum([0.69, 0.68, 0.16], coal, { sides: 12, at: [0, 0.33, 0.03], scale: [1, 1, 0.95] }),
      box([0.3, 0.24, 0.06], gold, { at: [0, 0.33, 0.68], ink: 0.02 }),
      box([0.15, 0.11, 0.06], coal, { at: [0, 0.33, 0.695] }),
      drum([0.36, 0.45, 0.14], fur, { sides: 10, at: [0, 0.9, 0], ink: 0.025 }),
      // The sack is small and hangs to one side, so that it leaves him recognisable from behind.
      ball([0.3, 0.33, 0.25], "#c98b4e", { at: [-0.3, 0.55, -0.62], ink: INK }),
      drum([0.17, 0.08, 0.16], "#c98b4e", { sides: 6, at: [-0.3, 0.92, -0.58], ink: 0.025 }),
      box([0.2, 0.2, 0.2], green, { at: [-0.3, 1.05, -0.58], turn: [0.3, 0.5, 0.2], ink: 0.025 }),
      box([0.06, 0.21, 0.21], gold, { at: [-0.3, 1.05, -0.58], turn: [0.3, 0.5, 0.2] }),
    ],
  );
}

function head() {
  const pairs = [-1, 1].flatMap((side) => [
    ball([0.2, 0.085, 0.1], fur, {
      at: [side * 0.17, 0.13, 0.42],
      turn: [0, side * 0.4, side * 0.25],
      ink: 0.018,
    }),
    ball([0.15, 0.25, 0.24], fur, { at: [side * 0.36, 0.08, 0.02], ink: 0.025 }),
    // One eye is wider than the other, and they do not quite agree.
    ball([0.095, 0.1 + side * 0.018, 0.05], "#fff", { at: [side * 0.14, 0.4, 0.37], ink: 0.014, glow: LAMP }),
    ball(0.042, coal, { sides: 6, at: [side * 0.115, 0.39 + side * 0.02, 0.415] }),
    ball([0.12, 0.04, 0.05], fur, {
      at: [side * 0.17, 0.54 + side * 0.025, 0.37],
      turn: [0, 0, -side * 0.3],
      ink: 0.014,
    }),
  ]);
  return joint(
    [0, 0.95, 0.05],
    [
      ...pairs,
      ball([0.42, 0.33, 0.3], fur, { sides: 10, at: [0, -0.12, 0.27], ink: 0.03 }),
      ball([0.22, 0.22, 0.17], fur, { at: [0, -0.33, 0.46], ink: 0.025 }),
      ball([0.1, 0.075, 0.04], "#8e1b32", { at: [0, 0.01, 0.54] }),
      ball([0.38, 0.26, 0.25], fur, { at: [0, 0.27, -0.22], ink: 0.025 }),
      ball(0.11, "#ff5d5d", { at: [0, 0.25, 0.46], ink: 0.018 }),
      part(new THREE.TorusGeometry(0.35, 0.11, 5, 10), fur, {
        at: [0, 0.63, -0.04],
        turn: [1.3, 0, 0],
        ink: 0.028,
      }),
      drum([0.22, 0.37, 0.34], red, { at: [0, 0.82, -0.09], turn: [-0.27, 0, 0], ink: 0.03 }),
    ],
  );
}

/** @param {number} tipsiness */
function faceTexture(tipsiness) {
  return drawn(128, (pen) => {
    pen.fillStyle = skin;
    pen.fillRect(0, 0, 1, 1);
    for (const x of [0.135, 0.365])
      smudge(pen, [x, 0.53, 0.085 + 0.05 * tipsiness], "255 50 70", 0.75 + 0.25 * tipsiness);
  });
}

export class Santa extends THREE.Group {
  legs = [leg(-1), leg(1)];
  arms = [arm(-1), arm(1)];
  torso = torso();
  head = head();
  tassel = joint(
    [0, 0.95, -0.13],
    [
      ball(0.22, red, { ink: 0.03 }),
      drum([0.21, 0.05, 0.5], red, { at: [0, -0.28, 0], ink: 0.03 }),
      ball(0.14, fur, { at: [0, -0.58, 0], ink: 0.028 }),
    ],
  );
  #skin = toonMaterial({ vertexColors: false, map: faceTexture(0) });
  #blush = 0;

  constructor() {
    super();
    const face = new THREE.Mesh(new THREE.SphereGeometry(0.41, 12, 8), this.#skin);
    face.position.y = 0.3;
    this.add(...this.legs, this.torso.add(...this.arms, this.head.add(face, this.tassel)));
  }

  /** @param {number} tipsiness */
  blush(tipsiness) {
    const level = Math.round(tipsiness * 4) / 4;
    if (level === this.#blush) return;
    this.#blush = level;
    this.#skin.map?.dispose();
    this.#skin.map = faceTexture(level);
  }

  /**
   * The legs go where he drifts, the belly where the drink pulls.
   * @param {object} pose
   * @param {number} pose.stride in steps times π
   * @param {number} pose.pace 0 standing, 1 running
   * @param {number} pose.tilt of the torso, to his right
   * @param {number} pose.flail from 0 to 1, when he fights for balance
   * @param {number} pose.glance from 0 to 1, over his shoulder
   * @param {number} pose.time
   */
  walk({ stride, pace, tilt, flail, glance, time }) {
    const swing = Math.sin(stride) * pace;
    this.torso.rotation.set(0.1 * pace + 0.05 * Math.sin(time * 1.7), swing * 0.16 + glance * 0.6, tilt);
    this.head.rotation.set(-0.12 - glance * 0.25, glance * 1.5, 0.12 * Math.sin(time * 2.3) - tilt * 0.5);
    this.tassel.rotation.set(
      0.5 + 0.2 * Math.cos(stride * 2) * pace,
      0,
      1.25 - tilt + 0.2 * Math.sin(time * 3),
    );
    [-1, 1].forEach((side, n) => {
      this.legs[n].rotation.set(side * swing * 0.95 * (1 - flail), 0, side * (0.08 + flail * 0.3));
      const windmill = flail * Math.sin(time * 19 + n * 2);
      this.arms[n].rotation.set(-side * swing * 0.7 + windmill, 0, side * (0.95 + flail * 0.9) - tilt * 1.3);
    });
  }
}
