/** Short animations between the parts of a day, and role cards that turn over. */
import { all, on } from "../../lobby/dom.js";
import { regions } from "../../lobby/regions.js";

const SHOWN_MS = 1700;
/** @type {Record<string, string>} */
const CAPTIONS = {
  moon: "Es wird Nacht",
  sun: "Es wird Tag",
  scales: "Abstimmung",
  trophy: "Der Vorhang fällt",
};

/** @param {string} moment */
function present(moment) {
  const card = Object.assign(document.createElement("div"), { className: "moment", ariaHidden: "true" });
  const picture = Object.assign(new Image(), { src: new URL(`../art/${moment}.svg`, import.meta.url).href });
  card.append(picture, Object.assign(document.createElement("p"), { textContent: CAPTIONS[moment] }));
  card.addEventListener("click", () => card.remove());
  setTimeout(() => card.remove(), SHOWN_MS);
  document.body.append(card);
}

regions.addEventListener("newphase", () => {
  const moment = all("[data-moment]")[0]?.dataset.moment;
  if (moment && !matchMedia("(prefers-reduced-motion: reduce)").matches) present(moment);
});

on("click", "[data-flips]", (card) => {
  card.setAttribute("aria-pressed", String(card.getAttribute("aria-pressed") !== "true"));
});
// Whoever knows their role should not wait for the others with it face up.
on("click", "#new-card [data-send]", () =>
  all("#new-card [data-flips]")[0].setAttribute("aria-pressed", "false"),
);
// `close` does not bubble.
document.addEventListener(
  "close",
  () => {
    for (const card of all("#role-sheet [data-flips]")) card.setAttribute("aria-pressed", "false");
    for (const fold of all("#role-sheet details")) fold.removeAttribute("open");
  },
  true,
);
