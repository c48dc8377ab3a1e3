/** A thumb stick, buttons and keys, which a simulation reads at each step. */

import { icon, make } from "../../common/elements.js";
import { DIRECTIONS, isForPage } from "../../common/keys.js";

/**
 * @typedef {object} Button
 * @property {string} name
 * @property {string} label
 * @property {string[]} [keys] `KeyboardEvent.code`s
 * @property {string} [icon] an SVG path in a 24 by 24 box
 *
 * @typedef {ReturnType<typeof openControls>} Controls
 */

const STICK_REACH = 46;
const DEAD_ZONE = 0.15;

document.head.append(
  Object.assign(document.createElement("link"), {
    rel: "stylesheet",
    href: new URL("controls.css", import.meta.url),
  }),
);

/**
 * The stick appears wherever a thumb lands on the element. Children added later lie above it.
 * @param {HTMLElement} element positioned by the caller
 * @param {{buttons?: Button[], stick?: boolean}} [options]
 */
export function openControls(element, { buttons = [], stick = true } = {}) {
  const closing = new AbortController();
  const { signal } = closing;
  const knob = make("div", "pad-knob");
  const [ring, row] = [make("div", "pad-stick", knob), make("div", "pad-buttons")];
  const pad = element.appendChild(make("div", "pad", ring, row));
  ring.hidden = !stick;
  /** @type {Set<string>} Key codes, and the names of buttons under a finger. */
  const down = new Set();
  /** @type {Set<string>} */
  const pressed = new Set();
  /** @type {{id: number, x: number, y: number} | null} */
  let thumb = null;
  let tilt = { x: 0, y: 0 };

  function letGo() {
    [thumb, tilt] = [null, { x: 0, y: 0 }];
    ring.classList.remove("held");
    ring.style.left = ring.style.top = knob.style.translate = "";
  }

  pad.onpointerdown = (event) => {
    if (!stick || thumb || event.button || row.contains(/** @type {Node} */ (event.target))) return;
    thumb = { id: event.pointerId, x: event.clientX, y: event.clientY };
    const { left, top } = pad.getBoundingClientRect();
    Object.assign(ring.style, { left: `${thumb.x - left}px`, top: `${thumb.y - top}px` });
    ring.classList.add("held");
    pad.setPointerCapture(thumb.id);
  };
  pad.onpointermove = ({ pointerId, clientX, clientY }) => {
    if (thumb?.id !== pointerId) return;
    const [right, up] = [clientX - thumb.x, thumb.y - clientY];
    const reach = Math.max(Math.hypot(right, up), STICK_REACH);
    tilt = { x: right / reach, y: up / reach };
    knob.style.translate = `${tilt.x * STICK_REACH}px ${-tilt.y * STICK_REACH}px`;
  };
  pad.onpointerup = pad.onpointercancel = ({ pointerId }) => thumb?.id === pointerId && letGo();
  pad.oncontextmenu = (event) => event.preventDefault();

  const elements = Object.fromEntries(
    buttons.map(({ name, label, icon: path }) => {
      const button = row.appendChild(make("button", "pad-button", path ? icon(path) : null, label));
      button.type = "button";
      Object.assign(button.dataset, { name, gameKey: "" });
      button.onpointerdown = () => {
        down.add(name);
        pressed.add(name);
      };
      button.onpointerup = button.onpointercancel = button.onpointerleave = () => down.delete(name);
      // A click without a count comes from the keyboard or a screen reader.
      button.onclick = ({ detail }) => detail || pressed.add(name);
      return [name, button];
    }),
  );

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (isForPage(event, pad) || !pad.offsetParent || pad.closest("[inert]")) return;
    const button = buttons.find(({ keys }) => keys?.includes(event.code));
    if (!button && !DIRECTIONS[event.code]) return;
    event.preventDefault();
    down.add(event.code);
    if (button && !event.repeat) pressed.add(button.name);
  }

  function reset() {
    down.clear();
    pressed.clear();
    letGo();
  }

  addEventListener("keydown", onKey, { signal });
  addEventListener("keyup", ({ code }) => down.delete(code), { signal });
  addEventListener("blur", reset, { signal });
  /** @param {import("../../common/keys.js").Direction} way */
  const pushed = (way) => Number([...down].some((code) => DIRECTIONS[code] === way));

  return {
    /** The buttons by name. */
    elements,
    reset,
    /**
     * @param {string} name
     * @param {string} label
     * @param {string} [path] of its icon
     */
    relabel(name, label, path) {
      const { lastChild } = elements[name];
      if (!lastChild || lastChild.textContent === label) return;
      lastChild.textContent = label;
      if (path) elements[name].querySelector("path")?.setAttribute("d", path);
    },
    /** Right is +x and up is +y; never longer than 1. */
    stick() {
      const x = pushed("right") - pushed("left") + tilt.x;
      const y = pushed("up") - pushed("down") + tilt.y;
      const length = Math.hypot(x, y);
      return length < DEAD_ZONE ? { x: 0, y: 0 } : { x: x / Math.max(length, 1), y: y / Math.max(length, 1) };
    },
    /** @param {string} name */
    isHeld: (name) =>
      [name, ...(buttons.find((button) => button.name === name)?.keys ?? [])].some((code) => down.has(code)),
    /**
     * True once for each press, however short.
     * @param {string} name
     */
    take: (name) => pressed.delete(name),
    dispose() {
      closing.abort();
      pad.remove();
    },
  };
}
