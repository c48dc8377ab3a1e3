/** Nobody scrolls a television, so the shared screen shrinks its type until everything fits. */
import { whenShown } from "./regions.js";

const SMALLEST = 0.5;
const root = document.documentElement;

function fit() {
  for (let scale = 1; scale >= SMALLEST; scale -= 0.05) {
    root.style.setProperty("--scale", scale.toFixed(2));
    // The body's own height, because cards flying in would count toward the scroll height.
    if (document.body.offsetHeight <= innerHeight + 1) return;
  }
}

addEventListener("resize", fit);
document.fonts.ready.then(fit);
whenShown(fit);
