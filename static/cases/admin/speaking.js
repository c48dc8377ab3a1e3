/**
 * The button „Sprechen lassen“: asks for the voice, says how much is ordered, and waits for the recording.
 * @typedef {{id: string, name: string, characters: number}} Voice
 * @typedef {{commission: string, voice: string, voices: Voice[], remark: string, studio: string}} Offer
 * @typedef {{recording: string, sound: string, url: string, label: string}} Spoken
 */
import { one } from "../../lobby/dom.js";

const POLL_MS = 700;

class Problem extends Error {}

/**
 * @param {string} url
 * @param {Record<string, string>} [fields] makes it a POST
 */
async function call(url, fields) {
  const token = /** @type {HTMLInputElement} */ (one("[name=csrfmiddlewaretoken]")).value;
  const body = new URLSearchParams({ ...fields, csrfmiddlewaretoken: token });
  const response = await fetch(url, fields && { method: "POST", body });
  if (response.redirected) throw new Problem("Du bist abgemeldet. Melde dich in einem neuen Tab wieder an.");
  if (response.status >= 500) throw new Error(response.statusText);
  const answer = await response
    .json()
    .catch(() => ({ problem: "Das hat nicht geklappt. Sichere und lade neu." }));
  if (answer.problem) throw new Problem(answer.problem);
  return answer;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} properties
 * @param {(Node | string)[]} children
 */
function make(tag, properties, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children);
  return element;
}

/**
 * @param {Offer} offer
 * @returns {Promise<string>} the chosen voice, or "" for none
 */
function confirmOffer({ voice, voices, remark, studio }) {
  const select = make(
    "select",
    {},
    ...voices.map(({ id, name }) => new Option(name, id, false, id === voice)),
  );
  const amount = make("p", { role: "status" });
  const order = make("button", { className: "button default", value: "order" });
  const showAmount = () => {
    const { characters } = voices[select.selectedIndex];
    amount.textContent = characters
      ? `${characters.toLocaleString("de")} Zeichen gehen an ${studio} und werden dort berechnet.`
      : "Diese Stimme hat den Text schon gesprochen. Das kostet nichts.";
    order.textContent = characters ? "Kostenpflichtig bestellen" : "Aufnahme verwenden";
  };
  select.addEventListener("change", showAmount);
  showAmount();
  const form = make("form", { method: "dialog" }, make("h2", {}, "Sprechen lassen"));
  if (remark) form.append(make("p", {}, remark));
  form.append(
    make("label", {}, "Stimme", select),
    amount,
    order,
    make("button", { className: "button" }, "Abbrechen"),
  );
  const dialog = make("dialog", { className: "speak-offer", ariaLabel: "Sprechen lassen" }, form);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "order" ? select.value : "");
    });
  });
}

/**
 * @param {string} url
 * @returns {Promise<Spoken>}
 */
async function waitFor(url) {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    try {
      const answer = await call(url);
      if (answer.recording) return answer;
    } catch (error) {
      // Otherwise the server is restarting, and the order goes on afterwards.
      if (error instanceof Problem) throw error;
    }
  }
}

/**
 * @param {HTMLElement} field
 * @param {string} text
 * @param {boolean} [isProblem]
 */
export function tell(field, text, isProblem = false) {
  const news = one(".news", field);
  news.textContent = text;
  news.classList.toggle("problem", isProblem);
}

/**
 * @param {HTMLElement} field
 * @param {Record<string, string>} fields
 * @returns {Promise<Spoken | null>} null if it was called off, or has failed and the field says why
 */
export async function haveSpoken(field, fields) {
  const [url, button] = [field.dataset.speakUrl ?? "", one("[data-speak]", field)];
  if (button.ariaDisabled === "true") return null;
  button.ariaDisabled = "true";
  try {
    tell(field, "Deine Stimmen werden geholt …");
    const offer = await call(url, fields);
    tell(field, "");
    const voice = await confirmOffer(offer);
    if (!voice) return null;
    tell(field, "Wird gesprochen …");
    const { watch } = await call(url, { ...fields, voice, commission: offer.commission, confirmed: "1" });
    const spoken = await waitFor(watch);
    tell(field, "Fertig. Hör es dir an, und vergiss nicht zu sichern.");
    return spoken;
  } catch (error) {
    tell(
      field,
      error instanceof Problem ? error.message : "Keine Verbindung. Versuch es gleich noch einmal.",
      true,
    );
    return null;
  } finally {
    button.ariaDisabled = "false";
  }
}
