/** Patches HTML from the server into the page without losing focus, typed text, ticks or what is open. */
import { Idiomorph } from "../vendor/idiomorph/idiomorph.esm.js";

/**
 * `data-keep` lists attributes that a script in the page owns.
 * @param {string} name
 * @param {Element} element
 */
function belongsToServer(name, element) {
  if (["open", "checked", "aria-busy"].includes(name)) return false;
  if (name === "value" && element.matches("input:not([type]), textarea")) return false;
  return !element.getAttribute("data-keep")?.split(" ").includes(name);
}

/**
 * `data-own` marks an element whose content a script in the page fills.
 * @param {Node} node
 */
function isServers(node) {
  return !(node instanceof Element && node.hasAttribute("data-own"));
}

/**
 * @param {Element} element
 * @param {string} html its new content
 */
export function patch(element, html) {
  Idiomorph.morph(element, html, {
    morphStyle: "innerHTML",
    callbacks: { beforeAttributeUpdated: belongsToServer, beforeNodeMorphed: isServers },
  });
}
