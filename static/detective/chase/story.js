/** Runs a car chase in order: the opening comic, the race, and the caught animal's statement. */
import { goLive, played, skipped } from "../scenes/live.js";
import { playDare } from "./dare.js";

/**
 * @param {import("../scenes/set.js").SceneSet} set
 * @param {import("../scenes/specs.js").ChaseSpec} spec
 */
export async function playChase(set, spec) {
  const { fugitive, statement } = spec;
  set.sing(spec.song);
  if (!set.result.outcome) await pursue(set, spec);
  const untold = `Ein weißer Sportwagen rast davon, ${spec.crew[0].name} hinterher. Reifen quietschen, die Tür geht auf: Es ist ${fugitive.name}!`;
  set.phase("told");
  await set.card({
    title: "Erwischt!",
    note: set.view ? "" : untold,
    speech: { actor: fugitive, mood: "nervous", words: statement },
    choices: { onward: set.onwardLabel },
  });
}

/**
 * @param {import("../scenes/set.js").SceneSet} set
 * @param {import("../scenes/specs.js").ChaseSpec} spec
 */
async function pursue(set, spec) {
  await playDare(set, spec);
  const view = await goLive(set, spec.world, async (viewport) =>
    (await import("./view.js")).buildChase(viewport, set, spec),
  );
  if (!view) return;
  view.start();
  await played(set, view, Promise.race([view.revealed, skipped(set)]), "Jagd überspringen");
  view.finish();
}
