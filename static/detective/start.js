/**
 * Opens a case within this page. A browser lets sound begin only from a tap on the same page,
 * so after an ordinary page load the prologue would be silent. This is no job for htmx: the case's stylesheets must
 * have loaded before the swap, and its module must start after it.
 */
import "../common/audio.js";
import "../common/speech.js";
import { all, on } from "../lobby/dom.js";
import { say } from "../lobby/messages.js";

/** A case that takes longer than this is being written by Claude. */
const BUILT_IN_MS = 700;

/**
 * Writing a fresh story takes a while, and a second page would replace the one that the case's scripts hold on to.
 * @type {{line: AbortController, form?: FormData} | null}
 */
let opening = null;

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

function showWaiting() {
  for (const button of all("main form button")) button.toggleAttribute("disabled", opening !== null);
  for (const main of all("main")) main.ariaBusy = String(opening !== null);
  for (const note of all("[data-while-waiting]")) note.hidden = opening === null;
  for (const button of all("[data-built-in]")) button.hidden ||= opening === null;
}

function offerBuiltInStory() {
  for (const button of all("[data-built-in]")) {
    Object.assign(button, { hidden: false, disabled: false });
    button.scrollIntoView({ block: "nearest" });
  }
}

/**
 * @param {string} url
 * @param {FormData} [form]
 */
async function open(url, form) {
  if (opening) return;
  const line = new AbortController();
  opening = { line, form };
  showWaiting();
  const mayBeWritten = form?.has("ticket") && !form.has("built_in");
  const offer = mayBeWritten ? setTimeout(offerBuiltInStory, BUILT_IN_MS) : 0;
  try {
    const response = await fetch(url, { method: form ? "POST" : "GET", body: form, signal: line.signal });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    clearTimeout(offer);
    for (const button of all("[data-built-in]")) button.toggleAttribute("disabled", true);
    if (all("#case", page).length) return await play(page, response.url);
    // A form's refusal comes with the start page. Any other page needs its own address.
    if (form) await adopt(page);
    else location.assign(response.url);
  } catch {
    if (line.signal.aborted) return;
    say("Keine Verbindung. Versuch es gleich noch einmal.");
  }
  clearTimeout(offer);
  opening = null;
  showWaiting();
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

/** Leaves only the numbers of suspects that the chosen kind allows, and moves the choice to the nearest of them. */
function limitSizes() {
  const allowed = all("[name=kind]:checked")[0]?.dataset.sizes?.split(" ");
  const sizes = /** @type {HTMLInputElement[]} */ (all("input[name=suspects]"));
  const wanted = Number(sizes.find((size) => size.checked)?.value);
  const distance = (/** @type {HTMLInputElement} */ size) => Math.abs(Number(size.value) - wanted);
  for (const size of sizes) size.disabled = allowed?.includes(size.value) === false;
  const [nearest] = sizes.filter((size) => !size.disabled).sort((a, b) => distance(a) - distance(b));
  if (nearest) nearest.checked = true;
}

on("change", "[name=kind]", limitSizes);
// A browser brings back the choices of a page that is returned to, without a change event.
addEventListener("pageshow", limitSizes);
limitSizes();
on("submit", "[data-opens-cases] form", (form, event) => {
  event.preventDefault();
  const body = new FormData(
    /** @type {HTMLFormElement} */ (form),
    /** @type {SubmitEvent} */ (event).submitter,
  );
  open(location.pathname, body);
});
on("click", "[data-built-in]", () => {
  if (!opening?.form) return;
  // With the same ticket, so that it stays one case if the story has just been stored.
  const { line, form } = opening;
  line.abort();
  opening = null;
  form.set("built_in", "1");
  open(location.pathname, form);
});
on("click", "a[data-resumes]", (link, event) => {
  event.preventDefault();
  open(/** @type {HTMLAnchorElement} */ (link).href);
});
