/** Plays the background music of ordinary game screens, and the short sounds over it. Cutscenes bring their own. */
import { audibleOutput } from "../../common/audio.js";
import { all } from "../../lobby/dom.js";
import { playBackground, playSong } from "./jukebox.js";
import { orchestra } from "./orchestra.js";
import { CHIRPS } from "./tunes/moments.js";

/** @type {WeakMap<AudioNode, ReturnType<typeof orchestra>>} */
const orchestras = new WeakMap();
let outcome = "";
/** @type {import("./jukebox.js").Song | undefined} */
let fanfare;

/** @param {keyof typeof CHIRPS} name */
export function chirp(name) {
  const out = audibleOutput();
  if (!out) return;
  const play = orchestras.get(out.destination) ?? orchestra(out.destination);
  orchestras.set(out.destination, play);
  for (const note of CHIRPS[name].notes) play(note, out.context.currentTime + 0.02 + note.at);
}

/** Gives the screen its background, or a verdict its tune. */
export function playMusic() {
  const { music, step } = all(".screen")[0]?.dataset ?? {};
  const { solved = "", winner = "null" } = all("[data-solved]")[0]?.dataset ?? {};
  const isShow = all("[data-show]").length > 0;
  // The accused has the floor, and nothing is decided yet.
  const isSilent = isShow || solved || step === "intro" || step === "accused";
  playBackground(isSilent ? null : JSON.parse(music || "null"));
  if (solved === outcome) return;
  outcome = solved;
  if (solved === "1") fanfare = playSong(JSON.parse(winner));
  else if (solved) chirp("missed");
  // It may run on into an epilogue, but not into the next case.
  else if (!isShow) fanfare?.stop();
}
