/** The admin's live view of an animal, car or building. It follows the form's fields, saved or not. */

import { make } from "../../common/elements.js";
import { box, drum, free, toonMesh } from "../../common/toon.js";
import * as THREE from "../../vendor/three/three.js";
import { openViewport } from "../world/viewport.js";
import { animate, makeAnimal } from "./animal.js";
import { loadBuilding } from "./building.js";
import { makeCar } from "./car.js";
import { clipFor, idleClips } from "./clips.js";
import { loadActor } from "./uploads.js";

/** @typedef {{object: THREE.Object3D, note: string, animal?: import("./animal.js").Animal}} Exhibit */

const ROAD_METRES = 7;
const FIELDS = ["kind", "upload", "model", "shape", "colour", "size", "heading"];
const FAILED = "Das Modell lässt sich nicht laden. Im Spiel steht dafür das eingebaute.";
const MOTIONS = {
  idle: "Stehen",
  walk: "Gehen",
  run: "Rennen",
  windup: "Ausholen",
  strike: "Schlagen",
  cast: "Zaubern",
  roll: "Ausweichen",
  hurt: "Taumeln",
  fall: "Niederlage",
  cheer: "Jubeln",
  sit: "Sitzen",
};
/** The camera's distance and tilt, and the height that it looks at. They never follow the model, so that size shows. @type {Record<string, number[]>} */
const VIEWS = { animal: [5, 0.15, 1], car: [12, 0.4, 0.6], building: [32, 0.3, 5] };

/** @param {number} length */
const metres = (length) =>
  `${length.toLocaleString("de", { minimumFractionDigits: 2, maximumFractionDigits: 2 })} m`;

/** @type {Record<string, (spec: any) => Promise<Exhibit | null>>} */
const EXHIBITS = {
  async car(spec) {
    const car = await makeCar(spec);
    const size = `${metres(car.length)} lang, ${metres(car.width)} breit. Die Fahrbahn misst ${ROAD_METRES} m.`;
    return { object: car.object, note: spec.url && !car.isUploaded ? FAILED : size };
  },
  async animal(spec) {
    const actor = spec.look ? null : await loadActor(spec.url);
    const animal = spec.look ? await makeAnimal(spec) : actor && animate(actor, Math.random);
    return animal && { object: animal.object, animal, note: spec.url && !animal.clips ? FAILED : "" };
  },
  async building(spec) {
    const object = await loadBuilding(spec);
    return object && { object, note: "Vorn liegt die Straße." };
  },
};

/** A road along z, with an arrow in the direction of travel. */
function road() {
  return toonMesh([
    box([400, 0.1, 400], "#86b86a", { at: [0, -0.12, 0] }),
    box([ROAD_METRES, 0.1, 400], "#596080", { at: [0, -0.05, 0] }),
    ...[-1, 1].map((side) =>
      box([0.3, 0.16, 400], "#f4ede2", { at: [side * (ROAD_METRES / 2 + 0.15), 0, 0] }),
    ),
    ...[-2.7, 2.7].flatMap((x) => [
      box([0.25, 0.04, 2], "#ffd45e", { at: [x, 0, 0] }),
      drum([0.6, 0.6, 0.04], "#ffd45e", { at: [x, 0, 1.2], sides: 3 }),
    ]),
  ]);
}

/**
 * @param {HTMLElement} element
 * @param {{kind: string, spec: any, models: string}} settings
 */
