/** Trials of the world kit and the 3D chapter that run inside a page. Each returns what it saw. */

import * as grids from "/static/3d/world/grid.js";
import { brightness, makeRockets } from "/static/3d/world/rockets.js";
import { seeded } from "/static/common/random.js";
import { fixedSteps } from "/static/common/steps.js";
import { layOut } from "/static/detective/town/layout.js";
import { signposts } from "/static/detective/town/signposts.js";
import { BODY, makeStroll } from "/static/detective/town/stroll.js";

const STEP = 1 / 60;
const STILL = { x: 0, y: 0 };

/** From a single street among parks to an open square, with a toy car or a bus. */
function anyTown(seed) {
  const dice = seeded(seed);
  const upTo = (count) => Math.floor(dice() * count);
  const [width, depth, streets, solids] = [3 + upTo(12), 3 + upTo(12), dice(), ["HHHPT1", "P", "H"][upTo(3)]];
  const cell = (isFirst) => (isFirst || dice() < streets ? "." : solids[upTo(solids.length)]);
  const rows = Array.from({ length: depth }, (_, row) =>
    Array.from({ length: width }, (_, column) => cell(!row && !column)).join(""),
  );
  const animals = Array.from({ length: 3 + upTo(6) }, () => upTo(5));
  const layout = layOut(rows, animals);
  const stroll = makeStroll(layout, { length: 3.5 * (0.6 + dice() * 1.6), speed: 1 + upTo(10) });
  stroll.jumpTo(0);
  return { rows, animals, layout, stroll, dice, upTo };
}

function isInWall(grid, { x, z }, radius) {
  return Array.from({ length: 8 }, (_, eighth) => (eighth * Math.PI) / 4).some((angle) => {
    const edge = { x: x + Math.sin(angle) * radius, z: z + Math.cos(angle) * radius };
    return !grids.isOpen(grid, grids.cellAt(grid, edge));
  });
}

export function rampage(towns) {
  const seen = { inWalls: [], throughFences: [], metres: 0 };
  for (let seed = 0; seed < towns; seed++) {
    const { layout, stroll, dice } = anyTown(seed);
    let stick = STILL;
    for (let step = 0; step < 1500; step++) {
      if (dice() < 0.02) stick = { x: dice() * 2 - 1, y: dice() * 2 - 1 };
      if (dice() < 0.004) stroll.switchRide();
      const [from, near, inside] = [{ ...stroll.me }, stroll.near(), stroll.inside()];
      stroll.step(STEP, stick);
      seen.metres += grids.distance(from, stroll.me);
      if (isInWall(layout.grid, stroll.me, BODY - 0.01)) seen.inWalls.push(seed);
      const crossed = stroll.inside() !== inside;
      if (crossed && stroll.near() !== near) seen.throughFences.push(seed);
    }
  }
  return seen;
}

export function errands(towns) {
  const seen = { failed: [], done: 0 };
  for (let seed = 0; seed < towns; seed++) {
    const { layout, animals, stroll, dice, upTo } = anyTown(seed);
    for (const place of animals.keys()) {
      const { targets } = layout.sites[place];
      const target = targets[upTo(targets.length)];
      if (dice() < 0.5) stroll.switchRide();
      for (let step = upTo(90), stick = { x: dice() - 0.5, y: dice() - 0.7 }; step > 0; step--)
        stroll.step(STEP, stick);
      stroll.sendTo(place, target);
      let reached = null;
      for (let step = 0; step < 90 * 60 && stroll.me.errand; step++) reached = stroll.step(STEP, STILL);
      if (reached === target && stroll.inside() === place) seen.done++;
      else seen.failed.push([seed, place, stroll.me.isDriving]);
    }
  }
  return seen;
}

export function atFrameRate(fps) {
  const { stroll, dice } = anyTown("the same town");
  let [steps, stick] = [0, STILL];
  const advance = fixedSteps((seconds) => {
    if (steps % 40 === 0) stick = { x: dice() * 2 - 1, y: dice() * 2 - 1 };
    if (steps++ % 300 === 299) stroll.switchRide();
    stroll.step(seconds, stick);
  });
  for (let frame = 0; frame < 20 * fps; frame++) advance(1 / fps);
  return { steps, ...stroll.me };
}

export function wrongSigns(towns) {
  const seen = { wrong: 0, arms: 0 };
  for (let seed = 0; seed < towns; seed++) {
    const { layout } = anyTown(seed);
    for (const post of signposts(layout)) {
      const cell = grids.cellAt(layout.grid, post);
      for (const { place, heading } of post.arms) {
        const site = layout.sites[place];
        const next = {
          column: cell.column + Math.round(Math.sin(heading)),
          row: cell.row + Math.round(Math.cos(heading)),
        };
        const [before, after] = [cell, next].map((from) =>
          grids.keyOf(from) === grids.keyOf(site.cell)
            ? 0
            : grids.path(layout.streets, from, site.door)?.length,
        );
        seen.arms++;
        if (after !== before - 1) seen.wrong++;
      }
    }
  }
  return seen;
}

export function fireworks(seconds) {
  const show = makeRockets("trial");
  const seen = { rockets: new Set(), salvoes: [], brightened: 0, cutShort: 0, stock: new Set() };
  for (let step = 0; step < seconds * 60; step++) {
    const [before, known] = [show.sparks.map((spark) => [spark.age, brightness(spark)]), seen.rockets.size];
    show.step(STEP, { x: 0, z: 0, heading: 0 });
    show.sparks.forEach((spark, number) => {
      const [age, light] = before[number];
      if (spark.age < age) seen.cutShort += light > 0.05;
      else seen.brightened += brightness(spark) > light && spark.age > 0;
    });
    for (const rocket of show.rockets) seen.rockets.add(rocket);
    if (seen.rockets.size > known) seen.salvoes.push([step, seen.rockets.size - known]);
    seen.stock.add(show.sparks.length);
  }
  return { ...seen, rockets: [...seen.rockets], stock: [...seen.stock] };
}
