/** A room's page: connects the socket to the regions, and the controls to the socket. */
import { copy } from "./clipboard.js";
import { Connection } from "./connection.js";
import { confirmed, openDialog } from "./dialogs.js";
import { on, one } from "./dom.js";
import { say } from "./messages.js";
import "./name-field.js";
import { regions, settle, show, whenShown } from "./regions.js";

const STATUS_TEXTS = {
  online: "",
  gone: "",
  reconnecting: "Verbindung wird wiederhergestellt …",
  "crowded-out": "Dieser Raum ist in zu vielen Fenstern offen. Lade neu, um hier weiterzuspielen.",
};

const SECOND_TAP_MS = 1500;
/** @type {WeakMap<HTMLFormElement, number>} A second tap finds the form's field already cleared. */
const sentAt = new WeakMap();

/** Where to go once the server has let this device out. */
let exit = "";

/**
 * Each game has its own styles and scripts, and only a page opened as a member gets the invite link.
 * @param {import("./connection.js").ViewFrame} frame
 */
function needsOtherPage({ game, scene }) {
  return game !== regions.dataset.game || (regions.dataset.scene === "door" && scene !== "door");
}

export const connection = new Connection(
  `${location.origin.replace("http", "ws")}${location.pathname}socket${location.search}`,
  (frame) => (needsOtherPage(frame) ? location.reload() : show(frame)),
  (status) => {
    one("#connection").textContent = STATUS_TEXTS[status];
    document.body.dataset.connection = status;
    if (status === "gone") exit ? location.assign(exit) : location.reload();
  },
);

/**
 * Sends a request for a control, which takes no second tap until the server has answered.
 * @param {HTMLElement} control
 * @param {import("./connection.js").Request} request
 * @returns {Promise<boolean>} whether it was carried out
 */
export async function send(control, request) {
  const { phase = "", scene } = regions.dataset;
  const isOutdated = () =>
    !control.isConnected ||
    (request.to === "room" ? regions.dataset.scene !== scene : regions.dataset.phase !== phase);
  if (control.getAttribute("aria-busy")) return false;
  if (control.dataset.confirm && !(await confirmed(control.dataset.confirm, isOutdated))) return false;
  control.closest("details.person-menu")?.removeAttribute("open");
  if (!(control instanceof HTMLFormElement)) control.setAttribute("aria-busy", "true");
  exit = control.dataset.exit ?? "";
  const refusal = await connection.send(request, phase);
  control.removeAttribute("aria-busy");
  // The room's own buttons turn into their opposite, or make way for the next person's.
  if (request.to === "room" || "settles" in control.dataset) settle();
  if (refusal) say(refusal);
  return !refusal;
}

/**
 * @param {HTMLElement} element
 * @param {Event} event
 */
async function submit(element, event) {
  const form = /** @type {HTMLFormElement} */ (element);
  const request = JSON.parse(form.dataset.send ?? "");
  for (const [name, value] of new FormData(form, /** @type {SubmitEvent} */ (event).submitter)) {
    const given = request.action[name];
    request.action[name] = Array.isArray(given) ? [...given, value] : value;
  }
  // Cleared at once, so that the next name can be typed; put back if it is refused.
  const field = /** @type {HTMLInputElement | null} */ (form.querySelector("input:not([type])"));
  const typed = field?.value ?? "";
  if (field && !typed && performance.now() - (sentAt.get(form) ?? -Infinity) < SECOND_TAP_MS) return;
  sentAt.set(form, performance.now());
  if (field) field.value = "";
  if (await send(form, request)) return;
  if (field) field.value ||= typed;
  else form.reset();
}

// Only a standing table hears who asks to come back. A room can become one while its page is open.
whenShown(() => {
  const isTable = "table" in regions.dataset || document.querySelector("#at-the-table");
  if (isTable && document.querySelector("#nods")) import("./returning/nods.js");
});

on("click", "button[data-send]", (button) => send(button, JSON.parse(button.dataset.send ?? "")));
on("change", "form[data-on-change]", submit);
on("submit", "form[data-send]", (form, event) => {
  event.preventDefault();
  submit(form, event);
});
on("click", "[data-opens]", (button) => {
  openDialog(/** @type {HTMLDialogElement} */ (one(`#${button.dataset.opens}`)));
});
document.addEventListener("close", settle, { capture: true });
on("click", "dialog", (dialog, event) => {
  if (event.target === dialog) /** @type {HTMLDialogElement} */ (dialog).close();
});
on("click", "[data-copy]", async (button) => {
  const link = button.dataset.copy ?? "";
  const copied = await copy(link, button);
  say(copied ? "Link kopiert." : `Kopieren klappt hier nicht. Der Link: ${link}`, { friendly: copied });
});
