/**
 * Keeps an editor's sections true to their content. The server words the headers and finds the conflicts.
 * @typedef {{summary: string, remarks: string[], conflicts: string[]}} Report
 */
import { all, on, one } from "../../../lobby/dom.js";
import { renewToken, tellObstacle } from "./obstacles.js";

const PAUSE_MS = 300;

export const form = /** @type {HTMLFormElement} */ (one("#editor"));
export const hasUnsaved = () => "unsaved" in form.dataset;

let timer = 0;
let asking = new AbortController();
let isLeaving = false;
let isCleared = false;

function showWhatApplies() {
  for (const element of all("[data-when]", form)) {
    const { when = "", is } = element.dataset;
    const [chosen] = all(`[name="${when}"]:is(select, :checked)`, form);
    const value = /** @type {HTMLInputElement | undefined} */ (chosen)?.value ?? "";
    element.hidden = is === undefined ? !value : !is.split(" ").includes(value);
  }
}

/** @param {Record<string, Report>} reports */
function show(reports) {
  for (const section of all("[data-section]", form)) {
    const report = reports[section.dataset.section ?? ""];
    if (!report) continue;
    one(".gist", section).textContent = report.summary;
    const notes = [
      ...report.conflicts.map((textContent) => ({ textContent, className: "conflict" })),
      ...report.remarks.map((textContent) => ({ textContent, className: "remark" })),
    ];
    const list = one(".notes", section);
    // A screen reader would read them out again.
    if (list.textContent === notes.map((note) => note.textContent).join("")) continue;
    list.replaceChildren(...notes.map((note) => Object.assign(document.createElement("li"), note)));
  }
  for (const section of all("[data-section]", form)) {
    const kind = ["conflict", "remark"].find((name) => section.querySelector(`.notes .${name}`));
    const textContent = kind ? (kind === "conflict" ? "Passt nicht" : "Hinweis") : "";
    Object.assign(one(".flag", section), { textContent, className: `flag ${kind ?? ""}` });
  }
}

/** @returns {Promise<boolean>} false if sending the form now would lose what was typed */
async function check() {
  asking.abort();
  asking = new AbortController();
  renewToken(form);
  const body = new URLSearchParams({ _check: "1" });
  for (const [name, value] of new FormData(form)) if (typeof value === "string") body.append(name, value);
  const { signal } = asking;
  try {
    const answer = await fetch(location.href, { method: "POST", body, signal, redirect: "manual" });
    if (answer.ok) show(await answer.json());
    // A redirect has the status 0. It leads to the login.
    return tellObstacle([0, 401, 403].includes(answer.status) ? "login" : "");
  } catch {
    return signal.aborted || tellObstacle("server");
  }
}

export function noteChange() {
  form.dataset.unsaved = "";
  showWhatApplies();
  clearTimeout(timer);
  timer = window.setTimeout(check, PAUSE_MS);
}

/**
 * @param {string} pattern the selector of a template
 * @param {string} key
 * @param {HTMLElement} list
 */
export function addFrom(pattern, key, list) {
  list.insertAdjacentHTML("beforeend", one(pattern).innerHTML.replaceAll("__prefix__", key));
  const added = /** @type {HTMLElement} */ (list.lastElementChild);
  added.dispatchEvent(new CustomEvent("formset:added", { bubbles: true }));
  return added;
}

form.addEventListener("input", noteChange);
form.addEventListener("change", noteChange);
on("click", "[data-confirm]", (button, event) => {
  if (!confirm(button.dataset.confirm)) event.preventDefault();
});
form.addEventListener("submit", async (event) => {
  if (isCleared) return;
  event.preventDefault();
  // A second tap would make a second saga.
  if (isLeaving) return;
  isLeaving = true;
  clearTimeout(timer);
  isLeaving = isCleared = await check();
  if (!isCleared) return;
  form.requestSubmit(event.submitter);
  isCleared = false;
  window.setTimeout(() => (isLeaving = false), 10_000);
});
window.addEventListener("beforeunload", (event) => {
  if (hasUnsaved() && !isLeaving) event.preventDefault();
});

form.querySelector("[data-editable]")?.removeAttribute("disabled");
showWhatApplies();
show(JSON.parse(one("#reports").textContent ?? ""));
for (const troubled of all("details:has(.errorlist, .notes .conflict)", form))
  troubled.setAttribute("open", "");
form.querySelector(".errorlist")?.scrollIntoView({ block: "center" });
