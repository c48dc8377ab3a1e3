/**
 * Opens a case within this page. A browser lets sound begin only from a tap on the same page,
 * so after an ordinary page load the prologue would be silent.
 */
import "../common/audio.js";
import "../common/speech.js";
import { all, on } from "../lobby/dom.js";
import { say } from "../lobby/messages.js";

/** Writing a fresh story takes a while, and a second page would replace the one that the case's scripts hold on to. */
let isOpening = false;

/** @param {Document} page */
async function adopt(page) {
  const present = all("link").map((link) => link.getAttribute("href"));
  const sheets = all("link[rel=stylesheet]", page).filter(
    (link) => !present.includes(link.getAttribute("href")),
  );
  const loaded = sheets.map(
    (link) => new Promise((resolve) => Object.assign(link, { onload: resolve, onerror: resolve })),
  );
  document.head.append(...all("link[rel=modulepreload]", page), ...sheets);
  await Promise.all(loaded);
  document.title = page.title;
  document.body.replaceWith(page.body);
  scrollTo(0, 0);
}

/** @param {boolean} isWaiting */
function showWaiting(isWaiting) {
  isOpening = isWaiting;
  for (const button of all("main form button")) button.toggleAttribute("disabled", isWaiting);
  for (const main of all("main")) main.ariaBusy = String(isWaiting);
  for (const note of all("[data-waits] [role=status]")) note.hidden = !isWaiting;
}

/**
 * @param {string} url
 * @param {RequestInit} [request]
 */
async function open(url, request) {
  if (isOpening) return;
  showWaiting(true);
  try {
    const response = await fetch(url, request);
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    if (all("#case", page).length) return await play(page, response.url);
    // A form's refusal comes with the start page. Any other page needs its own address.
    if (request) await adopt(page);
    else location.assign(response.url);
  } catch {
    say("Keine Verbindung. Versuch es gleich noch einmal.");
  }
  showWaiting(false);
}

/**
 * @param {Document} page
 * @param {string} url
 */
async function play(page, url) {
  await adopt(page);
  history.pushState(null, "", url);
  addEventListener("popstate", () => location.reload());
  // A module that failed to load is not asked for again within the same page.
  await import("./play.js").catch(() => location.reload());
}

on("submit", "[data-opens-cases] form", (form, event) => {
  event.preventDefault();
  const body = new FormData(
    /** @type {HTMLFormElement} */ (form),
    /** @type {SubmitEvent} */ (event).submitter,
  );
  open(location.pathname, { method: "POST", body });
});
on("click", "a[data-resumes]", (link, event) => {
  event.preventDefault();
  open(/** @type {HTMLAnchorElement} */ (link).href);
});
