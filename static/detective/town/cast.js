/** Draws the detective, his car and the animals at the positions from stroll.js, and follows him with the camera. */

import { makeAnimal } from "../../3d/figures/animal.js";
import { makeCar } from "../../3d/figures/car.js";
import { distance } from "../../3d/world/grid.js";
import { bearing, turn } from "../../3d/world/plane.js";
import * as THREE from "../../vendor/three/three.js";
import { shade } from "../scenes/props.js";
import { within } from "./layout.js";
import { DETAIL_SIGHT } from "./sites.js";
import { RUNNING } from "./stroll.js";

const { damp, lerp, clamp, radToDeg } = THREE.MathUtils;
const NOTICE = 7;
// Half the width that the camera must see, per metre of distance: a place has to fit on a narrow phone.
const NARROWEST = 0.37;

/**
 * @param {import("../../3d/world/viewport.js").Viewport} viewport
 * @param {import("./chapter.js").Plan} plan
 * @param {import("./layout.js").Layout} layout
 */
export async function gatherCast(viewport, plan, { sites }) {
  const { scene, camera } = viewport;
  const homes = sites.flatMap((site) => site.targets.filter((target) => target.kind === "animal"));
  const [car, detective, ...animals] = await Promise.all([
    makeCar(plan.car),
    makeAnimal(plan.detective),
    ...homes.map(({ place, number }) => makeAnimal(plan.places[place].animals[number])),
  ]);
  const walker = new THREE.Group();
  shade(walker, 1.2);
  const ring = new THREE.Mesh(
    new THREE.RingGeometry(0.72, 0.9, 28).rotateX(-Math.PI / 2),
    new THREE.MeshBasicMaterial({ color: "#ff8a3c" }),
  );
  shade(car.object, car.width * 1.3, car.length * 1.15);
  animals.forEach(({ object }, number) => {
    shade(object, 1.3);
    object.position.set(homes[number].x, 0, homes[number].z);
    object.rotation.y = sites[homes[number].place].turn;
  });
  scene.add(walker, ring, car.object, ...animals.map((animal) => animal.object));
  const focus = new THREE.Vector3();
  let [behind, above, aim] = [0, 0, 0];

  /**
   * @param {number} seconds 0 cuts
   * @param {import("./stroll.js").Stroll} stroll
   * @param {import("../../3d/world/grid.js").Point} at
   */
  function film(seconds, { me, inside }, at) {
    const site = sites[inside()];
    const middle = site ? within(site, 0, 0.6) : at;
    /** @type {(now: number, wanted: number, pace: number) => number} */
    const ease = (now, wanted, pace) => (seconds ? damp(now, wanted, pace, seconds) : wanted);
    const pace = site ? 4 : 8;
    focus.set(
      ease(focus.x, lerp(middle.x, at.x, 0.12), pace),
      0,
      ease(focus.z, lerp(middle.z, at.z, 0.12), pace),
    );
    behind = ease(behind, site ? 10.6 : me.isDriving ? 8.5 + car.length * 0.6 : 8.6, 3);
    above = ease(above, site ? 6 : 5, 3);
    aim = ease(aim, site ? (camera.aspect < 1 ? 1.3 : 2.1) : 2.6, 3);
    camera.position.set(focus.x - Math.sin(me.view) * behind, above, focus.z - Math.cos(me.view) * behind);
    camera.lookAt(focus.x, aim, focus.z);
    camera.fov = clamp(radToDeg(2 * Math.atan(NARROWEST / camera.aspect)), 56, 80);
    camera.updateProjectionMatrix();
  }

  return {
    car,
    /** @param {import("./layout.js").Target} target an animal's */
    heightOf: (target) => animals[homes.indexOf(target)].height,
    /**
     * @param {number} seconds 0 cuts
     * @param {import("./stroll.js").Stroll} stroll
     * @param {import("../../3d/world/grid.js").Point} at where he is between two steps
     */
    update(seconds, stroll, at) {
      const { me } = stroll;
      const [seat, ride, target] = [
        me.isDriving ? car.seats[0] : walker,
        me.isDriving ? { ...at, heading: me.heading } : me.parked,
        stroll.atHand(),
      ];
      if (detective.object.parent !== seat) seat.add(detective.object);
      walker.visible = !me.isDriving;
      walker.position.set(at.x, 0, at.z);
      walker.rotation.y = me.heading;
      detective.play(
        me.isDriving ? "sit" : me.speed > RUNNING * 0.55 ? "run" : me.speed > 0.2 ? "walk" : "idle",
      );
      detective.update(seconds);
      car.object.visible = ride !== null;
      if (ride) {
        car.object.position.set(ride.x, 0, ride.z);
        car.object.rotation.y = ride.heading;
      }
      car.update(seconds, me.isDriving ? me.speed : 0, me.isDriving ? me.steer : 0);
      ring.visible = target !== null;
      if (target) ring.position.set(target.x, 0.02, target.z);
      film(seconds, stroll, at);
      animals.forEach(({ object, update }, number) => {
        const home = homes[number];
        object.visible = distance(camera.position, home) < DETAIL_SIGHT;
        if (!object.visible) return;
        const facing = distance(at, home) < NOTICE ? bearing(home, at) : sites[home.place].turn;
        object.rotation.y += turn(object.rotation.y, facing) * Math.min(1, 5 * seconds);
        update(seconds);
      });
    },
    dispose() {
      for (const figure of [detective, car, ...animals]) figure.dispose();
    },
  };
}
