/** Which name tab is open and which card is raised. That stays on the device, and survives a reload. */
import { all, on } from "../lobby/dom.js";
import { remembered } from "../lobby/memory.js";
import { whenShown } from "../lobby/regions.js";
import { send } from "../lobby/room.js";

/** @type {import("../lobby/memory.js").Memory<{seats?: string, seat?: string, card?: string}>} */
const memory = remembered("hand", draw);

/** Who plays on this device, and whether behind tabs. */
function company() {
  return `${all(".hands")[0]?.dataset.seats}/${all(".name-tabs").length}`;
}

/** A choice holds only among the same people: whoever comes or goes may be the one holding the device. */
const choice = {
  get: () => (memory.get().seats === company() ? memory.get() : {}),
  set: (/** @type {{seat?: string, card?: string}} */ value) => memory.set({ ...value, seats: company() }),
};

function draw() {
  if (memory.get().seat && !choice.get().seat) return choice.set({});
  const { seat, card } = choice.get();
  const tabs = all(".name-tabs [role=tab]");
  for (const tab of tabs) tab.setAttribute("aria-selected", String(tab.dataset.seat === seat));
  for (const hint of all(".tab-hint")) hint.hidden = tabs.some((tab) => tab.dataset.seat === seat);
  for (const hand of all(".hand")) {
    const isChosen = hand.dataset.seat === seat;
    hand.hidden = tabs.length > 0 && !isChosen;
    const cards = all("[aria-pressed]", hand);
    const raised = cards.find((button) => isChosen && button.textContent === card);
    for (const button of cards) button.setAttribute("aria-pressed", String(button === raised));
    for (const part of all(".play > *", hand))
      part.hidden = part.matches("[data-play]") ? !raised : Boolean(raised);
  }
}

/** @param {HTMLElement} element */
function handOf(element) {
  return /** @type {HTMLElement} */ (element.closest(".hand"));
}

on("click", ".name-tabs [role=tab]", (tab) => {
  if (tab.dataset.seat !== choice.get().seat) choice.set({ seat: tab.dataset.seat });
});
on("click", "[data-covers]", () => choice.set({}));
on("keydown", ".name-tabs [role=tab]", (tab, event) => {
  const { key } = /** @type {KeyboardEvent} */ (event);
  const next = { ArrowLeft: tab.previousElementSibling, ArrowRight: tab.nextElementSibling }[key];
  if (next instanceof HTMLElement) next.focus();
});
on("click", ".fan [aria-pressed]", (button) => {
  choice.set({ seat: handOf(button).dataset.seat, card: button.textContent ?? "" });
});
on("click", "[data-play]", (button) => {
  const hand = handOf(button);
  const card = Number(all("[aria-pressed=true]", hand)[0].dataset.card);
  send(button, { to: "match", seat: Number(hand.dataset.seat), action: { type: "play", card } });
});
whenShown(draw);
