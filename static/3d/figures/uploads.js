/** Uploaded GLB files. Whatever goes wrong with one gives null, and the scene uses a built-in model. */
import * as THREE from "../../vendor/three/three.js";
import { clipFor, idleClips } from "./clips.js";
import { MOTIONS, REST } from "./poses.js";

const PATIENCE_MS = 30_000;
const [ANIMAL_METRES, FADE_SECONDS] = [1.8, 0.2];
const ONCE = ["strike", "cast", "roll"];

/**
 * The model stands on the origin, with its middle above it.
 * @param {string | undefined} url @param {number} heading degrees
 */
export async function loadModel(url, heading = 0) {
  if (!url) return null;
  try {
    const [{ GLTFLoader, MeshoptDecoder }, response] = await Promise.all([
      import("../../vendor/three/gltf.js"),
      fetch(url, { signal: AbortSignal.timeout(PATIENCE_MS) }),
    ]);
    const loader = new GLTFLoader().setMeshoptDecoder(MeshoptDecoder);
    const { scene, animations } = await loader.parseAsync(await response.arrayBuffer(), "");
    scene.traverse(tame);
    const object = new THREE.Group().add(new THREE.Group().add(scene));
    const size = stand(object, heading);
    if (!(size.length() > 0 && Number.isFinite(size.length()))) throw new Error("The model has no size.");
    return { object, size, clips: animations };
  } catch (error) {
    console.warn(`Using a built-in model in place of ${url}.`, error);
    return null;
  }
}

/** Turns a loaded model and centres it again. @param {THREE.Object3D} object @param {number} heading degrees */
function stand(object, heading) {
  const [turned] = object.children;
  turned.rotation.y = THREE.MathUtils.degToRad(heading);
  object.updateMatrixWorld(true);
  const box = new THREE.Box3().setFromObject(turned, true);
  turned.position.sub(box.getCenter(new THREE.Vector3()).setY(box.min.y));
  return box.getSize(new THREE.Vector3());
}

/** @param {THREE.Object3D} part */
function tame(part) {
  if (part instanceof THREE.Light) part.visible = false;
  if (part instanceof THREE.SkinnedMesh) part.frustumCulled = false;
  if (!(part instanceof THREE.Mesh)) return;
  for (const material of [part.material].flat()) {
    // The scenes have nothing to mirror, so metal would be black.
    if ("metalness" in material) material.metalness = Math.min(material.metalness, 0.2);
  }
}

/** The scene moves the animal. A clip that travels as well would snap back at each repeat. @param {THREE.AnimationClip} clip */
function holdInPlace(clip) {
  for (const { name, times, values } of clip.tracks) {
    const last = times.length - 1;
    if (!name.endsWith(".position") || values.length !== times.length * 3 || !times[last]) continue;
    const travel = [0, 1, 2].map((axis) => values[last * 3 + axis] - values[axis]);
    for (let index = 0; index < values.length; index++) {
      values[index] -= (travel[index % 3] * times[Math.floor(index / 3)]) / times[last];
    }
  }
}

/** @param {string} url @returns {Promise<import("./animal.js").Actor | null>} */
export async function loadActor(url) {
  const model = await loadModel(url);
  if (!model) return null;
  const { object: figure, size, clips } = model;
  const scale = ANIMAL_METRES / Math.max(size.y, size.x / 1.5, size.z / 1.5);
  const height = size.y * scale;
  figure.scale.setScalar(scale);
  figure.position.y = -height * 0.4;
  const waist = new THREE.Group().add(figure);
  const mixer = new THREE.AnimationMixer(figure);
  const names = clips.map((clip) => clip.name);
  const idles = idleClips(names);
  for (const motion of ["walk", "run", "roll"]) {
    const clip = clips.find(({ name }) => name === clipFor(names, motion));
    if (clip) holdInPlace(clip);
  }
  /** @type {THREE.AnimationAction | undefined} */
  let action;
  /** Where a clip is missing, the whole model moves as a built-in animal's body would. @type {import("./poses.js").Move | undefined} */
  let mime;
  let [seconds, sunk] = [0, 0];
  const manner = { left: REST.left, right: REST.right, hasProp: false, bottom: 0 };

  return {
    object: waist,
    height,
    clips: names,
    idles: Math.max(idles.length, 1),
    start(motion, idle) {
      const own = clipFor(names, motion);
      const clip = clips[names.indexOf(own ?? idles[motion === "idle" ? idle : 0])];
      const next = clip && mixer.clipAction(clip);
      const isOnce = Boolean(own) && (motion === "fall" || ONCE.includes(motion));
      if (next !== action) action?.fadeOut(FADE_SECONDS);
      if (next && (next !== action || own || !next.isRunning())) {
        next.reset().setLoop(isOnce ? THREE.LoopOnce : THREE.LoopRepeat, Number.POSITIVE_INFINITY);
        next.clampWhenFinished = true;
        // A fight does not wait for a long clip.
        next.timeScale = own && ONCE.includes(motion) ? Math.max(clip.duration / 0.7, 1) : 1;
        if (next !== action) next.fadeIn(FADE_SECONDS);
        next.play();
      }
      // Who topples does not go on dancing, and nor does who sits at the wheel.
      if (next && !own && (motion === "fall" || motion === "sit")) next.paused = true;
      [action, mime, seconds] = [next, own ? undefined : MOTIONS[motion]?.move, 0];
      sunk = motion === "sit" ? height * 0.25 : 0;
      if (!ONCE.includes(motion)) return Number.POSITIVE_INFINITY;
      return own ? clip.duration / next.timeScale : (MOTIONS[motion].seconds ?? 0);
    },
    update(dt) {
      seconds += dt;
      mixer.update(dt);
      const pose = { ...REST, ...mime?.(seconds, manner) };
      const unit = height / 330;
      waist.position.set(0, height * 0.4 - sunk + pose.lift * unit, pose.ahead * unit);
      waist.rotation.set(pose.tumble + pose.lean / 2, pose.twist / 2, pose.sway * 2);
    },
  };
}
