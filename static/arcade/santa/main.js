/** Sober Santa in the cabinet: runs the rules, and tells the picture, the sound and the phone what happened. */
import { playEffect } from "../../common/effects.js";
import { fixedSteps, frameLoop } from "../../common/steps.js";
import { one } from "../../lobby/dom.js";
import { Sequencer } from "../frame/sequencer.js";
import { counted } from "../frame/text.js";
import { openControls } from "./controls.js";
import { POINTS } from "./rules/roof.js";
import { newRun, pointsOf, step, tipsiness } from "./rules/run.js";
import { EFFECTS } from "./sound/effects.js";
import { playNote } from "./sound/piano.js";
import { MARKUP, metresOf, openHud } from "./view/hud.js";
import { Picture, STEP_METRES } from "./view/picture.js";
import { Ragdoll } from "./view/ragdoll.js";

/**
 * @typedef {import("./rules/run.js").Event | "step" | "teeter" | "landing"} Happening
 * @typedef {object} Reaction
 * @property {(keyof typeof EFFECTS)[]} sounds
 * @property {[text: string, kind: "speech" | "bottle" | "cookie"]} [bubble]
 * @property {{colour: string, count: number, size: number, force: number}} [puff]
 * @property {number[]} [buzz] milliseconds of vibration and rest
 */

const SNOW = { colour: "#fff", count: 14, size: 0.24, force: 3 };
/** @type {Record<Happening, Reaction>} */
const REACTIONS = {
  step: { sounds: ["crunch"], puff: { ...SNOW, count: 2, size: 0.11, force: 1 } },
  bottle: {
    sounds: ["gulp"],
    bubble: [`+${POINTS.bottle}`, "bottle"],
    puff: { colour: "#5dff8a", count: 8, size: 0.13, force: 3.2 },
    buzz: [25],
  },
  cookie: {
    sounds: ["crack"],
    bubble: [`+${POINTS.cookie}`, "cookie"],
    puff: { colour: "#d98f3c", count: 12, size: 0.14, force: 3.2 },
  },
  hiccup: { sounds: ["hiccup"], bubble: ["Hicks!", "speech"] },
  teeter: { sounds: ["whoa"], bubble: ["Whoa!", "speech"] },
  ice: { sounds: ["skid"] },
  graze: { sounds: ["thud"], bubble: ["Hoppla!", "speech"], puff: SNOW, buzz: [50] },
  aerial: { sounds: ["twang", "whoa"], bubble: ["Whoa!", "speech"], buzz: [50] },
  snowball: { sounds: ["thud", "whoa"], bubble: ["Uff!", "speech"], puff: SNOW, buzz: [50] },
  chimney: { sounds: ["thud", "whistle"], bubble: ["Autsch!", "speech"], puff: SNOW, buzz: [60, 140, 600] },
  edge: { sounds: ["whistle"], bubble: ["Ho, ho, hoooo!", "speech"], buzz: [600] },
  landing: { sounds: ["thud"], puff: { ...SNOW, count: 26, size: 0.34, force: 3.6 } },
};
const HEADLINES = { "": "", edge: "Abgestürzt!", chimney: "Rums!" };
// He turns round before he sets off, and lies in the snow before the result comes.
const [TURNING_SECONDS, LYING_SECONDS] = [0.6, 0.8];
const TEETERS_WITHIN = 0.45;