export function showPreview(element, settings) {
  const form = /** @type {HTMLFormElement} */ (element.closest("form"));
  const view = Object.assign(make("div", "figure-view"), { tabIndex: 0, role: "img" });
  view.ariaLabel = "3D-Vorschau. Ziehen oder die Pfeiltasten drehen die Ansicht.";
  const note = Object.assign(make("p", ""), { role: "status" });
  const motions = Object.assign(make("select", ""), { ariaLabel: "Bewegung", hidden: true });
  element.replaceChildren(view, motions, note);
  const viewport = openViewport(view, { surface: "asphalt", daytime: "tag", sky: "klar" });
  const giveUp = () =>
    element.replaceChildren("Dieser Browser kann gerade kein 3D zeigen. Speichern geht trotzdem.");
  if (!viewport) return giveUp();
  viewport.lost.then(giveUp);
  viewport.restWhile(() => true);
  const ground = road();
  viewport.scene.add(ground);
  viewport.camera.fov = 32;
  viewport.camera.updateProjectionMatrix();
  /** @type {Exhibit | null} */
  let exhibit = null;
  let [kind, around, isStale, isBusy] = ["", 0.6, false, false];

  const turn = (by = 0) => {
    const [distance, tilt, height] = VIEWS[kind] ?? VIEWS.car;
    around += by;
    viewport.camera.position.setFromSphericalCoords(distance, Math.PI / 2 - tilt, around).y += height;
    viewport.camera.lookAt(0, height, 0);
    viewport.draw();
  };

  const show = async () => {
    const values = new FormData(form);
    const file = values.get("upload");
    const chosen = file instanceof File && file.size ? URL.createObjectURL(file) : "";
    const spec = { ...settings.spec };
    for (const name of ["shape", "colour"]) spec[name] = values.get(name) ?? spec[name];
    for (const name of ["size", "heading"]) spec[name] = Number(values.get(name) ?? spec[name]);
    const model = values.get("model");
    spec.url = model === null ? chosen || spec.url : model && `${settings.models}${model}/file/`;
    kind = settings.kind || String(values.get("kind"));
    const isReady = kind in EXHIBITS && Boolean(spec.url || !values.has("upload"));
    if (isReady && spec.url) note.textContent = "Lädt …";
    const next = isReady ? await EXHIBITS[kind](spec) : null;
    URL.revokeObjectURL(chosen);
    if (exhibit) free(exhibit.object);
    exhibit = next;
    note.textContent =
      next?.note ?? (isReady ? FAILED : "Wähle Art und Datei, dann erscheint hier das Modell.");
    if (next) viewport.scene.add(next.object);
    ground.rotation.y = kind === "building" ? Math.PI / 2 : 0;
    ground.position.z = kind === "building" ? 8 : 0;
    motions.hidden = !next?.animal;
    motions.replaceChildren(...Object.entries(MOTIONS).map((motion) => option(motion, next?.animal?.clips)));
    play();
    turn();
  };

  const play = () => {
    const animal = exhibit?.animal;
    if (!animal || (viewport.isCalm && motions.value === "idle")) return viewport.pause();
    viewport.run((dt) => {
      animal.play(/** @type {import("./animal.js").Motion} */ (motions.value));
      animal.update(dt);
    });
  };

  // A slider fires faster than a model loads, so only its latest value is shown.
  const refresh = async () => {
    isStale = true;
    if (isBusy) return;
    isBusy = true;
    while (isStale) {
      isStale = false;
      await show();
    }
    isBusy = false;
  };

  // A model that was added or changed in a pop-up arrives without an event.
  for (const select of form.querySelectorAll("[name=model]"))
    new MutationObserver(refresh).observe(select, { childList: true, subtree: true });
  motions.addEventListener("change", play);
  view.addEventListener("pointermove", (event) => event.buttons && turn(-event.movementX / 120));
  view.addEventListener("keydown", ({ key }) => turn({ ArrowLeft: 0.3, ArrowRight: -0.3 }[key]));
  form.addEventListener(
    "input",
    ({ target }) => FIELDS.includes(/** @type {HTMLInputElement} */ (target).name) && refresh(),
  );
  refresh();
}

/** Names the clip that an upload plays for a motion. @param {string[]} motion @param {string[]} [clips] */
function option([motion, label], clips) {
  if (!clips) return new Option(label, motion);
  const used = motion === "idle" ? idleClips(clips).join(", ") : clipFor(clips, motion);
  return new Option(`${label}: ${used || "kein Clip"}`, motion);
}
