/** Draws the credits drive: the opening, and then a camera that wanders round the car. */
import { between, during } from "../scenes/camera.js";
import { buildRide, OPENING } from "../scenes/ride.js";

const CRUISE = { speed: 13, x: -2.2 };
const SHOT_SECONDS = 9;

/**
 * @param {import("../../3d/world/viewport.js").Viewport} viewport
 * @param {import("../scenes/specs.js").DriveSpec} spec
 */
export async function buildDrive(viewport, spec) {
  const ride = await buildRide(viewport, spec);
  const { object, length } = ride.car;
  let time = 0;

  /** @param {number} driven seconds */
  function film(driven) {
    const { x, z } = object.position;
    const shots = [
      ride.behind(),
      { x, y: 1.1, z, yaw: -2.55, pitch: 0.14, distance: 4.5 + length },
      { x, y: 1.2, z, yaw: -3.3, pitch: 0.2, distance: 3.5 + length },
      { x, y: 2, z: z + 2, yaw: -0.45, pitch: 0.1, distance: 9 + length },
    ];
    const number = Math.floor(driven / SHOT_SECONDS);
    const [from, to] = [shots[number % shots.length], shots[(number + 1) % shots.length]];
    const into = driven % SHOT_SECONDS;
    ride.shoot(between(from, to, viewport.isCalm ? Number(into > 4) : during(into, 2, 7)));
  }

  return {
    viewport,
    /** @param {number} seconds */
    update(seconds) {
      time += seconds;
      const speed = ride.open(Math.min(time, OPENING.end), CRUISE);
      const driven = time - OPENING.end;
      if (driven > 0) {
        object.position.z += driven * speed;
        object.position.x += Math.sin(driven * 0.5) * 0.5;
        film(driven);
      }
      ride.update(seconds, speed, driven > 0 ? Math.cos(driven * 0.5) * 0.15 : 0);
    },
  };
}
