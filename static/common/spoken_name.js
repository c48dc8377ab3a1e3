/** The words to say for an element: its accessible name, with a pause wherever the layout sets parts apart. */

const UNSPOKEN = "[aria-hidden=true], [hidden], template, style, script";
const PAUSE = "\0";

/** @param {Element} element */
export function spokenName(element) {
  const parts = wordsIn(element)
    .replaceAll("\u00ad", "")
    .split(PAUSE)
    .map((part) => part.replace(/[‹›\s]+/g, " ").trim())
    .filter((part) => /[\p{L}\p{N}]/u.test(part));
  return parts.reduce(
    (said, part) => `${said}${/[.,:;!?…“]$/.test(said) ? "" : ","} ${part}`,
    parts.shift() ?? "",
  );
}

/**
 * @param {Node} node
 * @returns {string}
 */
function wordsIn(node) {
  if (node instanceof Text) return node.data;
  if (!(node instanceof Element)) return "";
  const labels = node.getAttribute("aria-labelledby")?.split(/\s+/) ?? [];
  if (labels.length) return labels.map((id) => document.getElementById(id)?.textContent ?? "").join(PAUSE);
  return (
    node.getAttribute("aria-label") ??
    node.getAttribute("alt") ??
    [...node.childNodes].map(wordsInPart).join("")
  );
}

/** @param {Node} node */
function wordsInPart(node) {
  if (!(node instanceof Element)) return wordsIn(node);
  const { display } = getComputedStyle(node);
  if (node.matches(UNSPOKEN) || display === "none") return "";
  return display.startsWith("inline") && !node.matches("br, mark, small")
    ? wordsIn(node)
    : PAUSE + wordsIn(node) + PAUSE;
}
