/** Scripted players for the showdown and the chase. They see only what a person sees on screen. */

import { cellAt, centre, clearLine, distance, isOpen, parse, ways } from "/static/3d/world/grid.js";
import { seeded } from "/static/common/random.js";
import { fixedSteps } from "/static/common/steps.js";
import { gapOf, LANES, newRace, stepRace } from "/static/detective/chase/race.js";
import { newDuel, stepDuel } from "/static/detective/fight/duel.js";

const REACTION = 0.3;

function towards(from, to, sign = 1) {
  const length = distance(from, to) || 1;
  return { x: (sign * (to.x - from.x)) / length, z: (sign * (to.z - from.z)) / length };
}

const FIGHTERS = {
  statue: () => () => ({ x: 0, z: 0, attack: false, roll: false }),
  rooted: () => () => ({ x: 0, z: 0, attack: true, roll: false }),
  masher:
    () =>
    ({ hero, foe }) => ({ ...towards(hero, foe), attack: true, roll: false }),
  flailer:
    (random) =>
    ({ hero, foe }) => ({ ...towards(hero, foe), attack: true, roll: random() < 0.03 }),
  roller:
    () =>
    ({ hero, foe }) => ({ ...towards(hero, foe), attack: false, roll: true }),
  /** Runs to the far end of the streets, and waits there. */
  hider() {
    let way;
    return ({ grid, hero }) => {
      way ??= [...ways(grid, cellAt(grid, hero)).values()].at(-1).map((cell) => centre(grid, cell));
      if (way.length && distance(hero, way[0]) < 1) way.shift();
      return { ...towards(hero, way[0] ?? hero), attack: false, roll: false };
    };
  },
  wanderer(random) {
    let angle = 0;
    return () => {
      if (random() < 0.012) angle = random() * 7;
      return { x: Math.sin(angle), z: Math.cos(angle), attack: random() < 0.05, roll: random() < 0.05 };
    };
  },
  dodger:
    () =>
    ({ hero, foe, rules, orbs, waves }) => {
      const warned = foe.mode === "windUp" && rules.windUp - foe.timer > REACTION;
      const roll =
        (warned && foe.attack.kind === "strike" && foe.timer < 0.25) ||
        orbs.some((orb) => orb.attack && !orb.isDodged && distance(orb, hero) < 2.5) ||
        waves.some((wave) => !wave.isSpent && distance(wave, hero) - wave.radius < 2);
      return { ...towards(hero, foe, warned ? -1 : 1), attack: !warned, roll };
    },
};

/** Plays to the end card, or for `seconds`, and notes every event and every broken rule. */
export function fight({ rows, level, player, seed, size = 1.3, fps = 60, seconds = 240 }) {
  const grid = parse(rows);
  const duel = newDuel({ grid, level, size, seed });
  const decide = FIGHTERS[player](seeded(seed + 1));
  const [events, faults] = [[], new Set()];
  const isOver = () => events.at(-1)?.type === "card" || duel.time >= seconds;
  const advance = fixedSteps(() => {
    if (isOver()) return;
    const { hero, foe } = duel;
    const before = {
      hero: { ...hero },
      foe: { ...foe },
      orbs: new Map(duel.orbs.map((orb) => [orb, { ...orb }])),
    };
    stepDuel(duel, decide(duel));
    for (const who of ["hero", "foe"]) {
      const isOutside = isOpen(grid, cellAt(grid, duel[who])) && clearLine(grid, before[who], duel[who]);
      if (!isOutside) faults.add(`${who} in a house`);
    }
    for (const [orb, was] of before.orbs) if (!clearLine(grid, was, orb)) faults.add("orb through a house");
    if (before.foe.mode === "windUp" && distance(before.foe, foe)) faults.add("walks while winding up");
    const happened = duel.events.splice(0);
    const hurt = happened.reduce((sum, { type, amount }) => sum + (type === "hurt" ? amount : 0), 0);
    if (hero.life !== Math.max(0, before.hero.life - hurt)) faults.add("life lost without a hit");
    for (const { type, attack } of happened) {
      events.push({ type, time: duel.time, attack, foeLife: foe.life, sees: clearLine(grid, hero, foe) });
    }
  });
  while (!isOver()) advance(1 / fps);
  const { ending, hero, foe } = duel;
  return {
    won: ending?.isWon,
    events,
    faults: [...faults],
    end: [hero.x, hero.z, hero.life, foe.x, foe.z, foe.life],
  };
}

const DRIVERS = {
  asleep: () => ({ steer: 0, turbo: false }),
  reckless({ car, things }) {
    const next = things.find((thing) => thing.kind === "obstacle" && thing.state === "ahead");
    return { steer: (next?.x ?? 0) - car.x, turbo: false };
  },
  careful({ car, rows }) {
    const next = rows.find((row) => row.along > car.along - 2);
    return { steer: next ? LANES[next.free] - car.x : 0, turbo: false };
  },
  grazer({ car, rows }) {
    const next = rows.findIndex((row) => row.along > car.along - 2);
    const [lane, blocked] = [rows[next], rows[next - 1] ?? rows[next]].map((row) => LANES[row?.free ?? 1]);
    return { steer: lane + Math.sign(blocked - lane) * 1.1 - car.x, turbo: false };
  },
  racer: (race) => ({ ...DRIVERS.careful(race), turbo: true }),
};

export function race({ player, seed, speed, fps = 60 }) {
  const race = newRace({ seed, speed });
  let [widest, getawayHits] = [0, 0];
  const advance = fixedSteps(() => {
    stepRace(race, DRIVERS[player](race));
    widest = Math.max(widest, gapOf(race));
    const { x, along } = race.getaway;
    getawayHits += race.things.filter(
      (thing) =>
        thing.kind === "obstacle" && Math.abs(thing.along - along - 2) < 2.5 && Math.abs(thing.x - x) < 1.4,
    ).length;
  });
  while (!race.isOver && race.time < 300) advance(1 / fps);
  const { isOver, time, crashes, car, events } = race;
  return {
    isOver,
    time,
    crashes,
    widest,
    getawayHits,
    along: car.along,
    events: events.map(({ type }) => type),
  };
}
