/** A built-in animal: modelled from its look and skin, and posed in code. */
import * as THREE from "../../vendor/three/three.js";
import { modelAnimal, WAIST } from "./body.js";
import { Clay } from "./clay.js";
import { ARMS, IDLES, MOTIONS, mix, REST } from "./poses.js";
import { faceChanger, loadSkin, spot } from "./skin.js";

const METRES_A_UNIT = 0.005;
const [INK, FADE_SECONDS, BLINK_SECONDS] = [3.2, 0.16, 0.12];

/** @param {import("./animal.js").AnimalSpec} spec @param {() => number} random @returns {Promise<import("./animal.js").Actor>} */
export async function makePuppet({ look, skin: url }, random) {
  const skin = await loadSkin(url, look);
  const clay = new Clay(spot("blank", 0, 0));
  const bottom = modelAnimal({ clay, look, skin });
  const { object, mesh, box } = clay.fire(INK, skin.texture);
  object.scale.setScalar(METRES_A_UNIT);
  const showFace = faceChanger(mesh.geometry);
  // The portrait names the arms as the viewer sees them.
  const [right, left] = look.stance.map((name) => ARMS[name]);
  const manner = { right, left: look.prop ? ARMS.holding : left, hasProp: Boolean(look.prop), bottom };
  const blinkEvery = 3 + 2 * random();
  let [motion, seconds, age] = [/** @type {(typeof MOTIONS)[string]} */ ({ move: IDLES[0] }), 0, 1];
  let [pose, before] = [REST, REST];

  return {
    object,
    height: box.max.y * METRES_A_UNIT,
    idles: IDLES.length,
    start(name, idle) {
      motion = MOTIONS[name] ?? { move: IDLES[idle] };
      // A finished roll has turned once round, and must not turn back.
      before = { ...pose, tumble: Math.atan2(Math.sin(pose.tumble), Math.cos(pose.tumble)) };
      seconds = 0;
      return motion.seconds ?? Number.POSITIVE_INFINITY;
    },
    update(dt) {
      seconds += dt;
      age += dt;
      const fade = motion.seconds ? FADE_SECONDS / 3 : FADE_SECONDS;
      pose = blend(before, { ...REST, ...motion.move(seconds, manner) }, Math.min(seconds / fade, 1));
      strike(clay.bones, pose);
      showFace(motion.face ?? (age % blinkEvery < BLINK_SECONDS ? "blink" : "neutral"));
    },
  };
}

/** @typedef {import("./poses.js").Pose} Pose */

/** @param {Pose} from @param {Pose} to @param {number} share */
function blend({ left, right, ...from }, to, share) {
  const pose = { ...to, left: mix(left, to.left, share), right: mix(right, to.right, share) };
  for (const key of /** @type {(keyof typeof from)[]} */ (Object.keys(from))) {
    pose[key] = THREE.MathUtils.lerp(from[key], to[key], share);
  }
  return pose;
}

/** @param {Record<string, THREE.Bone>} bones @param {Pose} pose */
function strike(bones, pose) {
  bones.root.position.set(0, WAIST * (1 + pose.stretch) + pose.lift, pose.ahead);
  bones.root.rotation.set(pose.tumble, 0, pose.sway);
  bones.root.scale.set(1 - pose.stretch / 2, 1 + pose.stretch, 1 - pose.stretch / 2);
  bones.chest.rotation.set(pose.lean, pose.twist, 0);
  bones.head.rotation.set(pose.nod, pose.turn, pose.tilt);
  bones.tail.rotation.y = pose.wag;
  for (const [side, way, [forward, out, elbow, inward], leg] of /** @type {const} */ ([
    ["L", 1, pose.left, pose.legL],
    ["R", -1, pose.right, pose.legR],
  ])) {
    bones[`arm${side}`].rotation.set(-forward, -way * inward, way * out, "XZY");
    bones[`elbow${side}`].rotation.x = -elbow;
    bones[`leg${side}`].rotation.x = -leg;
    bones[`ear${side}`]?.rotation.set(0, 0, -way * pose.ears);
  }
}
