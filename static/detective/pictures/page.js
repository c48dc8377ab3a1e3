/** A picture case: every line is spoken unasked, finds are held up, and storybook pages are turned. */
import { chirp } from "../../cases/music/cues.js";
import { setMuted } from "../../common/audio.js";
import { all, on, one } from "../../lobby/dom.js";
import { recite } from "../recital.js";
import { shieldLatestTap } from "../tap_shield.js";
import { pointWhenIdle } from "./hand.js";

const [FIND_MS, MS_PER_CHARACTER, TV_PAGE_MS] = [2200, 85, 8000];

/** @type {string[] | undefined} The lines that were on the screen before. Undefined until the case's first one. */
let before;
/** @type {Set<string>} The ids of the finds and answers that have had their turn. A room sends them again. */
const presented = new Set();
/** After a reload, a browser stays silent until the first tap. */
let isUnheard = false;
/** In a room, a screen with words can come first. */
let wasElsewhere = false;

/** @param {string} selector */
const onPage = (selector) => all(`.pictures ${selector}`).filter((part) => !part.closest(".page[hidden]"));
const lines = () => onPage(".narrator [data-say]").map((line) => line.textContent ?? "");

/** @param {string} selector */
function unpresented(selector) {
  const fresh = onPage(selector).find(({ id }) => !presented.has(id));
  if (fresh) presented.add(fresh.id);
  return fresh;
}

/** A vote that covers the screen goes first. */
const reminder = () => all(".due [data-asks]")[0]?.textContent ?? lines().join(" ");

/** @param {string[]} texts */
function say(texts) {
  const text = texts.join(" ");
  if (text) recite(text);
  pointWhenIdle(text.length * MS_PER_CHARACTER, (nudge) => recite(nudge || reminder()));
}

function sayWhatIsNew() {
  const [answer, now] = [unpresented("[data-say=once]")?.textContent ?? "", lines()];
  const fresh = now.filter((line) => !before?.includes(line));
  // A new trace comes with what to do about it, even if that is the same as before.
  const told = fresh[0] === now[0] ? now : fresh;
  before = now;
  if (answer) chirp("step");
  say([answer, ...told].filter(Boolean));
}

/** @param {Element} button on the first of the screen's two pages */
function turnPage(button) {
  if (!onPage("[data-turns-page]").some((shown) => shown === button)) return;
  for (const page of all(".pictures .page")) page.hidden = page.contains(button);
  sayWhatIsNew();
}

/** @param {HTMLTemplateElement} template */
function holdUp(template) {
  const find = /** @type {HTMLElement} */ (template.content.children[0].cloneNode(true));
  const text = find.textContent?.trim() ?? "";
  const focused = document.activeElement;
  const putDown = () => {
    if (!find.isConnected) return;
    find.remove();
    shieldLatestTap();
    if (focused instanceof HTMLElement) focused.focus();
    sayWhatIsNew();
  };
  find.addEventListener("click", putDown);
  find.addEventListener("keydown", ({ key }) => key === "Escape" && putDown());
  for (const earlier of all(".picture-find")) earlier.remove();
  document.body.append(find);
  shieldLatestTap();
  find.focus();
  chirp(find.matches(".is-trace") ? "find" : "nothing");
  recite(text);
  setTimeout(putDown, FIND_MS + text.length * MS_PER_CHARACTER);
}

document.addEventListener("screenchange", () => {
  const [screen] = all(".pictures");
  if (!screen) {
    before = undefined;
    wasElsewhere = true;
    presented.clear();
    return;
  }
  if (!before) {
    isUnheard = navigator.userActivation?.hasBeenActive === false;
    // Nobody should have to find a switch.
    if (screen.dataset.step === "intro" || wasElsewhere) setMuted(false);
    unpresented("[data-say=once]");
    unpresented("[data-found]");
  }
  for (const button of all(".tv .pictures [data-turns-page]")) setTimeout(() => turnPage(button), TV_PAGE_MS);
  const find = unpresented("[data-found]");
  if (find instanceof HTMLTemplateElement) holdUp(find);
  else if (!all(".picture-find").length) sayWhatIsNew();
});

on("click", ".pictures [data-again]", () => {
  isUnheard = false;
  say(lines());
});
on("click", ".pictures [data-retells]", () => {
  recite(/** @type {HTMLTemplateElement} */ (one("#retelling")).content.textContent ?? "");
});
on("click", ".pictures [data-turns-page]", (button) => {
  if (isUnheard) {
    isUnheard = false;
    return say(lines());
  }
  turnPage(button);
  shieldLatestTap();
  onPage("[data-next]")[0]?.focus();
});
