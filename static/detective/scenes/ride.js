/** The road, the car and its crew, and the opening that the chase and the drive share. The road runs along +z. */

import { makeAnimal } from "../../3d/figures/animal.js";
import { makeCar } from "../../3d/figures/car.js";
import { buildRoad, HOUSE_LINE, ROAD_WIDTH } from "../../3d/world/road.js";
import * as THREE from "../../vendor/three/three.js";
import { between, during, shoot } from "./camera.js";
import { makeParticles } from "./particles.js";
import { decal, GROUND, shade } from "./props.js";
import { sound } from "./sounds.js";

/**
 * @typedef {Awaited<ReturnType<typeof buildRide>>} Ride
 * @typedef {import("./camera.js").Shot} Shot
 */

/** Seconds into the opening. */
export const OPENING = { walk: 1.5, hop: 3.7, seated: 4.2, start: 4.7, end: 7 };
const DUST = { asphalt: "#d5d8e6", sand: "#f7e2b4", schnee: "#ffffff", gras: "#e6d6a8" };
const { clamp, lerp } = THREE.MathUtils;

/**
 * @param {import("../../3d/world/viewport.js").Viewport} viewport
 * @param {import("./specs.js").CarSpec} spec
 */
export async function putCar({ scene, look }, spec) {
  const car = await makeCar(spec);
  shade(car.object, car.width * 1.3, car.length * 1.2);
  if (look.lamps > 0.5) {
    const beam = decal(
      new THREE.CircleGeometry(13, 8, -Math.PI / 2 - 0.3, 0.6),
      "#ffe9a8",
      0.55 * look.lamps,
    );
    const fade = Array.from({ length: beam.geometry.attributes.position.count }, (_, at) => [
      1,
      1,
      1,
      Number(!at),
    ]);
    beam.geometry.setAttribute("color", new THREE.Float32BufferAttribute(fade.flat(), 4));
    beam.material.vertexColors = true;
    beam.position.y = GROUND;
    car.object.add(beam);
  }
  scene.add(car.object);
  return car;
}

/**
 * @param {import("../../3d/world/viewport.js").Viewport} viewport
 * @param {import("./specs.js").Ride} spec
 */
