/**
 * Sets up htmx for every admin page: the CSRF token, the swap style "morph", and a notice when a request fails.
 * The element that made a request gets the event "outcome", with `isOk`.
 * @typedef {{xhr: XMLHttpRequest, elt: Element, target: Element, successful?: boolean, pathInfo: {finalRequestPath: string}}} Exchange
 */
import { one } from "../lobby/dom.js";
import { Idiomorph } from "../vendor/idiomorph/idiomorph.esm.js";

const PATIENCE_MS = { poll: 10_000, post: 90_000 };
const LOGGED_OUT = "Deine Anmeldung ist abgelaufen.";
const FORBIDDEN = "Du bist nicht mehr angemeldet, oder du darfst das nicht mehr.";
/** @type {Record<number, string>} By HTTP status. 0 means that no answer came. */
const PROBLEMS = {
  0: "Keine Verbindung zum Server. Was du hier siehst, ist vielleicht nicht mehr aktuell.",
  401: LOGGED_OUT,
  403: FORBIDDEN,
  404: "Diesen Auftrag gibt es nicht mehr. Lade die Seite neu.",
};
const SERVER_ERROR = "Der Server meldet einen Fehler. Was du hier siehst, ist vielleicht nicht mehr aktuell.";

const { htmx } = /** @type {any} */ (window);
/** @type {Map<Element, string>} For each swap target whose last request failed, what went wrong. */
const problems = new Map();

/**
 * @param {string} name an htmx event, without its prefix
 * @param {(detail: any) => void} listener
 */
const when = (name, listener) =>
  htmx.on(`htmx:${name}`, (/** @type {CustomEvent} */ e) => listener(e.detail));

/**
 * Only the login and the house password redirect an htmx request to another page.
 * @param {Exchange} exchange
 */
const isLoggedOut = ({ xhr, pathInfo }) =>
  xhr.responseURL &&
  new URL(xhr.responseURL).pathname !== new URL(pathInfo.finalRequestPath, location.href).pathname;

// Patching, unlike replacing, keeps the focus and a recording that is playing. It resets inputs: poll no form fields.
htmx.defineExtension("morph", {
  isInlineSwap: (/** @type {string} */ style) => style === "morph",
  /** @type {(style: string, target: Element, answer: DocumentFragment) => unknown} */
  handleSwap: (style, target, { firstElementChild }) =>
    style === "morph" && Idiomorph.morph(target, firstElementChild),
});

// From the cookie, because logging in again in another tab voids the token that the page came with.
const csrfToken = () => document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1] ?? "";

document.addEventListener("formdata", ({ formData }) => {
  if (formData.has("csrfmiddlewaretoken") && csrfToken()) formData.set("csrfmiddlewaretoken", csrfToken());
});

when("configRequest", (request) => {
  request.headers["X-CSRFToken"] = csrfToken();
  request.formData.delete("csrfmiddlewaretoken");
  request.timeout = request.verb === "get" ? PATIENCE_MS.poll : PATIENCE_MS.post;
});

when("beforeSwap", (swap) => {
  if (isLoggedOut(swap)) Object.assign(swap, { shouldSwap: false, isError: false });
  // With this header a view says that its refusal is worded for the page.
  else if (swap.xhr.getResponseHeader("HX-Reswap")) Object.assign(swap, { shouldSwap: true, isError: false });
});

/** @param {Exchange} exchange */
function tellOutcome(exchange) {
  if (isLoggedOut(exchange)) problems.set(exchange.target, LOGGED_OUT);
  else if (exchange.successful) problems.delete(exchange.target);
  else problems.set(exchange.target, PROBLEMS[exchange.xhr.status] ?? SERVER_ERROR);
  const notice = one("#request-problem");
  const text = [...problems].find(([target]) => target.isConnected)?.[1] ?? "";
  const words = one("span", notice);
  // Setting the same text would make a screen reader repeat it with each poll.
  if (words.textContent !== text) words.textContent = text;
  notice.hidden = !text;
  one("[data-login]", notice).hidden = ![LOGGED_OUT, FORBIDDEN].includes(text);
  htmx.trigger(exchange.elt, "outcome", { isOk: !problems.has(exchange.target) });
}

// A request that a newer one has replaced has no status either, and is no failure.
when("afterRequest", (exchange) => exchange.xhr.status && tellOutcome(exchange));
when("sendError", tellOutcome);
when("timeout", tellOutcome);

document.addEventListener("formset:added", (event) => htmx.process(event.target));
