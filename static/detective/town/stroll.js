/** Simulates the detective moving through the town, on foot or by car, in fixed steps. It draws and sends nothing. */
import { cellAt, centre, clearLine, distance, keyOf, move, path } from "../../3d/world/grid.js";
import { ahead, bearing, turn } from "../../3d/world/plane.js";
import { within, withPlazas } from "./layout.js";

/**
 * @typedef {import("../../3d/world/grid.js").Point} Point
 * @typedef {import("./layout.js").Target} Target
 * @typedef {Point & {heading: number}} Pose
 * @typedef {{way: Point[], place: number, target: Target | null, stuck: number}} Errand
 * @typedef {ReturnType<typeof makeStroll>} Stroll
 */

export const BODY = 0.5;
export const RUNNING = 6.5;
const REACH = 2;
const THING = 0.45;
/** How far from a place's middle he comes to stand. */
const ENTRY = 2.6;
const ARRIVAL = 1.2;
const ELBOW_ROOM = 1.7;
const PATIENCE = 0.4;
const RIGHT_ANGLE = Math.PI / 2;

/** @type {(value: number, limit: number) => number} */
const capped = (value, limit) => Math.min(Math.max(value, -limit), limit);

/**
 * @param {import("./layout.js").Layout} layout
 * @param {{length: number, speed: number}} car its speed is a mark from 1 to 10
 */
