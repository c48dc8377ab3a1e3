/** Nobody scrolls a television. Boxes marked `data-fit` fit themselves, and any other page shrinks as a whole. */
import { all } from "./dom.js";
import { fit, turn } from "./fitting.js";
import { regions, whenShown } from "./regions.js";

const SMALLEST = 0.5;

/** The last resort, for a game that has no layout for the television. */
function shrinkPage() {
  for (let scale = 1; scale >= SMALLEST; scale -= 0.05) {
    document.documentElement.style.setProperty("--scale", scale.toFixed(2));
    // The body's own height, because cards flying in would count toward the scroll height.
    if (document.body.offsetHeight <= innerHeight + 1) return;
  }
}

function layOut() {
  shrinkPage();
  for (const box of all("[data-fit]")) fit(box);
}

let awaitedFrame = 0;
function layOutSoon() {
  cancelAnimationFrame(awaitedFrame);
  awaitedFrame = requestAnimationFrame(layOut);
}

addEventListener("resize", layOut);
document.fonts.addEventListener("loadingdone", layOut);
// A region may bring a stylesheet or a picture of unknown size. `load` does not bubble.
regions.addEventListener("load", layOutSoon, true);
whenShown(layOut);
setInterval(() => {
  for (const box of all("[data-pages]")) turn(box);
}, 1000);
