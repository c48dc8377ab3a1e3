/** Refuses too many files before they are uploaded: the server could only answer with a bare error page. */

export {};

const chooser = /** @type {HTMLInputElement} */ (document.getElementById("id_pictures"));
chooser.addEventListener("change", () => {
  const most = Number(chooser.dataset.most);
  const tooMany = (chooser.files?.length ?? 0) > most;
  chooser.setCustomValidity(tooMany ? `Wähle höchstens ${most} Bilder auf einmal.` : "");
  chooser.reportValidity();
});
