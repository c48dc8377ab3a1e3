/** Shows the comic („Mutprobe“) before a chase. Its panels come from the server, which sends none to a children's saga. */
import { make, picture } from "../../common/elements.js";
import { sound } from "../scenes/sounds.js";

const BOTTLE = new URL("bottle.svg", import.meta.url).href;
const NOISES = /** @type {const} */ (["pop", "whoosh", "dodge"]);

/**
 * @param {import("../scenes/set.js").SceneSet} set
 * @param {import("../scenes/specs.js").ChaseSpec} spec
 */
export async function playDare(set, { dare, crew }) {
  for (const [index, { mood, text, button, noise }] of dare.entries()) {
    const [left, right] = crew.map(({ portraits }) => picture(portraits[mood], "act-darer"));
    const bottles = [0, 1].map(() => make("span", "act-bottle", picture(BOTTLE, "")));
    const art = make("div", "act-comic", left, ...bottles, right ?? null, make("b", "title", noise));
    art.dataset.panel = String(index);
    await set.card({ title: "Mutprobe!", art, note: text, choices: { next: button } });
    sound(NOISES[index % NOISES.length]);
  }
}
