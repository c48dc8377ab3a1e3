/** The table circle: placing its chairs, and swapping two of them. */
import { all, on } from "../../lobby/dom.js";
import { settle, whenShown } from "../../lobby/regions.js";
import { send } from "../../lobby/room.js";
import { places } from "./seating.js";

function arrange() {
  for (const circle of all(".circle")) {
    const chairs = all(".chair", circle);
    if (!chairs.length) continue;
    const { offsetWidth: width, offsetHeight: height } = chairs[0];
    const [across, down] = [circle.offsetWidth / width - 1, circle.offsetHeight / height - 1];
    const least = Number(getComputedStyle(circle).getPropertyValue("--squareness"));
    const { spots, rounding } = places(chairs.length, across, down, least);
    circle.style.setProperty("--rounding", rounding.toFixed(3));
    chairs.forEach((chair, seat) => {
      chair.style.setProperty("--x", spots[seat].x.toFixed(4));
      chair.style.setProperty("--y", spots[seat].y.toFixed(4));
    });
  }
}

/** The first of two chairs to swap. */
let held = "";

function showHeld() {
  const chairs = all("[data-swap]");
  if (!chairs.some((chair) => chair.dataset.swap === held)) held = "";
  for (const chair of chairs) chair.setAttribute("aria-pressed", String(chair.dataset.swap === held));
}

on("click", "[data-swap]", (chair) => {
  const [one, other] = [held, chair.dataset.swap ?? ""];
  held = one ? "" : other;
  showHeld();
  if (!one || one === other) return;
  const to = all(".circle")[0].dataset.swaps ?? "";
  const where = chair.dataset.position ? { position: Number(chair.dataset.position) } : {};
  send(chair, { to, action: { type: "swap_seats", one: Number(one), other: Number(other), ...where } });
  // Or a second tap would pick this chair up again.
  settle();
});
const sizes = new ResizeObserver(arrange);
whenShown(() => {
  sizes.disconnect();
  for (const circle of all(".circle")) sizes.observe(circle);
  arrange();
});
whenShown(showHeld);
