/**
 * Opens a case within this page. A browser lets sound begin only from a tap on the same page,
 * so after an ordinary page load the prologue would be silent.
 */
import "../common/audio.js";
import "../common/speech.js";
import { all, on } from "../lobby/dom.js";

const TROUBLE = "Keine Verbindung. Versuch es gleich noch einmal.";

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

/**
 * @param {string} url
 * @param {RequestInit} [request]
 */
async function open(url, request) {
  // Writing a fresh story takes a while, and one order is enough.
  const [buttons, [note]] = [all("main form button"), all("[data-waits] [role=status]")];
  for (const button of buttons) button.toggleAttribute("disabled", true);
  note.hidden = false;
  try {
    const response = await fetch(url, request);
    await adopt(new DOMParser().parseFromString(await response.text(), "text/html"));
    if (!all("#case").length) return;
    history.pushState(null, "", response.url);
    addEventListener("popstate", () => location.reload());
    await import("./play.js");
  } catch {
    for (const button of buttons) button.removeAttribute("disabled");
    note.textContent = TROUBLE;
  }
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
