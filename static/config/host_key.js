/** Takes the host link's key out of the address bar, and signs in with it if the page is still locked. */

function useKey() {
  const key = location.hash.slice(1);
  if (!key) return;
  history.replaceState(null, "", location.pathname + location.search);
  const form = /** @type {HTMLFormElement | null} */ (document.querySelector("#host-key"));
  if (!form) return;
  /** @type {HTMLInputElement} */ (form.elements.namedItem("key")).value = key;
  form.submit();
}

addEventListener("hashchange", useKey);
useKey();
