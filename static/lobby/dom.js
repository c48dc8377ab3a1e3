/** Typed ways to find elements. */

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {HTMLElement[]}
 */
export function all(selector, within = document) {
  return /** @type {HTMLElement[]} */ (Array.from(within.querySelectorAll(selector)));
}

/**
 * An element that the page's template always has.
 * @param {string} selector
 * @param {ParentNode} [within]
 */
export function one(selector, within = document) {
  const [element] = all(selector, within);
  if (!element) throw new Error(`The page has no ${selector}`);
  return element;
}

/**
 * Listens on the whole page, so that it also works for elements that arrive later.
 * @param {string} type
 * @param {string} selector
 * @param {(element: HTMLElement, event: Event) => void} listener
 */
export function on(type, selector, listener) {
  document.addEventListener(type, (event) => {
    const element = event.target instanceof Element && event.target.closest(selector);
    if (element instanceof HTMLElement) listener(element, event);
  });
}
