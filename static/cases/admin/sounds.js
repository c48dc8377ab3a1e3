/** The admin's field for a sound or video: plays the chosen one, and orders a recording of a typed sentence. */
import { all, on, one } from "../../lobby/dom.js";
import { offerSpeaking, tell } from "./speaking.js";

let stop = () => {};

/** @param {Element} inner */
function partsOf(inner) {
  const field = /** @type {HTMLElement} */ (inner.closest("[data-sound]"));
  const select = /** @type {HTMLSelectElement} */ (one("select", field));
  const chooser = /** @type {HTMLInputElement} */ (one("[type=file]", field));
  const player = /** @type {HTMLMediaElement} */ (one("audio, video", field));
  return { field, select, chooser, player, chosen: select.selectedOptions[0]?.dataset ?? {} };
}

/** @param {Element} inner */
function showChoice(inner) {
  const { field, select, chooser, player, chosen } = partsOf(inner);
  if (select.value !== "upload") chooser.value = "";
  const isVideo = player instanceof HTMLVideoElement;
  one("[data-listen]", field).hidden = isVideo || !(chosen.url || chosen.tune);
  player.hidden = !(isVideo && chosen.url);
  chosen.url ? player.setAttribute("src", chosen.url) : player.removeAttribute("src");
}

/**
 * @param {HTMLElement} button
 * @returns {Promise<{ended: Promise<unknown>, stop: () => void}>}
 */
async function start(button) {
  const { player, chosen } = partsOf(button);
  if (chosen.tune) {
    const [{ playSong }, { setMuted }] = await tunes;
    // Whoever asks to hear it has no use for the game's mute switch.
    setMuted(false);
    return playSong({ tune: chosen.tune });
  }
  player.currentTime = 0;
  await player.play();
  const ended = new Promise((resolve) => player.addEventListener("pause", resolve, { once: true }));
  return { ended, stop: () => player.pause() };
}

// Early, because only a tap that comes after the import wakes the audio.
const tunes = Promise.all([import("../music/jukebox.js"), import("../../common/audio.js")]);

on("click", "[data-sound] [data-listen]", async (button) => {
  const wasPlaying = button.textContent === "Anhalten";
  stop();
  if (wasPlaying) return;
  try {
    const playing = await start(button);
    stop = playing.stop;
    button.textContent = "Anhalten";
    await playing.ended;
  } catch {
    tell(partsOf(button).field, "Dieser Browser kann den Ton nicht abspielen.", true);
  }
  button.textContent = "Anhören";
});
on("change", "[data-sound] select", (select) => {
  stop();
  tell(partsOf(select).field, "");
  showChoice(select);
});
/** @param {HTMLElement} field */
const sentenceOf = (field) => /** @type {HTMLInputElement} */ (one("[name$=_sentence]", field)).value;

offerSpeaking(
  "[data-sound]",
  (field) => ({ text: sentenceOf(field), sentence: "1" }),
  (field, spoken) => {
    const { select } = partsOf(field);
    if (![...select.options].some(({ value }) => value === spoken.sound)) {
      const option = new Option(spoken.label, spoken.sound);
      option.dataset.url = spoken.url;
      one("[data-own-sounds]", field).prepend(option);
    }
    select.value = spoken.sound;
    showChoice(select);
    one("[data-listen]", field).focus();
  },
);

on("keydown", "[data-sound] [name$=_sentence]", (sentence, event) => {
  if (/** @type {KeyboardEvent} */ (event).key !== "Enter") return;
  // It would send the whole form.
  event.preventDefault();
  one("[data-speak]", partsOf(sentence).field).click();
});

const showAll = () => all("[data-sound]").forEach(showChoice);
document.addEventListener("formset:added", showAll);
showAll();