export async function buildRide(viewport, spec) {
  buildRoad(viewport, spec.world);
  const [car, ...animals] = await Promise.all([
    putCar(viewport, spec.car),
    ...spec.crew.map(({ figure }) => makeAnimal(figure)),
  ]);
  const particles = makeParticles(viewport.scene);
  const dust = [DUST[/** @type {keyof typeof DUST} */ (spec.world.surface)]];
  const kerb = -ROAD_WIDTH / 2;
  const parkedAt = kerb + 1.3 + car.width / 2;
  const nose = car.length / 2;
  const crew = animals.map((animal, index) => {
    const seat = car.seats[index];
    const door = parkedAt + Math.sign(seat.position.x) * (car.width / 2 + 0.6);
    // The driver has to go round the bonnet.
    const corners = index
      ? [
          [kerb + 0.7, nose + 2],
          [door, nose],
        ]
      : [
          [kerb + 2, nose + 2.3],
          [door, nose + 0.5],
        ];
    const way = new THREE.CatmullRomCurve3(
      [...corners, [door, seat.position.z]].map(([x, z]) => new THREE.Vector3(x, 0, z)),
    );
    viewport.scene.add(animal.object);
    return { animal, seat, way, patch: shade(animal.object, 1) };
  });
  let [before, dustDue] = [0, 0];

  /** @param {number} time */
  function board(time) {
    const walked = clamp((time - OPENING.walk) / (OPENING.hop - OPENING.walk), 0, 1);
    const hop = during(time, OPENING.hop, OPENING.seated);
    for (const { animal, seat, way, patch } of crew) {
      const { object } = animal;
      patch.visible = !hop;
      animal.play(hop ? "sit" : walked ? "walk" : "idle");
      if (hop === 1) {
        seat.add(object);
        object.position.setScalar(0);
        object.scale.setScalar(1);
        object.rotation.y = 0;
        continue;
      }
      const heading = way.getTangentAt(walked);
      const facing = (Math.atan2(heading.x, heading.z) + 2 * Math.PI) % (2 * Math.PI);
      object.position.copy(way.getPointAt(walked)).lerp(seat.getWorldPosition(new THREE.Vector3()), hop);
      object.position.y += Math.sin(hop * Math.PI) * 0.7;
      object.scale.setScalar(lerp(1, seat.scale.x, hop));
      object.rotation.y = lerp(0.35, facing, during(time, OPENING.walk, OPENING.walk + 0.3)) * (1 - hop);
    }
    car.setDoor(
      during(time, OPENING.hop - 0.35, OPENING.hop) - during(time, OPENING.seated, OPENING.seated + 0.25),
    );
    if (before < OPENING.seated + 0.2 && time >= OPENING.seated + 0.2) sound("door");
    before = time;
  }

  return {
    car,
    particles,
    dust,
    /**
     * The view from behind, in which the opening ends.
     * @returns {Shot}
     */
    behind() {
      const { x, z } = car.object.position;
      const isTall = viewport.camera.aspect < 1;
      return {
        x: x * (isTall ? 0.8 : 0.5),
        y: 1,
        z: z + 5,
        yaw: 0,
        pitch: isTall ? 0.29 : 0.22,
        distance: 10.5 + car.length * 1.05,
      };
    },
    /**
     * @param {Shot} shot
     * @param {number} [widen]
     */
    shoot: (shot, widen) => shoot(viewport.camera, shot, { widen, within: HOUSE_LINE - 1.8 }),
    /**
     * Puts everything where it is at one moment of the opening.
     * @param {number} time
     * @param {{speed: number, x: number}} goal how the car is going when the opening ends
     * @returns {number} the car's speed
     */
    open(time, goal) {
      const driven = Math.max(0, time - OPENING.start);
      const speed = (goal.speed * driven) / (OPENING.end - OPENING.start);
      const out = during(time, OPENING.start, OPENING.end);
      car.object.position.set(lerp(parkedAt, goal.x, out), 0, (speed * driven) / 2);
      car.object.rotation.y = Math.sin(out * Math.PI) * (goal.x - parkedAt) * 0.05;
      board(time);
      const front = {
        x: kerb + 2.7,
        y: 1.5,
        z: car.object.position.z + nose,
        yaw: -Math.PI - 0.03,
        pitch: 0.08,
        distance: 11.5,
      };
      const side = {
        ...front,
        x: parkedAt,
        z: car.object.position.z,
        yaw: -Math.PI + 0.65,
        pitch: 0.26,
        distance: 5.5 + car.length,
      };
      const near = between(front, side, during(time, OPENING.walk, OPENING.seated));
      const swing = viewport.isCalm
        ? Number(time > OPENING.start)
        : during(time, OPENING.seated, OPENING.end);
      const behind = this.behind();
      const shot = between(near, behind, swing);
      // It looks ahead only once it is behind the car.
      this.shoot({ ...shot, z: lerp(near.z, behind.z, swing ** 6) });
      return speed;
    },
    /**
     * @param {number} seconds
     * @param {number} speed
     * @param {number} steer
     */
    update(seconds, speed, steer) {
      car.update(seconds, speed, steer);
      for (const { animal } of crew) animal.update(seconds);
      dustDue -= seconds;
      if (speed > 1 && dustDue <= 0) {
        dustDue = 0.025;
        for (const wheel of car.wheels.slice(2)) {
          particles.emit(wheel.getWorldPosition(new THREE.Vector3()), {
            colours: dust,
            size: 0.2,
            speed: 1.2,
            lift: 1.2,
            carried: speed * 0.9,
            seconds: 0.4,
          });
        }
      }
      particles.update(seconds);
    },
  };
}
