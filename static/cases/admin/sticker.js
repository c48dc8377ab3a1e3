/** Chooses the part of a photo that becomes a sticker. The server does the cutting: cases/media/pictures/sticker.py. */
import { make } from "../../common/elements.js";

const SIDE = 900;
const EDGE = 36;
const RADIUS = 200;
const MAX_ZOOM = 6;
const ZOOM_STEP = 1.1;
const KEY_STEP = 0.05;
const CHOOSE = "Wähle oben ein Foto aus, dann kannst du hier den Ausschnitt bestimmen.";
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {number} value @param {number} lowest @param {number} highest */
const clamp = (value, lowest, highest) => Math.min(Math.max(value, lowest), highest);

class Cropper {
  /** @type {ImageBitmap | null} */
  photo = null;
  /** The centre of the crop, as shares of the photo's width and height. */
  x = 0.5;
  y = 0.5;
  zoom = 1;
  /** @type {Map<number, {x: number, y: number}>} */
  fingers = new Map();

  /** @param {HTMLInputElement} result */
  constructor(result) {
    this.result = result;
    this.canvas = Object.assign(make("canvas", ""), { width: SIDE, height: SIDE, tabIndex: 0 });
    this.canvas.setAttribute("role", "application");
    this.canvas.setAttribute("aria-label", "Ausschnitt");
    this.canvas.setAttribute("aria-describedby", "cropper-help");
    this.slider = Object.assign(make("input", ""), { type: "range", min: 1, max: MAX_ZOOM, step: 0.05 });
    this.help = Object.assign(make("p", ""), { id: "cropper-help" });
    const zoom = make("label", "inline-label", "Zoom", this.slider);
    this.element = make("div", "cropper", this.canvas, zoom, this.help);
    this.listen();
  }

  /**
   * @param {ImageBitmap | string} photo or the reason why there is none
   * @param {string} crop as this has written it before, or ""
   */
  show(photo, crop = "") {
    this.photo?.close();
    const isMissing = typeof photo === "string";
    const numbers = crop.split(",").map(Number);
    const [x, y, zoom] = numbers.length === 3 && numbers.every(Number.isFinite) ? numbers : [0.5, 0.5, 1];
    Object.assign(this, { photo: isMissing ? null : photo, x, y, zoom });
    this.result.value = crop;
    this.element.classList.toggle("empty", isMissing);
    this.help.textContent = isMissing
      ? photo
      : "Zieh das Foto zurecht. Mit der Tastatur: Pfeile verschieben, Plus und Minus zoomen.";
    this.change(0, 0, 1);
  }

