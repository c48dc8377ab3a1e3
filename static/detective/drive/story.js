/** Runs the end credits as a car ride that lasts as long as its song. Then the picture fades to "Ende" on black. */
import { make, picture } from "../../common/elements.js";
import { goLive, skipped } from "../scenes/live.js";

/**
 * @param {import("../scenes/set.js").SceneSet} set
 * @param {import("../scenes/specs.js").DriveSpec} spec
 */
export async function playDrive(set, spec) {
  if (!set.result.outcome) await drive(set, spec);
  else set.floor.append(make("div", "act-black"));
  set.phase("end");
  await set.card({ title: "Ende", choices: { onward: set.onwardLabel } });
}

/**
 * @param {import("../scenes/set.js").SceneSet} set
 * @param {import("../scenes/specs.js").DriveSpec} spec
 */
async function drive(set, spec) {
  const view = await goLive(set, spec.world, async (viewport) =>
    (await import("./view.js")).buildDrive(viewport, spec),
  );
  const song = set.sing(spec.song, false);
  const still = make(
    "div",
    "act-farewell",
    ...spec.crew.map(({ portraits }) => picture(portraits.happy, "")),
  );
  const black = make("div", "act-black");
  set.floor.append(still, black);
  set.phase("drive");
  const lines = spec.text.split(/\n\s*\n/).filter((paragraph) => paragraph.trim());
  const teller = setInterval(() => {
    set.tell(lines[Math.floor((song.elapsed() / song.seconds) * lines.length)] ?? "");
  }, 200);
  await Promise.race([song.ended, skipped(set)]);
  clearInterval(teller);
  song.stop();
  set.skip.hidden = true;
  set.tell("");
  set.record({ outcome: "over" });
  set.phase("end");
  await Promise.allSettled(black.getAnimations().map((fade) => fade.finished));
  view?.viewport.dispose();
}
