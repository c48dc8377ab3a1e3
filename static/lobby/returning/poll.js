/** Asks the server again and again, while the page can be seen. */

const PATIENCE_MS = 10_000;

/**
 * @param {string} url
 * @param {RequestInit} [options]
 * @returns {Promise<{status: number, text: string, isFragment: boolean} | null>} null without a connection
 */
export async function load(url, options = {}) {
  try {
    const response = await fetch(url, { ...options, signal: AbortSignal.timeout?.(PATIENCE_MS) });
    if (response.status >= 500) return null;
    const text = await response.text();
    return { status: response.status, text, isFragment: !/^\s*<!doctype/i.test(text) };
  } catch {
    return null;
  }
}

/**
 * Also at once when the page comes back, as after a look at another app.
 * @param {number} seconds
 * @param {() => Promise<void>} look
 */
export function poll(seconds, look) {
  let isLooking = false;
  async function lookOnce() {
    if (isLooking || document.hidden) return;
    isLooking = true;
    await look().finally(() => {
      isLooking = false;
    });
  }
  setInterval(lookOnce, seconds * 1000);
  document.addEventListener("visibilitychange", lookOnce);
  lookOnce();
}
