/** Keeps the number beside each slider up to date. */

export {};

for (const slider of document.querySelectorAll(".slider")) {
  const input = slider.querySelector("input");
  const output = slider.querySelector("output");
  if (!input || !output) continue;
  const show = () => {
    output.value = input.value;
  };
  input.addEventListener("input", show);
  // Going back in the browser restores a slider's position without an input event.
  addEventListener("pageshow", show);
}
