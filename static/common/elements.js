/** Helpers that create DOM elements: any element, a picture, an icon and a meter. */

const SVG = "http://www.w3.org/2000/svg";

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string | null)[]} children
 */
export function make(tag, className, ...children) {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children.filter((child) => child !== null));
  return element;
}

/**
 * @param {string} src
 * @param {string} className
 */
export function picture(src, className) {
  return Object.assign(make("img", className), { src, alt: "", draggable: false });
}

/** @param {string} path in a 24 by 24 box */
export function icon(path, className = "") {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("class", `icon ${className}`);
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.ariaHidden = "true";
  svg.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", path);
  return svg;
}

/**
 * A bar that also tells a screen reader how full it is.
 * @param {string} label
 * @param {Node[]} children
 */
export function meter(label, ...children) {
  const element = make("div", "act-meter", ...children);
  Object.assign(element, { role: "meter", ariaLabel: label, ariaValueMin: "0", ariaValueMax: "100" });
  element.ariaValueNow = "0";
  return {
    element,
    /** @param {number} share */
    show(share) {
      const percent = String(Math.ceil(Math.min(1, Math.max(0, share)) * 100));
      if (element.ariaValueNow === percent) return;
      element.ariaValueNow = percent;
      element.style.setProperty("--share", `${percent}%`);
    },
  };
}

/**
 * @param {string} thumbs
 * @param {string} keys
 */
export function byDevice(thumbs, keys) {
  return matchMedia("(pointer: coarse)").matches ? thumbs : keys;
}