/** @type {import("../frame/cabinet.js").Mount} */
export async function mount(screen, host) {
  const root = Object.assign(document.createElement("div"), { className: "santa", innerHTML: MARKUP });
  screen.append(root);
  const picture = new Picture(/** @type {HTMLCanvasElement} */ (one("canvas", root)));
  const listening = new AbortController();
  const [hud, steering, pianist] = [openHud(root), openControls(root, listening.signal), new Sequencer()];

  let run = newRun(0);
  let before = run;
  /** @type {Ragdoll | null} */
  let ragdoll = null;
  let [isTitle, waiting, record] = [true, 0, Number.NEGATIVE_INFINITY];

  /** @param {Happening} happening */
  function react(happening) {
    const { sounds, bubble, puff, buzz } = REACTIONS[happening];
    for (const sound of sounds) playEffect(EFFECTS[sound], 0.88 + Math.random() * 0.24);
    if (bubble) hud.bubble(...bubble, picture.overhead());
    if (puff && !host.reducedMotion) {
      const height = happening === "step" ? -0.5 : 0.3;
      picture.particles.burst(picture.santa.position.clone().add({ x: 0, y: height, z: -run.s }), puff);
    }
    if (buzz && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(buzz);
    if (happening === "hiccup") picture.hiccup();
    if (happening === "bottle" || happening === "cookie") host.score(pointsOf(run));
  }

  /** @param {number} seconds */
  function runOn(seconds) {
    for (const event of step(run, steering(), seconds)) react(event);
    const brink = run.roof(run.s).half - TEETERS_WITHIN;
    if (Math.abs(run.x) > brink && Math.abs(before.x) <= brink) react("teeter");
    if (!run.isOnIce && Math.floor(run.s / STEP_METRES) > Math.floor(before.s / STEP_METRES)) react("step");
    if (!run.fall) return;
    pianist.stop();
    ragdoll = new Ragdoll(picture.santa, run);
    waiting = LYING_SECONDS;
  }

  /**
   * @param {Ragdoll} falling
   * @param {number} seconds
   */
  function fallOn(falling, seconds) {
    const hadLanded = falling.hasLanded;
    falling.step(seconds);
    if (falling.hasLanded && !hadLanded) react("landing");
    if (!falling.hasLanded || waiting <= 0) return;
    waiting -= seconds;
    if (waiting > 0) return;
    record = Math.max(record, run.s);
    const treats = [counted(run.bottles, "Flasche", "Flaschen"), counted(run.cookies, "Keks", "Kekse")];
    const detail = [`${metresOf(run)} m`, ...treats].join(" · ");
    host.end({ points: pointsOf(run), headline: HEADLINES[run.fall], detail });
  }

  const advance = fixedSteps((seconds) => {
    before = { ...run };
    if (ragdoll) fallOn(ragdoll, seconds);
    else if (waiting > 0) waiting -= seconds;
    else if (!isTitle) runOn(seconds);
  });

  /** @param {number} seconds */
  function draw(seconds) {
    const share = advance(seconds);
    const [x, s] = [before.x + (run.x - before.x) * share, before.s + (run.s - before.s) * share];
    const scene = isTitle ? "title" : ragdoll ? "falling" : "running";
    if (root.dataset.scene !== scene) root.dataset.scene = scene;
    picture.draw({ run, x, s, scene, record, isCalm: host.reducedMotion }, seconds);
    hud.show(run);
  }

  const animate = frameLoop((seconds) => {
    draw(seconds);
    if (!isTitle && !ragdoll) pianist.playOn((out, note, when) => playNote(out, note, when, tipsiness(run)));
    // A picture in which nothing moves any more costs no battery.
    if (ragdoll ? waiting <= 0 : isTitle && host.reducedMotion) animate(false);
  });

  /** @param {number | null} seed null for the title */
  function reset(seed) {
    if (!isTitle || host.reducedMotion) picture.cut();
    before = run = newRun(seed ?? 0);
    [ragdoll, isTitle, waiting] = [null, seed === null, TURNING_SECONDS];
    pianist.stop();
    pianist.rewind();
    animate(true);
  }

  const sizes = new ResizeObserver(() => {
    picture.resize(root.clientWidth || 1, root.clientHeight || 1);
    draw(0);
  });
  sizes.observe(root);
  one("canvas", root).addEventListener("webglcontextrestored", () => draw(0));
  reset(null);

  return {
    start: ({ seed }) => reset(seed),
    stop: () => reset(null),
    pause() {
      animate(false);
      pianist.stop();
    },
    resume: () => animate(true),
    dispose() {
      animate(false);
      pianist.stop();
      listening.abort();
      sizes.disconnect();
      picture.dispose();
      root.remove();
    },
  };
}
