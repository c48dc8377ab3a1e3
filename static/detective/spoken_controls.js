/**
 * With reading aloud on, everything that can be tapped says its accessible name, and needs no markup for that.
 * A tap acts at once and says it. Holding only says it. A tap that costs something says it first, and a second one acts.
 */
import { spokenName } from "../common/spoken_name.js";
import { all, one } from "../lobby/dom.js";
import { say } from "../lobby/messages.js";
import { actionOf, costOf, isQuestion } from "./action_costs.js";
import { expectQuestion, isReading } from "./read_aloud.js";
import { recite, remark } from "./recital.js";

const CONTROLS = "button, a[href], summary, label, input, [role=button], [role=tab]";
const CARDS = ".cards > li";
const TEXTS = "p, li, h1, h2, h3, legend, th";
// These answer a tap in their own way, or are gone with it.
const SILENT = "[data-reads], [data-mute], .find";
const HOLD_MS = 550;
const HOLD_PIXELS = 10;
// A second tap that comes sooner is half of a double tap, and one that comes later has forgotten the warning.
const [SOONEST_MS, LATEST_MS] = [700, 20_000];
const AGAIN = "Wenn du das willst, tippe noch einmal.";

/** @type {{timer: number, x: number, y: number, isHeld: boolean} | null} */
let press = null;
/** @type {{key: string, at: number, mark: Animation} | null} */
let warned = null;

/** @param {EventTarget | null} target */
function speakerAt(target) {
  if (!(target instanceof Element) || !isReading() || target.closest("[data-speaks-for-itself]")) return null;
  const element = target.closest(CONTROLS) ?? target.closest(CARDS) ?? target.closest(TEXTS);
  // What steers a figure is held down and hammered on.
  return element && getComputedStyle(element).touchAction !== "none" ? element : null;
}

/** @param {Element} element */
function nameOf(element) {
  return spokenName(
    (element instanceof HTMLInputElement && !element.ariaLabel && element.labels?.[0]) || element,
  );
}

/** @param {Element} element */
function described(element) {
  return sentences(nameOf(element), costOf(actionOf(element)));
}

/** @param {string[]} parts */
function sentences(...parts) {
  const given = parts.filter(Boolean);
  return given
    .map((part, index) => (index === given.length - 1 || /[.!?…“]$/.test(part) ? part : `${part}.`))
    .join(" ");
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopPropagation();
}

function forgetWarning() {
  warned?.mark.cancel();
  warned = null;
}

/**
 * @param {Element} control
 * @param {string} cost
 * @returns {boolean} whether this is the second tap; the first gives the warning
 */
function isConfirmed(control, cost) {
  const form = control.closest("form");
  const key = JSON.stringify([actionOf(control), form && [...new FormData(form)]]);
  const waited = warned?.key === key ? performance.now() - warned.at : Infinity;
  if (waited < SOONEST_MS) return false;
  forgetWarning();
  if (waited < LATEST_MS) return true;
  const ring = { outline: "4px dashed currentColor", outlineOffset: "-8px" };
  warned = { key, at: performance.now(), mark: control.animate([ring, ring], LATEST_MS) };
  const chosen = form ? all("[type=radio]:checked", form).map(nameOf) : [];
  remark(sentences([nameOf(control), ...chosen].join(": "), cost, AGAIN), "cuts in");
  say(sentences(cost, AGAIN), { friendly: true });
  return false;
}

/** @param {MouseEvent} event */
function onTap(event) {
  const wasHeld = press?.isHeld && event.detail > 0;
  press = null;
  if (wasHeld) return swallow(event);
  const element = event.isTrusted && speakerAt(event.target);
  // A label passes the tap on to its field.
  if (!element || (element instanceof HTMLLabelElement && element.control?.matches("input:enabled"))) return;
  const action = actionOf(element);
  const cost = costOf(action);
  if (action && element.closest("form")?.matches(":invalid")) return;
  if (cost) return isConfirmed(element, cost) || swallow(event);
  if (element.matches(CONTROLS)) forgetWarning();
  if (isQuestion(action)) expectQuestion();
  else if (element.matches(CARDS)) recite(spokenName(element), { isAsked: true });
  else if (element.matches("details:not([open]) > summary")) readUnfolded(element);
  else if (element.matches("[type=checkbox]:not(:checked)")) remark("Abgewählt");
  else if (!element.matches(SILENT)) remark(nameOf(element));
}

/** @param {Element} summary */
function readUnfolded(summary) {
  const details = /** @type {Element} */ (summary.parentElement);
  details.addEventListener("toggle", () => remark(spokenName(details), "cuts in"), { once: true });
}

/** @param {PointerEvent} event */
function beginHold({ target, button, clientX, clientY }) {
  endHold();
  press = null;
  const element = speakerAt(target);
  if (button || !element || element.matches("input:not([type=radio], [type=checkbox])")) return;
  const hear = () => {
    if (press) press.isHeld = true;
    remark(described(element), "cuts in");
  };
  press = { timer: setTimeout(hear, HOLD_MS), x: clientX, y: clientY, isHeld: false };
}

function endHold() {
  clearTimeout(press?.timer);
}

document.addEventListener("click", onTap, { capture: true });
addEventListener("pointerdown", beginHold, { capture: true });
addEventListener("pointermove", ({ clientX, clientY }) => {
  if (press && Math.hypot(clientX - press.x, clientY - press.y) > HOLD_PIXELS) endHold();
});
for (const type of ["pointerup", "pointercancel"]) addEventListener(type, endHold, { capture: true });
// Android answers a hold with a menu.
addEventListener("contextmenu", (event) => press && event.button !== 2 && event.preventDefault());
addEventListener("keyup", ({ key, target }) => {
  const element = key === "Tab" && speakerAt(target);
  if (element) remark(described(element));
});
document.addEventListener(
  "invalid",
  ({ target }) => {
    const isChoice = target instanceof HTMLInputElement && target.type === "radio";
    if (isReading())
      remark(isChoice ? "Wähle zuerst aus, wen du meinst." : "Schreib zuerst etwas in das Feld.");
  },
  { capture: true },
);

new MutationObserver((changes) => {
  for (const { target } of changes) {
    if (isReading() && target instanceof HTMLDialogElement && target.open)
      remark(spokenName(target), "follows");
  }
}).observe(document.body, { subtree: true, attributeFilter: ["open"] });

const refusal = one("#refusal");
new MutationObserver(() => isReading() && remark(refusal.textContent ?? "", "follows")).observe(refusal, {
  childList: true,
});