  listen() {
    const { canvas, fingers } = this;
    this.slider.addEventListener("input", () => this.change(0, 0, this.slider.valueAsNumber / this.zoom));
    canvas.addEventListener("pointerdown", (event) => {
      canvas.setPointerCapture(event.pointerId);
      fingers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    });
    canvas.addEventListener("lostpointercapture", (event) => fingers.delete(event.pointerId));
    canvas.addEventListener("pointermove", (event) => {
      const finger = fingers.get(event.pointerId);
      if (!finger) return;
      const spread = this.spread();
      const reach = canvas.clientWidth * fingers.size;
      fingers.set(event.pointerId, { x: event.clientX, y: event.clientY });
      this.change(
        (event.clientX - finger.x) / reach,
        (event.clientY - finger.y) / reach,
        this.spread() / spread,
      );
    });
    canvas.addEventListener("wheel", (event) => {
      event.preventDefault();
      this.change(0, 0, ZOOM_STEP ** -Math.sign(event.deltaY));
    });
    canvas.addEventListener("keydown", (event) => {
      const [right, down] = ARROWS[event.key] ?? [0, 0];
      const factor = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP }[event.key] ?? 1;
      if (event.ctrlKey || event.metaKey || event.altKey || (!right && !down && factor === 1)) return;
      event.preventDefault();
      this.change(right * KEY_STEP, down * KEY_STEP, factor);
    });
  }

  /** The distance between two fingers, and 1 for a single one. */
  spread() {
    const [first, second] = this.fingers.values();
    return (second && Math.hypot(first.x - second.x, first.y - second.y)) || 1;
  }

  /**
   * Moves the photo by shares of the frame, and zooms it by a factor.
   * @param {number} right @param {number} down @param {number} factor
   */
  change(right, down, factor) {
    if (!this.photo) return;
    const { width, height } = this.photo;
    this.zoom = clamp(this.zoom * factor, 1, MAX_ZOOM);
    const side = Math.min(width, height) / this.zoom;
    const left = clamp(this.x * width - right * side - side / 2, 0, width - side);
    const top = clamp(this.y * height - down * side - side / 2, 0, height - side);
    this.x = (left + side / 2) / width;
    this.y = (top + side / 2) / height;
    this.slider.valueAsNumber = this.zoom;
    this.result.value = [this.x, this.y, this.zoom].map((value) => value.toFixed(4)).join(",");
    this.draw(this.photo, left, top, side);
  }

  /** @param {ImageBitmap} photo @param {number} left @param {number} top @param {number} side */
  draw(photo, left, top, side) {
    const pen = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
    pen.clearRect(0, 0, SIDE, SIDE);
    pen.save();
    pen.fillStyle = "white";
    pen.beginPath();
    pen.roundRect(0, 0, SIDE, SIDE, RADIUS);
    pen.fill();
    pen.beginPath();
    pen.roundRect(EDGE, EDGE, SIDE - 2 * EDGE, SIDE - 2 * EDGE, RADIUS - EDGE);
    pen.clip();
    pen.drawImage(photo, left, top, side, side, 0, 0, SIDE, SIDE);
    pen.restore();
  }
}

/**
 * The chosen file, or else the stored picture, or else the reason why there is none.
 * @param {HTMLInputElement} chooser @param {string} converter
 * @returns {Promise<ImageBitmap | string>}
 */
async function loadPhoto(chooser, converter) {
  const entered = new FormData(chooser.form ?? undefined);
  const file = chooser.files?.[0];
  const current = chooser.parentElement?.dataset.current;
  const isKept = entered.getAll(chooser.name).some((value) => typeof value === "string" && value);
  try {
    if (!file && !isKept)
      return current ? await createImageBitmap(await (await fetch(current)).blob()) : CHOOSE;
    const shown = file && (await createImageBitmap(file).catch(() => null));
    if (shown) return shown;
    // Most browsers cannot show HEIC, and after a refused form only the server has the photo.
    const body = new FormData();
    for (const name of [chooser.name, "csrfmiddlewaretoken"]) {
      for (const value of entered.getAll(name)) body.append(name, value);
    }
    const answer = await fetch(converter, { method: "POST", body });
    const isRefused = answer.status === 400 && answer.headers.get("Content-Type")?.startsWith("text/plain");
    return isRefused ? await answer.text() : await createImageBitmap(await answer.blob());
  } catch {
    return "Das Foto lässt sich hier gerade nicht zeigen. Beim Speichern wird seine Mitte ausgeschnitten.";
  }
}

const [chooser, wanted, result] = ["id_picture", "id_sticker", "id_crop"].map(
  (id) => /** @type {HTMLInputElement | null} */ (document.getElementById(id)),
);
if (chooser && wanted && result) {
  const cropper = new Cropper(result);
  wanted.closest(".form-row")?.append(cropper.element);
  let latest = 0;
  const refresh = async (crop = "") => {
    const turn = ++latest;
    cropper.show("Das Foto wird geladen …", crop);
    cropper.element.hidden = !wanted.checked;
    if (!wanted.checked) return;
    const photo = await loadPhoto(chooser, result.dataset.photoUrl ?? "");
    // A large photo may finish decoding after the one that was chosen next.
    if (turn === latest) cropper.show(photo, crop);
  };
  chooser.form?.addEventListener("change", ({ target }) => {
    if (target === wanted || /** @type {HTMLInputElement} */ (target).name === chooser.name) refresh();
  });
  refresh(result.value);
}
