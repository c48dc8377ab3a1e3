// The toolbar above pages that are to be printed.

document.getElementById("print")?.addEventListener("click", async () => {
  await Promise.allSettled([document.fonts.ready, ...Array.from(document.images, (image) => image.decode())]);
  print();
});

for (const box of document.querySelectorAll("input")) {
  const part = document.getElementById(box.dataset.part ?? "");
  const show = () => part?.toggleAttribute("hidden", !box.checked);
  box.addEventListener("change", show);
  // Going back to this page restores the ticks.
  addEventListener("pageshow", show);
}
