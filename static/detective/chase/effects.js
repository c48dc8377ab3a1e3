/** How each event of the race looks, sounds and feels. */
import * as THREE from "../../vendor/three/three.js";
import { sound } from "../scenes/sounds.js";

/**
 * @typedef {object} Kit
 * @property {import("../scenes/ride.js").Ride} ride
 * @property {import("../../3d/figures/car.js").Car} getaway
 * @property {import("../scenes/impact.js").Impact} impact
 */

const BLUE = ["#ffffff", "#9fdcff", "#39a9ff", "#ffe14a"];
const SPLINTERS = {
  colours: ["#f0402e", "#fff6ea", "#ffc93c"],
  count: 22,
  size: 0.12,
  speed: 11,
  seconds: 0.5,
  carried: 14,
  isSharp: true,
};

/**
 * @param {Kit} kit
 * @param {import("./race.js").Race} race
 * @param {import("./race.js").RaceEvent} event
 */
export function showEvent({ ride: { car, particles }, impact }, race, { type }) {
  const { position } = car.object;
  const bonnet = { x: position.x, y: 0.9, z: position.z + car.length / 2 + 2 };
  // Read anew in each frame, so that a word travels with the car. Above it, it would hide the road.
  const onCar = () => new THREE.Vector3(0, car.height * 0.4, -car.length / 4).add(position);
  switch (type) {
    case "crash":
      particles.emit(bonnet, SPLINTERS);
      impact.word(race.car.turbo ? "Aus dem Weg!" : "Rums!", onCar, race.car.turbo ? "big" : "bad");
      impact.slow(0.07, 0.1);
      if (race.car.turbo) impact.shake(0.6);
      else impact.hurt();
      return sound("crash");
    case "near":
      impact.word("Knapp!", onCar, "cool");
      impact.slow(0.14, 0.45);
      sound("whoosh");
      return sound("zap");
    case "spark":
      particles.emit(bonnet, { ...SPLINTERS, colours: BLUE, count: 9, size: 0.08 });
      return sound("spark", 2 ** race.car.charge);
    case "ready":
      return sound("dodge");
    case "turbo":
      impact.word("Turbo!", onCar, "big");
      impact.shake(0.5);
      return sound("turbo");
    case "caught":
      return impact.shake(0.7);
  }
}

/**
 * @param {Kit} kit
 * @param {import("./race.js").Race} race
 * @param {number} steps since the race began
 */
export function showTrails({ ride: { car, particles, dust }, getaway }, race, steps) {
  if (race.car.turbo) {
    const { x, z } = car.object.position;
    for (const side of [-1, 1]) {
      const pipe = { x: x + side * car.width * 0.22, y: 0.45, z: z - car.length / 2 + 0.3 };
      particles.emit(pipe, {
        colours: BLUE,
        size: 0.26,
        speed: 0.6,
        carried: race.car.speed * 0.75,
        seconds: 0.2,
      });
    }
  }
  if (steps % 4) return;
  const { x, z } = getaway.object.position;
  const tail = { x: x + (steps % 8 ? 0.7 : -0.7), y: 0.3, z: z - getaway.length / 2 };
  const colours = race.isTiring ? ["#4a4466", "#2c2842"] : dust;
  particles.emit(tail, {
    colours,
    size: race.isTiring ? 0.55 : 0.35,
    speed: 1,
    lift: race.isTiring ? 4 : 1.2,
    carried: 18,
    seconds: 0.45,
  });
}
