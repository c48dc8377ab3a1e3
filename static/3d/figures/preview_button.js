/** Starts the admin's 3D preview. three.js is fetched only then. */

export {};

for (const element of document.querySelectorAll("[data-preview]")) {
  if (!(element instanceof HTMLElement)) continue;
  const settings = JSON.parse(element.dataset.preview ?? "");
  const start = async () => (await import("./preview.js")).showPreview(element, settings);
  if (settings.atOnce) start();
  else element.querySelector("button")?.addEventListener("click", start, { once: true });
}
