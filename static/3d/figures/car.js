/** A car for any 3D scene: its uploaded model, or else a built-in shape. */

import { free } from "../../common/toon.js";
import * as THREE from "../../vendor/three/three.js";
import { Clay } from "./clay.js";
import { modelCar } from "./coachwork.js";
import { loadModel } from "./uploads.js";

/**
 * @typedef {{url: string, shape: string, colour: string, size: number, heading: number, closed: boolean}} CarSpec
 *   From `cases.media.figures.specs.car`.
 * @typedef {Awaited<ReturnType<typeof makeCar>>} Car
 */

const CAR_METRES = 3.5;
const [INK, DOOR_ANGLE, STEERING_ANGLE] = [0.022, 1.15, 0.5];
/** An animal's shoulders and ears need this much of a car's width. */
const ROOM_FOR_TWO = 2.35;

/**
 * `seats` are the driver's (at +x) and the passenger's: add an animal's object to one and let it "sit".
 * `wheels` stand where the tyres touch the road, the front ones first.
 * @param {CarSpec} spec
 */
export async function makeCar(spec) {
  const upload = await loadModel(spec.url, spec.heading);
  const { model, bones, width, height, seat, axles, tyre } = upload ? uploaded(upload) : builtIn(spec);
  const frame = new THREE.Group().add(model);
  frame.scale.setScalar(spec.size);
  const object = new THREE.Group().add(frame);
  /** @param {number} x @param {number} y @param {number} z */
  function anchor(x, y, z) {
    const point = new THREE.Group();
    point.position.set(x, y, z).multiplyScalar(spec.size);
    object.add(point);
    return point;
  }
  const seats = [1, -1].map((side) => anchor(side * width * 0.215, seat.y, seat.z));
  for (const place of seats) place.scale.setScalar(Math.min(seat.scale * spec.size, 1));
  // Tinted windows hide the driver, ears and all.
  if (spec.closed) for (const place of seats) place.visible = false;
  let [rolled, lean] = [0, 0];

  return {
    object,
    length: CAR_METRES * spec.size,
    width: width * spec.size,
    height: height * spec.size,
    isUploaded: Boolean(upload),
    seats,
    wheels: axles.flatMap((z) => [1, -1].map((side) => anchor(side * width * 0.45, 0, z))),
    /** A closed car opens only the driver's door. @param {number} share 0 is shut, 1 wide open */
    setDoor(share) {
      bones.doorL?.rotation.set(0, -share * DOOR_ANGLE, 0);
      if (!spec.closed) bones.doorR?.rotation.set(0, share * DOOR_ANGLE, 0);
    },
    /** @param {number} dt seconds @param {number} speed metres a second @param {number} steer from -1 to 1, which is towards +x */
    update(dt, speed = 0, steer = 0) {
      // Any faster, and the spokes would seem to stand or run backwards.
      rolled += THREE.MathUtils.clamp(speed / (tyre * spec.size), -22, 22) * dt;
      lean = THREE.MathUtils.damp(lean, steer * Math.min(Math.abs(speed) / 12, 1), 8, dt);
      for (const side of ["L", "R"]) {
        bones[`front${side}`]?.rotation.set(rolled, steer * STEERING_ANGLE, 0, "YXZ");
        bones[`rear${side}`]?.rotation.set(rolled, 0, 0);
      }
      (bones.body ?? model).rotation.z = lean * 0.06;
    },
    dispose() {
      object.removeFromParent();
      free(model);
    },
  };
}

/** @param {CarSpec} spec */
function builtIn(spec) {
  const clay = new Clay();
  const { width, seat, axles, tyre } = modelCar(clay, spec);
  const { object, box } = clay.fire(INK);
  const scale = width / ROOM_FOR_TWO;
  return {
    model: object,
    bones: clay.bones,
    width,
    height: box.max.y,
    seat: { ...seat, scale },
    axles,
    tyre,
  };
}

/** A file does not say where its seats and wheels are, so these are guesses. @param {{object: THREE.Object3D, size: THREE.Vector3}} upload */
function uploaded({ object, size }) {
  const scale = CAR_METRES / Math.max(size.x, size.z);
  object.scale.setScalar(scale);
  const [width, height] = [size.x * scale, size.y * scale];
  return {
    model: object,
    bones: /** @type {Record<string, THREE.Bone>} */ ({}),
    width,
    height,
    seat: { y: height * 0.4, z: -0.15, scale: Math.min(width / ROOM_FOR_TWO, height * 0.42) },
    axles: [1.1, -1.1],
    tyre: 0.35,
  };
}
