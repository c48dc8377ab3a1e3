/** The robot platformer in the arcade's cabinet: joins rules, controls, picture and sound. */

import { playEffect } from "../../common/effects.js";
import { fixedSteps } from "../../common/steps.js";
import { Sequencer } from "../frame/sequencer.js";
import { Controls } from "./controls.js";
import { Hud } from "./hud.js";
import { playStep, TRACKS } from "./music.js";
import { newGame, step } from "./rules/game.js";
import { HZ } from "./rules/level.js";
import { POINTS } from "./rules/visit.js";
import { EFFECTS } from "./sounds.js";
import { openDisplay } from "./view/display.js";

/** @param {import("./rules/game.js").Game} game @returns {import("../frame/cabinet.js").Ending} */
function ending({ ending, score, lives, index, visit }) {
  if (ending === "lost")
    return { points: score, detail: `Akku leer in Level ${index + 1}: ${visit.level.name}` };
  const rest = lives === 1 ? "Dein letztes Leben bringt" : `Deine ${lives} Leben bringen`;
  const detail = `Robo hat den Sendeturm erreicht. ${rest} ${(lives * POINTS.life).toLocaleString("de-DE")} Punkte.`;
  return { points: score, won: true, headline: "Gewonnen!", detail };
}

/** @type {import("../frame/cabinet.js").Mount} */
export async function mount(screen, host) {
  const root = screen.appendChild(Object.assign(document.createElement("div"), { className: "robot" }));
  root.dataset.scene = "title";
  const hud = new Hud(root);
  const display = await openDisplay(hud.picture);
  const { levels } = display;
  const listening = new AbortController();
  const controls = new Controls(root, listening.signal);
  const music = new Sequencer();
  /** @type {(seconds: number) => void} */
  let frame;

  /** @param {boolean} isOn */
  function setPlaying(isOn) {
    controls.turn(isOn);
    if (isOn) return display.wake();
    music.stop();
    display.sleep();
  }

  /** @param {"title" | "victory"} scene */
  function showCity(scene) {
    controls.turn(false);
    music.stop();
    root.dataset.scene = scene;
    display.enterCity(scene === "title" ? "dusk" : "dawn", 1);
    frame = (seconds) => {
      display.showCity(host.reducedMotion ? 0 : seconds, scene === "victory");
      if (host.reducedMotion) display.sleep();
    };
    display.wake();
  }

  /** Each level's track starts from the top. @param {import("./rules/game.js").Game} game */
  function accompany({ index, visit }) {
    if (visit.outcome === "through") {
      music.stop();
      music.rewind();
      return;
    }
    const track = TRACKS[index % TRACKS.length];
    music.playOn((out, position, when) => playStep(out, track, position, when, visit.robot.shield > 0));
  }

  /** @param {import("../frame/cabinet.js").Run} run */
  function start({ seed }) {
    const game = newGame(levels);
    /** @type {import("./rules/visit.js").GameEvent[]} */
    const events = [];
    const advance = fixedSteps(() => events.push(...step(game, controls.read())), HZ);
    frame = (seconds) => {
      const share = advance(seconds);
      const news = events.splice(0);
      const { visit } = game;
      display.showGame(game, news, { share, seconds, seed, isCalm: host.reducedMotion });
      hud.show(game, controls.isTouch);
      for (const { type } of news) playEffect(EFFECTS[type], visit.cells);
      if (news.some(({ points }) => points)) host.score(game.score);
      accompany(game);
      if (!game.ending) return;
      if (game.ending === "won") showCity("victory");
      else setPlaying(false);
      playEffect(EFFECTS[game.ending], 0);
      host.end(ending(game));
    };
    root.dataset.scene = "level";
    music.rewind();
    setPlaying(true);
  }

  display.onFrame((seconds) => frame(seconds));
  showCity("title");
  return {
    start,
    pause: () => setPlaying(false),
    resume: () => setPlaying(true),
    stop: () => showCity("title"),
    dispose() {
      listening.abort();
      music.stop();
      display.dispose();
      root.remove();
    },
  };
}