export function makeStroll({ streets, sites, parking }, car) {
  const carRadius = Math.min(car.length * 0.45, 2.4);
  const topSpeed = 9 + car.speed * 0.7;
  // A place is fenced on three sides: it is open only to whoever stands in it or at its door.
  const fenced = new Map(
    sites.flatMap((site) => {
      const alone = {
        ...streets,
        rows: streets.rows.map((line, row) =>
          Array.from(line, (_, column) => (keyOf({ column, row }) === keyOf(site.door) ? "." : "H")).join(""),
        ),
      };
      return [
        [keyOf(site.door), withPlazas(streets, [site.cell])],
        [keyOf(site.cell), withPlazas(alone, [site.cell])],
      ];
    }),
  );

  const me = {
    x: 0,
    z: 0,
    heading: 0,
    speed: 0,
    steer: 0,
    /** Where the camera looks, and so where "up" on the stick leads. */
    view: 0,
    isDriving: false,
    /** @type {Pose | null} */
    parked: parking,
    /** @type {Errand | null} */
    errand: null,
  };

  const cellKey = () => keyOf(cellAt(streets, me));
  const ground = () => (!me.isDriving && fenced.get(cellKey())) || streets;
  /** The place that he stands in, or -1. */
  const inside = () => sites.findIndex((site) => keyOf(site.cell) === cellKey());

  /**
   * @param {Point} to
   * @returns {Point} pushed clear of animals, things and the parked car
   */
  function around(to) {
    const things = (sites[inside()]?.targets ?? []).map((target) => ({ ...target, radius: THING }));
    return [...things, ...(me.parked ? [{ ...me.parked, radius: carRadius * 0.8 }] : [])].reduce(
      (at, thing) =>
        distance(at, thing) < thing.radius + BODY
          ? ahead(thing, bearing(thing, at), thing.radius + BODY)
          : at,
      to,
    );
  }

  function getOut() {
    Object.assign(me, {
      isDriving: false,
      speed: 0,
      steer: 0,
      parked: { x: me.x, z: me.z, heading: me.heading },
    });
    const doors = [1, -1].map((side) =>
      move(streets, me, ahead(me, me.heading + side * RIGHT_ANGLE, carRadius * 0.8 + BODY), BODY),
    );
    Object.assign(me, distance(doors[1], me) > distance(doors[0], me) + 0.01 ? doors[1] : doors[0]);
  }

  /**
   * @param {number} place
   * @param {Target | null} target
   * @returns {Point[]}
   */
  function wayTo(place, target) {
    const [from, site] = [sites[inside()], sites[place]];
    const cells = from === site ? [] : (path(streets, from?.door ?? cellAt(streets, me), site.door) ?? []);
    const way = [
      ...cells.map((cell) => centre(streets, cell)),
      ...(from === site ? [] : [within(site, 0, ENTRY)]),
    ];
    if (target || !way.length) way.push(target ?? within(site, 0, ENTRY));
    return way;
  }

  /**
   * @param {Errand} errand
   * @returns {number | null} the heading to take, or null at its end
   */
  function lead(errand) {
    const { way, target } = errand;
    const site = sites[errand.place];
    if (me.isDriving && distance(me, centre(streets, site.door)) < 5) getOut();
    // Another place is no short cut: its far side is fenced.
    const open = inside() >= 0 || cellKey() === keyOf(site.door) ? ground() : streets;
    const margin = Math.max(me.isDriving ? carRadius : 0, ELBOW_ROOM);
    while (way.length > 1 && (distance(me, way[0]) < 1 || clearLine(open, me, way[1], margin))) way.shift();
    if (inside() >= 0 && !clearLine(open, me, way[0]))
      way.splice(0, way.length, ...wayTo(errand.place, target));
    const isThere =
      way.length === 1 && inside() === errand.place && distance(me, way[0]) < (target ? ARRIVAL : 0.3);
    return isThere ? null : bearing(me, way[0]);
  }

  /**
   * @param {number} seconds
   * @param {number} wanted a heading
   * @param {number} push from 0 to 1
   */
  function go(seconds, wanted, push) {
    const bend = push ? turn(me.heading, wanted) : 0;
    // Slow in a bend, so that even the fastest car gets round within a street.
    const pace = push * (me.isDriving ? topSpeed * Math.max(0.2, Math.cos(bend) ** 3) : RUNNING);
    me.heading += capped(bend, (me.isDriving ? 3.2 : 14) * seconds);
    me.steer += (capped(bend, 1) - me.steer) * 10 * seconds;
    me.speed += capped(pace - me.speed, (me.isDriving && pace > me.speed ? 13 : 40) * seconds);
    const to = ahead(me, push && !me.isDriving ? wanted : me.heading, me.speed * seconds);
    // An errand must end: whoever is wedged behind something squeezes past it.
    const squeezes = me.isDriving || (me.errand?.stuck ?? 0) > PATIENCE;
    const next = move(ground(), me, squeezes ? to : around(to), me.isDriving ? carRadius : BODY);
    if (me.errand && distance(me, next) < me.speed * seconds * 0.5) me.errand.stuck += seconds;
    Object.assign(me, next);
  }

  /** @param {number} seconds */
  function look(seconds) {
    const site = sites[inside()];
    const off = turn(me.view, me.heading);
    const pace = Math.min(me.speed / RUNNING, 1.3) * seconds;
    if (site) me.view += turn(me.view, site.turn + Math.PI) * 3 * seconds;
    else if (me.errand) me.view += capped(off, 1.2) * 2.4 * pace;
    // Going straight on settles the view along the street; walking at the camera leaves it alone.
    else me.view += (Math.sin(off) * 1.5 - Math.sin(4 * me.view) * 0.16) * pace;
  }

  return {
    me,
    inside,
    /** The place that he is in or in front of, or -1. */
    near: () => sites.findIndex((site) => [site.cell, site.door].some((cell) => keyOf(cell) === cellKey())),
    /** The nearest animal or thing, if it is within reach. */
    atHand() {
      const targets = (sites[inside()]?.targets ?? []).filter((target) => distance(me, target) < REACH);
      return targets.sort((a, b) => distance(me, a) - distance(me, b)).at(0) ?? null;
    },
    /** @param {number} place */
    jumpTo(place) {
      if (me.isDriving) getOut();
      const facing = sites[place].turn + Math.PI;
      Object.assign(me, within(sites[place], 0, ENTRY), {
        heading: facing,
        view: facing,
        speed: 0,
        errand: null,
      });
    },
    /**
     * Goes there by himself, until the stick is touched.
     * @param {number} place
     * @param {Target | null} [target]
     */
    sendTo(place, target = null) {
      me.errand = { way: wayTo(place, target), place, target, stuck: 0 };
    },
    /** Gets out, or gets in. The car comes when it is called, and waits in the street. */
    switchRide() {
      me.errand = null;
      if (me.isDriving) return getOut();
      const site = sites[inside()];
      if (me.parked && distance(me, me.parked) < carRadius + 4) Object.assign(me, me.parked);
      else if (site) Object.assign(me, centre(streets, site.door), { heading: site.turn + RIGHT_ANGLE });
      Object.assign(me, move(streets, me, me, carRadius), { isDriving: true, speed: 0, parked: null });
    },
    /**
     * @param {number} seconds
     * @param {{x: number, y: number}} stick
     * @returns {Target | null} what an errand has just reached
     */
    step(seconds, stick) {
      const push = Math.min(Math.hypot(stick.x, stick.y), 1);
      if (push) me.errand = null;
      const { errand } = me;
      const led = errand && lead(errand);
      if (led === null) me.errand = null;
      go(seconds, led ?? me.view - Math.atan2(stick.x, stick.y), led === null ? push : 1);
      look(seconds);
      return errand && led === null ? errand.target : null;
    },
  };
}
