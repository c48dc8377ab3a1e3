/** Keeps the state of running orders on an admin page up to date. */

const POLL_MS = 1500;

async function refreshOrders() {
  const busy = document.querySelectorAll('[data-busy="1"]');
  if (!busy.length) return;
  try {
    const page = new DOMParser().parseFromString(await (await fetch(location.href)).text(), "text/html");
    for (const state of busy) state.replaceWith(page.getElementById(state.id) ?? state);
  } catch {
    // The server may be restarting; the next round asks again.
  }
  setTimeout(refreshOrders, POLL_MS);
}

setTimeout(refreshOrders, POLL_MS);
