/** Scrolls the completed sentences into view once the last answer is turned over. On a phone they are below the fold. */
import { all } from "../lobby/dom.js";
import { regions } from "../lobby/regions.js";

const FLIP_MS = 900;
/** @type {HTMLElement | undefined} */
let fetched;

regions.addEventListener("shown", () => {
  const [grid] = all(".combinations");
  if (!grid || grid === fetched) return;
  fetched = grid;
  const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const fetchUp = () => grid.scrollIntoView({ block: "nearest", behavior: calm ? "instant" : "smooth" });
  setTimeout(fetchUp, calm ? 0 : FLIP_MS);
});
