/** The start page's scroll effects: the stage's layers drift apart, and the logo moves into the header. */
import { one } from "../../lobby/dom.js";

const theatre = one(".theatre");
const title = one(".theatre h1");
const masthead = one(".masthead");
const berth = one(".masthead .logo");
const wordmark = one(".wordmark", berth);
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** The wordmark has arrived once this share of the stage is scrolled away. */
const JOURNEY = 0.4;

function place() {
  const scrolled = Math.min(Math.max(scrollY, 0), theatre.offsetHeight);
  const from = title.getBoundingClientRect();
  const to = berth.getBoundingClientRect();
  const progress = Math.min(scrolled / (theatre.offsetHeight * JOURNEY), 1);
  const arrival = reducedMotion.matches ? Math.floor(progress) : progress;
  const between = (/** @type {number} */ start, /** @type {number} */ end) => start + (end - start) * arrival;
  const middle = between(from.top + scrollY + from.height / 2, to.top + to.height / 2);

  theatre.style.setProperty("--scrolled", `${reducedMotion.matches ? 0 : scrolled}px`);
  masthead.style.setProperty("--arrival", String(progress));
  document.body.classList.toggle("wordmark-aloft", arrival > 0);
  wordmark.style.width = `${between(from.width, to.width)}px`;
  wordmark.style.translate = `${between(from.left, to.left)}px calc(${middle}px - 50%)`;
}

addEventListener("scroll", place, { passive: true });
addEventListener("resize", place);
reducedMotion.addEventListener("change", place);
place();
