/** The arrest: both cars brake, the white one slews across the road, and its driver steps out and turns round. */
import * as THREE from "../../vendor/three/three.js";
import { between, during } from "../scenes/camera.js";
import { sound } from "../scenes/sounds.js";

/** Seconds into the arrest. */
export const ARREST = { stopped: 1.7, door: 2.3, out: 2.8, away: 4.2, turned: 4.8, end: 5.9 };
const BRAKING_METRES = 18;
const SMOKE = { colours: ["#ffffff", "#dcdfea", "#b9bed2"], size: 0.5, speed: 1.3, lift: 1.5, seconds: 0.9 };
const { lerp } = THREE.MathUtils;

/**
 * Starts from wherever the cars are now.
 * @param {import("../scenes/ride.js").Ride} ride
 * @param {import("../../3d/figures/car.js").Car} getaway
 * @param {{animal: import("../../3d/figures/animal.js").Animal, tint: (light: number) => void, spotlight: number}} fugitive
 * @returns {(time: number, seconds: number) => void} puts everything where it is at that moment
 */
export function beginArrest(ride, getaway, { animal, tint, spotlight }) {
  const { car } = ride;
  const [mine, theirs, behind] = [
    car.object.position.clone(),
    getaway.object.position.clone(),
    ride.behind(),
  ];
  const halt = new THREE.Vector3(-2.6, 0, mine.z + BRAKING_METRES);
  const across = new THREE.Vector3(0, 0, halt.z + car.length / 2 + 6);
  const doorstep = across.z - getaway.width / 2;
  const spot = doorstep - 2.2;
  let [before, smokeDue] = [-1, 0];

  return (time, seconds) => {
    const left = Math.max(0, 1 - time / ARREST.stopped);
    const slewed = during(time, 0.1, ARREST.stopped);
    car.object.position.lerpVectors(halt, mine, left ** 2);
    car.object.rotation.set(Math.sin(left * Math.PI) * 0.04, slewed * 0.3, 0);
    getaway.object.position.lerpVectors(across, theirs, left ** 2);
    getaway.object.rotation.y = (slewed * Math.PI) / 2;
    getaway.setDoor(during(time, ARREST.door, ARREST.out));
    smokeDue -= seconds;
    if (smokeDue <= 0 && time < ARREST.away) {
      smokeDue = left ? 0.04 : 0.16;
      for (const wheel of [...getaway.wheels, ...(left ? car.wheels.slice(2) : [])]) {
        ride.particles.emit(wheel.getWorldPosition(new THREE.Vector3()), SMOKE);
      }
    }

    const stepped = THREE.MathUtils.clamp((time - ARREST.out) / (ARREST.away - ARREST.out), 0, 1);
    const turned = during(time, ARREST.away, ARREST.turned);
    animal.object.visible = stepped > 0;
    animal.object.position.set(lerp(-0.3, 0.4, stepped), 0, lerp(doorstep + 0.3, spot, stepped));
    animal.object.scale.setScalar(lerp(0.55, 1, during(stepped, 0, 0.25)));
    animal.object.rotation.y = lerp(0.5, Math.PI - 0.15, turned);
    animal.play(stepped < 1 ? "walk" : "idle");
    animal.update(seconds);
    tint(lerp(0.015, spotlight, during(turned, 0.4, 1)));

    const wide = { x: -0.8, y: 1, z: getaway.object.position.z - 3, yaw: -0.05, pitch: 0.3, distance: 13 };
    const close = {
      x: 0.4,
      y: animal.height * 0.35,
      z: spot,
      yaw: -0.2,
      pitch: 0.16,
      distance: 2.6 + animal.height * 1.5,
    };
    const following = { ...behind, z: behind.z + car.object.position.z - mine.z };
    ride.shoot(
      between(
        between(following, wide, during(time, 0.6, ARREST.out)),
        close,
        during(time, ARREST.out + 0.5, ARREST.turned + 0.3),
      ),
    );
    ride.update(seconds, left * 20, left ? -0.5 : 0);
    getaway.update(seconds, 0, 1);

    /** @param {number} moment */
    const isNow = (moment) => before < moment && moment <= time && time < moment + 0.3;
    if (isNow(0)) sound("screech");
    if (isNow(ARREST.door)) sound("door");
    if (isNow(ARREST.turned - 0.3)) sound("reveal");
    before = time;
  };
}
