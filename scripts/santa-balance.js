/** Prints the figures of docs/arcade.md for Sober Santa's rules: `node scripts/santa-balance.js`. */
import * as roof from "../static/arcade/santa/rules/roof.js";
import * as run from "../static/arcade/santa/rules/run.js";
import { seeded } from "../static/common/random.js";
import { farthest, play, SKILLS } from "../tests/browser/santa_players.js";

const SEEDS = Array.from({ length: 100 }, (_, seed) => seed);
const HOUSES = 100;
const rules = { ...roof, ...run, seeded };

for (const [name, skill] of Object.entries(SKILLS)) {
  const runs = SEEDS.map((seed) => play(rules, seed, skill));
  const [seconds, points] = ["seconds", "points"].map((figure) => {
    const sorted = runs.map((result) => Math.round(result[figure])).sort((a, b) => a - b);
    return `${sorted[50]} (${sorted[10]}–${sorted[90]})`;
  });
  console.log(`${name}: ${seconds} seconds, ${points} points`);
}

const goal = HOUSES * roof.LENGTH;
const starts = SEEDS.flatMap((seed) => [0, 1000].map((bottles) => ({ ...run.newRun(seed), bottles })));
const stuck = starts.filter((start) => farthest(rules, start, goal) < goal);
console.log(`${stuck.length} of ${starts.length} searches found no way over ${HOUSES} houses`);
process.exitCode = stuck.length ? 1 : 0;
