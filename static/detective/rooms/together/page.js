/** Gives the single-player screens their finds and sounds in a room, where others' moves redraw them too. */
import "../../../lobby/countdown.js";
import { chirp, playMusic } from "../../../cases/music/cues.js";
import { all, on, one } from "../../../lobby/dom.js";
import { whenShown } from "../../../lobby/regions.js";
import "../../chat_history.js";
import { present } from "../../finds.js";
import "../../group_log.js";
import "../../mending.js";
import "../../pictures/page.js";
import "../../scroll_cue.js";
import "../../shows/run.js";
import { isReading, readScreen, showSoundButtons } from "../../read_aloud.js";
import { remark } from "../../recital.js";
import "../../spoken_controls.js";
import "../../stage.js";
import { shieldLatestTap } from "../../tap_shield.js";
import "./page_turner.js";
import "./relay.js";

const NEWS_MS = 5000;
const HOPS = { duration: 450, iterations: 4 };
/** @type {Animation | undefined} */
let latestNews;
/** @type {string | undefined} */
let holder;
/** @type {Set<string>} */
const announced = new Set();
/** @type {{move?: string, screen?: string} | undefined} Undefined until the page has had its first look. */
let before;

whenShown(() => {
  if (!document.querySelector("[data-saga]")) return;
  for (const sheets of document.querySelectorAll("template")) {
    if (sheets.matches(".saga-styles")) sheets.replaceWith(sheets.content);
  }
});

function announce() {
  const items = all("[data-news], [data-region=ballot] .ballot");
  for (const item of items.filter(({ id }) => !announced.has(id))) {
    announced.add(item.id);
    if (!before) continue;
    chirp(item.matches(".cheer") ? "find" : "step");
    if (item.matches(".ballot")) makeWayForBallot(item);
    else flash(item);
  }
}

/** @param {HTMLElement} item takes the place of the news before it */
function flash(item) {
  latestNews?.cancel();
  latestNews = item.animate({ visibility: ["visible", "visible"] }, NEWS_MS);
  if (matchMedia("(prefers-reduced-motion)").matches) return;
  for (const picture of all(".cheer img", item)) {
    picture.animate({ translate: ["0", "0 -25%", "0"], rotate: ["-8deg", "8deg"] }, HOPS);
  }
}

function askAloud() {
  for (const question of all("[data-asks]")) remark(question.textContent ?? "", "cuts in");
}

function sayWhoHasThePhone() {
  const [now] = all(".phone-faces [aria-pressed=true]");
  if (holder && now && now.id !== holder) {
    shieldLatestTap();
    if (isReading() || all(".pictures").length) remark(now.textContent ?? "", "cuts in");
  }
  holder = now?.id;
}

/** @param {string} selector */
function close(selector) {
  for (const sheet of all(selector)) /** @type {HTMLDialogElement} */ (sheet).close();
}

/**
 * The other sheets show the ballot themselves.
 * @param {HTMLElement} ballot
 */
function makeWayForBallot(ballot) {
  if (ballot.matches(".in-pictures")) askAloud();
  else if (isReading()) remark(one("h2", ballot).textContent ?? "", "follows");
  latestNews?.cancel();
  close("#accusation, #evidence, #levels");
  shieldLatestTap();
}

whenShown(() => {
  const [[screen], [find]] = [all(".screen"), all("[data-find]")];
  const now = { move: all("[data-move]")[0]?.dataset.move, screen: screen?.id };
  const hasMoved = before && before.move !== now.move;
  sayWhoHasThePhone();
  announce();
  if (before && before.screen !== now.screen) shieldLatestTap();
  before = now;
  document.dispatchEvent(new Event("screenchange"));
  showSoundButtons();
  playMusic();
  find?.remove();
  if (hasMoved && all(".joke > span").length) chirp("nothing");
  if (hasMoved && find instanceof HTMLTemplateElement) present(find);
  else if (screen?.dataset.step !== "intro" && !all(".find, [data-show]").length) readScreen();
});

on("click", "[data-asks-again]", askAloud);
on("click", "[data-closes]", (button) => button.closest("dialog")?.close());
on("click", "[data-suspect]", (button) => {
  for (const choice of all("#accusation [name=suspect]")) {
    if (choice instanceof HTMLInputElement) choice.checked = choice.value === button.dataset.suspect;
  }
});
