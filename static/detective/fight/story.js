/** Runs the showdown in order: the challenge, as many tries as the player likes, and the opponent's last words. */

import { playSong } from "../../cases/music/jukebox.js";
import { byDevice, make, picture } from "../../common/elements.js";
import { goLive, played } from "../scenes/live.js";
import { DEFEATS_BEFORE_GENTLER, gentler } from "./levels.js";

/**
 * @typedef {import("../scenes/set.js").SceneSet} SceneSet
 * @typedef {import("../scenes/specs.js").FightSpec} FightSpec
 */

/**
 * @param {SceneSet} set
 * @param {FightSpec} spec
 */
export async function playFight(set, spec) {
  const { hero, opponent, lastWords } = spec;
  if (!set.result.outcome) await fight(set, spec);
  const isWon = set.result.outcome === "won";
  if (isWon) playSong(spec.winner);
  const untold = `${hero.name} stellt ${opponent.name} zum Kampf. Funken fliegen, Staub wirbelt auf, dann wird es still.`;
  set.phase(isWon ? "won" : "told");
  await set.card({
    title: isWon ? "GEWONNEN!" : "Das letzte Wort",
    note: set.result.outcome ? "" : untold,
    speech: { actor: opponent, mood: isWon ? "sad" : "sly", words: lastWords },
    choices: { onward: set.onwardLabel },
  });
  // Not tied to the set: it runs on into the next screen, anew if the card has outlasted it.
  if (isWon) playSong(spec.winner, { carriesOn: true });
}

/**
 * Leaves the outcome open if the fight was not played to its end.
 * @param {SceneSet} set
 * @param {FightSpec} spec
 */
async function fight(set, spec) {
  const song = set.sing(spec.song);
  const view = await goLive(set, spec.town.world, async (viewport) =>
    (await import("./view.js")).buildFight(viewport, set, spec),
  );
  if (view) await rounds(set, spec, view);
  song.stop();
}

/** @param {FightSpec} spec */
function versus({ hero, opponent }) {
  const [left, right] = [hero, opponent].map(({ name, portraits }) =>
    make("figure", "", picture(portraits.angry, ""), make("figcaption", "", name)),
  );
  return make("div", "act-versus", left, make("b", "", "gegen"), right);
}

/**
 * @param {SceneSet} set
 * @param {FightSpec} spec
 * @param {import("./view.js").FightView} view
 */
async function rounds(set, spec, view) {
  /** @param {import("../scenes/cards.js").Card} card */
  const ask = (card) => Promise.race([set.card(card), view.viewport.lost]);
  const how = byDevice(
    "Lauf mit dem Daumen, halte „Zauber“ gedrückt.",
    "Lauf mit WASD oder den Pfeiltasten, zaubere mit der Leertaste, rolle mit Umschalt.",
  );
  const note = `${how} Wächst ein roter Ring, dann nichts wie weg!`;
  const challenge = { title: "Showdown!", art: versus(spec), note, choices: { start: "Los geht’s" } };
  if (!set.result.defeats && !(await ask(challenge))) return;
  for (;;) {
    if (set.result.defeats) {
      const milder = set.result.defeats >= DEFEATS_BEFORE_GENTLER && gentler(set.result.level ?? spec.level);
      set.phase("lost");
      const choice = await ask({
        title: "Im Staub!",
        note: "Verlieren kostet nichts. Roll durch einen Angriff hindurch, dann zählt dein nächster Treffer dreifach.",
        choices: {
          again: "Noch einmal",
          ...(milder && { gentler: "Noch einmal, aber sanfter" }),
          leave: "Weitergehen",
        },
      });
      if (choice === "leave") set.record({ outcome: "over" });
      if (!choice || choice === "leave") return;
      if (choice === "gentler" && milder) set.record({ level: milder });
    }
    const round = view.round(set.result.level ?? spec.level, set.result.defeats);
    const isWon = await played(set, view, round, "Ohne Kampf weiter");
    view.rest();
    if (isWon !== false) return;
  }
}
