/**
 * The button „Sprechen lassen“. htmx makes the requests, and cases/admin/speak_button.py words the answers.
 * @typedef {{recording: string, sound: string, url: string, label: string}} Spoken
 */
import { make } from "../../common/elements.js";
import { all, on, one } from "../../lobby/dom.js";

/** @param {Event} event */
const detailOf = (event) => /** @type {CustomEvent} */ (event).detail;

/** @param {HTMLElement} field */
const isSpeaking = (field) => field.querySelector(".news [hx-get]") !== null;

/**
 * Writes the field's status line, unless that is waiting for a recording.
 * @param {HTMLElement} field
 * @param {string} textContent
 * @param {boolean} [isProblem]
 */
export function tell(field, textContent, isProblem = false) {
  if (isSpeaking(field)) return;
  const words = make("span", isProblem ? "problem" : "", textContent);
  one(".news", field).replaceChildren(...(textContent ? [words] : []));
}

/**
 * @param {string} selector of a kind of field that has the button
 * @param {(field: HTMLElement) => Record<string, string>} parameters what the button sends
 * @param {(field: HTMLElement, spoken: Spoken, text: string) => void} take gets the recording, and the text it speaks
 */
export function offerSpeaking(selector, parameters, take) {
  /** @type {WeakMap<HTMLElement, string>} */
  const sent = new WeakMap();
  on("htmx:configRequest", `${selector} [data-speak]`, (button, event) => {
    const field = /** @type {HTMLElement} */ (button.closest(selector));
    if (isSpeaking(field)) return event.preventDefault();
    sent.set(field, Object.assign(detailOf(event).parameters, parameters(field)).text);
    tell(field, "Deine Stimmen werden geholt …");
  });
  on("htmx:afterRequest", selector, (field) => {
    // No answer has replaced the line, and the page's notice says why.
    if (one(".news", field).textContent?.endsWith("geholt …")) tell(field, "");
  });
  on("spoken", selector, (field, event) => take(field, detailOf(event), sent.get(field) ?? ""));
}

/** @param {HTMLElement} dialog */
function showPrice(dialog) {
  const { price = "", button = "" } = one("option:checked", dialog).dataset;
  one("[role=status]", dialog).textContent = price;
  one("[hx-post]", dialog).textContent = button;
}

on("htmx:load", ".speak-offer", (dialog) => {
  // A closed dialog stays while its request is under way, or a failure would go unnoticed.
  for (const old of all(".speak-offer:not([open], :has(.htmx-request))")) if (old !== dialog) old.remove();
  showPrice(dialog);
  /** @type {HTMLDialogElement} */ (dialog).showModal();
});
on("change", ".speak-offer", showPrice);
on("htmx:beforeRequest", ".speak-offer", (dialog) => /** @type {HTMLDialogElement} */ (dialog).close());
