/** The showdown from the challenge to the last word, with as many tries as the player likes. */

import { playSong } from "../music/jukebox.js";
import { byDevice, make, picture } from "../scenes/elements.js";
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
  const song = set.sing(spec.song);
  const view = await goLive(set, spec.town.world, async (stage) =>
    (await import("./view.js")).buildFight(stage, set, spec),
  );
  const isWon = view && (await rounds(set, spec, view));
  song.stop();
  if (isWon) playSong(spec.winner);
  const untold = `${hero.name} stellt ${opponent.name} zum Kampf. Funken fliegen, Staub wirbelt auf, dann wird es still.`;
  set.phase(isWon ? "won" : "told");
  await set.card({
    title: isWon ? "GEWONNEN!" : "Das letzte Wort",
    note: isWon === null ? untold : "",
    speech: { actor: opponent, mood: isWon ? "sad" : "sly", words: lastWords },
    choices: { onward: set.onwardLabel },
  });
  // Not tied to the set: it runs on into the next screen, anew if the card has outlasted it.
  if (isWon) playSong(spec.winner, { carriesOn: true });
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
 * @returns {Promise<boolean | null>} whether the player won; null if the fight was not played to its end
 */
async function rounds(set, spec, view) {
  /** @param {import("../scenes/cards.js").Card} card */
  const ask = (card) => Promise.race([set.card(card), view.stage.lost]);
  const how = byDevice(
    "Lauf mit dem Daumen, halte „Zauber“ gedrückt.",
    "Lauf mit WASD oder den Pfeiltasten, zaubere mit der Leertaste, rolle mit Umschalt.",
  );
  const note = `${how} Wächst ein roter Ring, dann nichts wie weg!`;
  let choice = await ask({ title: "Showdown!", art: versus(spec), note, choices: { start: "Los geht’s" } });
  for (let [level, defeats] = [spec.level, 0]; choice; ) {
    const isWon = await played(set, view, view.round(level, defeats), "Ohne Kampf weiter");
    view.rest();
    if (isWon !== false) return isWon;
    const milder = ++defeats >= DEFEATS_BEFORE_GENTLER && gentler(level);
    set.phase("lost");
    choice = await ask({
      title: "Im Staub!",
      note: "Verlieren kostet nichts. Roll durch einen Angriff hindurch, dann zählt dein nächster Treffer dreifach.",
      choices: {
        again: "Noch einmal",
        ...(milder && { gentler: "Noch einmal, aber sanfter" }),
        leave: "Weitergehen",
      },
    });
    if (choice === "leave") return false;
    if (choice === "gentler" && milder) level = milder;
  }
  return null;
}
