/**
 * Fits a box's children into the height that the television's layout gives it. Type is as large as fits, from
 * `data-fit` rem down to 1 rem. If that is not enough, the children take turns in pages.
 */
import { all } from "./dom.js";

const STEP = 0.1;
/** Offsets are whole pixels. */
const ROUNDING = 2;
const PAGE_SECONDS = 9;

/** @type {WeakMap<HTMLElement, {page: number, seconds: number, first: string}>} */
const places = new WeakMap();

/**
 * Lays a box out afresh. It stays on its page, unless something new has come to stand first.
 * @param {HTMLElement} box
 */
export function fit(box) {
  const items = all(":scope > *", box).filter((item) => item.getClientRects().length);
  if (!items.length) return;
  const [first, known] = [items[0].id, places.get(box)];
  const place = known?.first === first ? known : { page: 0, seconds: 0, first };
  places.set(box, place);

  box.style.setProperty("--fit", "1");
  const pages = paginate(box, items);
  place.page %= pages.length;
  const shown = pages[place.page];
  showOnly(shown, items);
  if (pages.length > 1) box.dataset.pages = pages.map((page) => (page === shown ? "●" : "○")).join("");
  else delete box.dataset.pages;

  for (let size = Number(box.dataset.fit); size > 1; size -= STEP) {
    box.style.setProperty("--fit", size.toFixed(2));
    if (holds(box, shown) && !shown.some(isCramped)) return;
  }
  box.style.setProperty("--fit", "1");
}

/**
 * Lets time pass for a box of several pages. `data-turns-after` gives it more seconds for each.
 * @param {HTMLElement} box
 */
export function turn(box, seconds = 1) {
  const place = places.get(box);
  if (!place) return;
  place.seconds += seconds;
  if (place.seconds < Number(box.dataset.turnsAfter ?? PAGE_SECONDS)) return;
  Object.assign(place, { page: place.page + 1, seconds: 0 });
  fit(box);
}

/**
 * The fewest pages, and of equal length if that is possible.
 * @param {HTMLElement} box
 * @param {HTMLElement[]} items
 */
function paginate(box, items) {
  /** @param {HTMLElement[]} page */
  const fits = (page) => {
    showOnly(page, items);
    return holds(box, page);
  };
  if (fits(items)) return [items];
  const pages = [[items[0]]];
  for (const item of items.slice(1)) {
    const last = pages[pages.length - 1];
    if (fits([...last, item])) last.push(item);
    else pages.push([item]);
  }
  const start = (/** @type {number} */ page) => Math.ceil((page * items.length) / pages.length);
  const even = pages.map((_, page) => items.slice(start(page), start(page + 1)));
  return even.every(fits) ? even : pages;
}

/**
 * @param {HTMLElement[]} page
 * @param {HTMLElement[]} items
 */
function showOnly(page, items) {
  for (const item of items) item.toggleAttribute("data-off-page", !page.includes(item));
}

/**
 * By offsets, which a card that is still flying in does not change.
 * @param {HTMLElement} box
 * @param {HTMLElement[]} page
 */
function holds(box, page) {
  const { paddingTop, paddingBottom } = getComputedStyle(box);
  const [top, bottom] = [parseFloat(paddingTop), box.clientHeight - parseFloat(paddingBottom)];
  return page.every(
    (item) =>
      getComputedStyle(item).position === "absolute" ||
      (item.offsetTop >= top - ROUNDING &&
        item.offsetTop + item.offsetHeight <= bottom + ROUNDING &&
        item.offsetLeft >= -ROUNDING &&
        item.offsetLeft + item.offsetWidth <= box.clientWidth + ROUNDING),
  );
}

/**
 * Larger type is not worth a word that sticks out, or a name that is cut off or broken in the middle.
 * @param {HTMLElement} item
 */
function isCramped(item) {
  if (item.scrollWidth > item.clientWidth + 2 * ROUNDING) return true;
  return all("bdi", item).some((name) => {
    const text = document.createRange();
    text.selectNodeContents(name);
    const lines = new Set([...text.getClientRects()].map(({ bottom }) => Math.round(bottom / 8))).size;
    return name.scrollWidth > name.clientWidth + 1 || lines > (name.textContent ?? "").split(/[ -]/).length;
  });
}
