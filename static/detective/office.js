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

on("submit", ".front form", async (element, event) => {
  event.preventDefault();
  const body = new FormData(/** @type {HTMLFormElement} */ (element));
  const pressed = /** @type {HTMLButtonElement | null} */ (/** @type {SubmitEvent} */ (event).submitter);
  if (pressed?.name) body.append(pressed.name, pressed.value);
  // Writing a fresh story takes a while, and one order is enough.
  const [buttons, [note]] = [all(".front form button"), all("[data-waits] [role=status]")];
  for (const button of buttons) button.toggleAttribute("disabled", true);
  note.hidden = false;
  try {
    const response = await fetch(location.pathname, { method: "POST", body });
    await adopt(new DOMParser().parseFromString(await response.text(), "text/html"));
    if (!all("#case").length) return;
    history.pushState(null, "", response.url);
    addEventListener("popstate", () => location.reload());
    await import("./play.js");
  } catch {
    for (const button of buttons) button.removeAttribute("disabled");
    note.textContent = TROUBLE;
  }
});
