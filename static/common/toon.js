/** Builds 3D models in the cartoon style: coloured parts, merged with their outlines into a single draw call. */
import * as THREE from "../vendor/three/three.js";

/**
 * @typedef {[number, number, number]} Triple
 * @typedef {object} Placing applied as scale, then turn, then position
 * @property {Triple} [at]
 * @property {Triple} [turn] radians about x, y and z
 * @property {Triple | number} [scale]
 * @property {number} [ink] the outline's width in metres; it suits convex shapes
 * @property {number} [glow] `WINDOW` or `LAMP`
 */

export const INK = "#1b1533";
/** Lights up warmly after dusk. */
export const WINDOW = 1;
/** Shows its own colour in any light. */
export const LAMP = 2;

/** Three tones: shade, half light and light. */
function toneSteps() {
  const texture = new THREE.DataTexture(
    new Uint8Array([0, 0, 0, 0, 130, 255, 255, 255]),
    8,
    1,
    THREE.RedFormat,
  );
  texture.needsUpdate = true;
  return texture;
}

const TONES = toneSteps();

/**
 * For geometry from `part`, or any other with vertex colours.
 * @param {THREE.MeshToonMaterialParameters} [settings]
 */
export function toonMaterial(settings = {}) {
  return new THREE.MeshToonMaterial({ vertexColors: true, gradientMap: TONES, ...settings });
}

/**
 * Lets a material keep some of its own colour in any light. For `onBeforeCompile`.
 * @param {{fragmentShader: string}} shader
 * @param {string} share from 0 to 1, in GLSL
 */
export function keepColour(shader, share) {
  shader.fragmentShader = shader.fragmentShader.replace(
    "#include <opaque_fragment>",
    `outgoingLight = mix(outgoingLight, diffuseColor.rgb, ${share});\n$&`,
  );
}

/**
 * @param {THREE.BufferGeometry} geometry
 * @param {THREE.ColorRepresentation} colour
 * @param {number} glow
 */
function paint(geometry, colour, glow) {
  const { count } = geometry.attributes.position;
  const [colours, tint] = [new Float32Array(count * 3), new THREE.Color(colour)];
  for (let vertex = 0; vertex < count; vertex++) tint.toArray(colours, vertex * 3);
  geometry.setAttribute("color", new THREE.BufferAttribute(colours, 3));
  geometry.setAttribute("glow", new THREE.BufferAttribute(new Float32Array(count).fill(glow), 1));
  return geometry;
}

/**
 * A slightly larger copy, turned inside out, of which only a rim shows around the shape.
 * @param {THREE.BufferGeometry} shape without an index
 * @param {number} width
 */
export function outline(shape, width) {
  const hull = shape.clone();
  const bounds = new THREE.Box3().setFromArray(hull.attributes.position.array);
  const [middle, size] = [bounds.getCenter(new THREE.Vector3()), bounds.getSize(new THREE.Vector3())];
  const [x, y, z] = size.toArray().map((side) => 1 + (2 * width) / Math.max(side, 0.001));
  hull.translate(-middle.x, -middle.y, -middle.z).scale(x, y, z).translate(middle.x, middle.y, middle.z);
  const corners = hull.attributes.position.array;
  for (let start = 0; start < corners.length; start += 9) {
    const first = corners.slice(start, start + 3);
    corners.copyWithin(start, start + 3, start + 6).set(first, start + 3);
  }
  return paint(hull, INK, LAMP);
}

/**
 * A coloured copy of a shape, ready for `merge`.
 * @param {THREE.BufferGeometry} shape
 * @param {THREE.ColorRepresentation} colour
 * @param {Placing} [placing]
 */
export function part(shape, colour, { at = [0, 0, 0], turn = [0, 0, 0], scale = 1, ink = 0, glow = 0 } = {}) {
  let geometry = shape.index ? shape.toNonIndexed() : new THREE.BufferGeometry().copy(shape);
  geometry.deleteAttribute("uv");
  geometry.clearGroups();
  const [x, y, z] = typeof scale === "number" ? [scale, scale, scale] : scale;
  paint(geometry.scale(x, y, z), colour, glow);
  if (ink) geometry = merge([geometry, outline(geometry, ink)]);
  return geometry.applyMatrix4(
    new THREE.Matrix4().makeRotationFromEuler(new THREE.Euler(...turn)).setPosition(...at),
  );
}

/** @param {THREE.BufferGeometry[]} parts */
export function merge(parts) {
  return THREE.mergeGeometries(parts);
}

/** @param {THREE.BufferGeometry[]} parts */
export function toonMesh(parts) {
  return new THREE.Mesh(merge(parts), toonMaterial());
}

const CUBE = new THREE.BoxGeometry().toNonIndexed();
const SQUARE = new THREE.PlaneGeometry().toNonIndexed();

/**
 * @param {Triple} size
 * @param {THREE.ColorRepresentation} colour
 * @param {Placing} [placing] of its middle
 */
export function box(size, colour, placing) {
  return part(CUBE, colour, { ...placing, scale: size });
}

/**
 * An upright rectangle that faces +z.
 * @param {number} width
 * @param {number} height
 * @param {THREE.ColorRepresentation} colour
 * @param {Placing} [placing]
 */
export function panel(width, height, colour, placing) {
  return part(SQUARE, colour, { ...placing, scale: [width, height, 1] });
}

/**
 * @param {Triple | number} radius
 * @param {THREE.ColorRepresentation} colour
 * @param {Placing & {sides?: number}} [placing]
 */
export function ball(radius, colour, { sides = 8, ...placing } = {}) {
  return part(new THREE.SphereGeometry(1, sides, Math.ceil(sides * 0.6)), colour, {
    ...placing,
    scale: radius,
  });
}

/**
 * A cylinder, or a cone when `top` is 0.
 * @param {Triple} size the radius at the top, that at the bottom, and the height
 * @param {THREE.ColorRepresentation} colour
 * @param {Placing & {sides?: number}} [placing]
 */
export function drum([top, bottom, height], colour, { sides = 8, ...placing } = {}) {
  return part(new THREE.CylinderGeometry(top, bottom, height, sides), colour, placing);
}

/**
 * Gives back the GPU memory of everything under an object. What is shared is uploaded again when it is next drawn.
 * @param {THREE.Object3D} root
 */
export function free(root) {
  root.removeFromParent();
  root.traverse((object) => {
    const { geometry, material, skeleton } = /** @type {Partial<THREE.SkinnedMesh>} */ (object);
    geometry?.dispose();
    skeleton?.dispose();
    if (object instanceof THREE.InstancedMesh) object.dispose();
    for (const used of material ? [material].flat() : []) {
      for (const value of Object.values(used)) if (value instanceof THREE.Texture) value.dispose();
      used.dispose();
    }
  });
}
