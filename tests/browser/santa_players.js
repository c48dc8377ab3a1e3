/**
 * Players for Sober Santa's rules: a search that finds a way, and scripted people of different skill.
 * They get the rules as an argument, since Node and the browser find those at different addresses.
 */

const STEP = 1 / 60;
const KNOCKS = ["graze", "aerial", "snowball", "edge", "chimney"];

/**
 * How far a run gets without touching anything, with keys that change at most five times a second.
 * A depth-first search that skips runs much like one it has tried: it can miss a way, but not invent one.
 */
export function farthest({ step }, start, goal) {
  const [open, seen] = [[start], new Set()];
  let reached = start.s;
  while (open.length && reached < goal) {
    const run = open.pop();
    const inward = run.x + run.drift * 0.3 > 0 ? -1 : 1;
    for (const key of [-inward, 0, inward]) {
      const tried = { ...run };
      let isClean = true;
      for (let n = 0; n < 12 && isClean; n++)
        isClean = !step(tried, key, STEP).some((e) => KNOCKS.includes(e));
      const cell = `${tried.s}/${Math.round(tried.x * 2)}/${Math.round(tried.drift / 3)}`;
      if (!isClean || seen.has(cell)) continue;
      seen.add(cell);
      open.push(tried);
      reached = Math.max(reached, tried.s);
    }
  }
  return reached;
}

/**
 * `reaction`: seconds until what they see reaches their thumb. `foresight`: seconds of Santa's drift that they
 * allow for. `sight`: seconds of roof that they mind. `shake`: the error of their thumb.
 */
export const SKILLS = {
  idle: { reaction: 0.3, foresight: 0, sight: 0, shake: 0, gain: 0 },
  beginner: { reaction: 0.36, foresight: 0.2, sight: 0.9, shake: 0.3, gain: 0.3 },
  casual: { reaction: 0.27, foresight: 0.28, sight: 1.1, shake: 0.2, gain: 0.36 },
  practised: { reaction: 0.18, foresight: 0.3, sight: 1.2, shake: 0.1, gain: 0.5 },
};

/** The place across the roof that looks best from here: near the next treat, away from obstacles and the eaves. */
function aim({ speedAt, placeOf, SIZES }, run, sight) {
  const reach = speedAt(run.s) * sight;
  const stretches = [...new Set([run.roof(run.s), run.roof(run.s + reach)])];
  const ahead = (list) => stretches.flatMap((s) => s[list]).filter((t) => t.s > run.s && t.s < run.s + reach);
  const half = Math.min(...stretches.map((stretch) => stretch.half));
  const [treat] = ahead("treats")
    .filter(({ s }) => s > run.s + reach / 4)
    .sort((a, b) => a.s - b.s);
  const obstacles = ahead("obstacles");
  let best = { x: 0, cost: Number.POSITIVE_INFINITY };
  for (let x = 0.8 - half; x <= half - 0.8; x += 0.2) {
    let cost = 0.3 * Math.abs(x - run.x) + (treat ? 0.8 * Math.abs(x - treat.x) : 0.4 * Math.abs(x));
    for (const obstacle of obstacles) {
      const share = (obstacle.s - run.s) / reach;
      const passes = run.x + (x - run.x) * Math.min(share * 2, 1);
      const gap = Math.abs(passes - placeOf(obstacle, obstacle.s)) - SIZES[obstacle.kind];
      cost += Math.max(1.2 - gap, 0) * (obstacle.kind === "chimney" ? 9 : 4) * (1.2 - share);
    }
    if (cost < best.cost) best = { x, cost };
  }
  return best.x;
}

/** Plays one run to its fall, or for ten minutes. */
export function play(rules, seed, { reaction, foresight, sight, shake, gain }) {
  const [run, dice] = [rules.newRun(seed), rules.seeded(`thumb/${seed}`)];
  const onItsWay = Array(Math.round(reaction / STEP)).fill(0);
  let [steps, target, error] = [0, 0, 0];
  for (; !run.fall && steps < 600 / STEP; steps++) {
    if (steps % 6 === 0) target = aim(rules, run, sight);
    if (steps % 15 === 0) error = (dice() * 2 - 1) * shake;
    onItsWay.push(Math.max(-1, Math.min(1, (target - run.x - run.drift * foresight) * gain + error)));
    rules.step(run, onItsWay.shift(), STEP);
  }
  return {
    seconds: steps * STEP,
    points: rules.pointsOf(run),
    fall: run.fall,
    layout: run.roof(run.s).layout,
  };
}
