/** Merges coloured shapes, each tied to a bone, into one skinned mesh and its outline: two draw calls a figure. */

import { INK, keepColour, toonMaterial } from "../../common/toon.js";
import * as THREE from "../../vendor/three/three.js";

/** @typedef {(point: THREE.Vector3) => [number, number]} Print Where on the texture a point lies. */
/** @typedef {string | {print: Print}} Coat */
/** @typedef {Coat | ((centre: THREE.Vector3, along: number) => Coat)} Paint A function picks for each triangle. */
/** @typedef {{inked?: boolean, glows?: boolean, bend?: [string, (point: THREE.Vector3) => number]}} Options */

const SIZES = { position: 3, normal: 3, color: 3, uv: 2, skinIndex: 4, skinWeight: 4 };
const layer = () =>
  Object.fromEntries(Object.keys(SIZES).map((name) => [name, /** @type {number[]} */ ([])]));

/** Draws the mesh's inside, pushed out along its normals, which follows any shape and any pose. @param {number} width */
function outlineMaterial(width) {
  const material = new THREE.MeshBasicMaterial({ color: INK, side: THREE.BackSide });
  material.onBeforeCompile = (shader) => {
    shader.uniforms.ink = { value: width };
    shader.vertexShader = `uniform float ink;\n${shader.vertexShader}`.replace(
      "#include <begin_vertex>",
      // Wider from afar, where it would be thinner than a pixel.
      "vec3 transformed = position + normal * ink * clamp(-modelViewMatrix[3].z / 6.0, 1.0, 1.9);",
    );
  };
  return material;
}

/** Keeps some of its own colour in any light, so that a face can be read at night. @param {THREE.Texture | null} map */
function litMaterial(map) {
  const material = toonMaterial({ map });
  material.onBeforeCompile = (shader) => keepColour(shader, "0.25");
  return material;
}

export class Clay {
  /** @type {Record<string, THREE.Bone>} */
  bones = {};
  #inked = layer();
  #bare = layer();
  #place = new THREE.Matrix4();
  #bone = "";
  #blank;

  /** @param {[number, number]} blank a white spot of the texture, for parts of one colour */
  constructor(blank = [0, 0]) {
    this.#blank = blank;
  }

  /**
   * What `model` adds hangs on a new bone, a child of the present one.
   * @param {string} name @param {import("./shapes.js").Point} pivot @param {() => void} model
   */
  joint(name, pivot, model = () => {}) {
    const [bone, parent] = [new THREE.Bone(), this.#bone];
    bone.name = name;
    bone.position.set(...pivot).applyMatrix4(this.#place);
    this.bones[parent]?.attach(bone);
    this.bones[name] = bone;
    this.#bone = name;
    model();
    this.#bone = parent;
  }

  /** @param {THREE.Matrix4} matrix @param {() => void} model */
  within(matrix, model) {
    const outer = this.#place;
    this.#place = outer.clone().multiply(matrix);
    model();
    this.#place = outer;
  }

  /** @param {import("./shapes.js").Point} origin @param {() => void} model */
  at(origin, model, scale = 1) {
    this.within(new THREE.Matrix4().makeScale(scale, scale, scale).setPosition(...origin), model);
  }

  /** Models the part at +x, which is a figure's left, and its mirror image. @param {(side: "L" | "R") => void} model */
  both(model) {
    model("L");
    this.within(new THREE.Matrix4().makeScale(-1, 1, 1), () => model("R"));
  }

  /**
   * `bend` shares each point with a second bone.
   * @param {THREE.BufferGeometry} shape @param {Paint} paint @param {Options} options
   */
  add(shape, paint, { inked = true, glows = false, bend } = {}) {
    const { position, normal, uv } = (shape.index ? shape.toNonIndexed() : shape).attributes;
    const into = inked ? this.#inked : this.#bare;
    const turn = new THREE.Matrix3().getNormalMatrix(this.#place);
    const order = this.#place.determinant() < 0 ? [0, 2, 1] : [0, 1, 2];
    const names = Object.keys(this.bones);
    const bones = [names.indexOf(this.#bone), bend ? names.indexOf(bend[0]) : 0, 0, 0];
    const [point, colour] = [new THREE.Vector3(), new THREE.Color()];
    for (let first = 0; first < position.count; first += 3) {
      const corners = order.map((corner) => first + corner);
      const centre = new THREE.Vector3();
      for (const corner of corners)
        centre.addScaledVector(point.fromBufferAttribute(position, corner), 1 / 3);
      const heights = corners.map((corner) => uv.getY(corner));
      const along = (Math.min(...heights) + Math.max(...heights)) / 2;
      const coat = typeof paint === "function" ? paint(centre, along) : paint;
      colour.set(typeof coat === "string" ? coat : "#fff").multiplyScalar(glows ? 2.5 : 1);
      for (const corner of corners) {
        point.fromBufferAttribute(position, corner);
        const share = bend ? bend[1](point) : 0;
        into.uv.push(...(typeof coat === "string" ? this.#blank : coat.print(point)));
        into.position.push(...point.applyMatrix4(this.#place));
        into.normal.push(...point.fromBufferAttribute(normal, corner).applyNormalMatrix(turn));
        into.color.push(colour.r, colour.g, colour.b);
        into.skinIndex.push(...bones);
        into.skinWeight.push(1 - share, share, 0, 0);
      }
    }
  }

  /** @param {number} ink the outline's width, in the model's units @param {THREE.Texture | null} map */
  fire(ink, map = null) {
    const [whole, rim] = [new THREE.BufferGeometry(), new THREE.BufferGeometry()];
    for (const [name, size] of Object.entries(SIZES)) {
      const values = new THREE.Float32BufferAttribute(this.#inked[name].concat(this.#bare[name]), size);
      whole.setAttribute(name, values);
      rim.setAttribute(name, values);
    }
    rim.setDrawRange(0, this.#inked.position.length / 3);
    whole.computeBoundingBox();
    const box = /** @type {THREE.Box3} */ (whole.boundingBox);
    const bones = Object.values(this.bones);
    const object = new THREE.Group().add(bones[0]);
    object.updateMatrixWorld(true);
    const skeleton = new THREE.Skeleton(bones);
    const mesh = new THREE.SkinnedMesh(whole, litMaterial(map));
    for (const part of [mesh, new THREE.SkinnedMesh(rim, outlineMaterial(ink))]) {
      part.bind(skeleton, new THREE.Matrix4());
      // Wide enough for any pose, so that three never skins the mesh on the CPU to measure it.
      part.boundingSphere = new THREE.Sphere(new THREE.Vector3(), box.getSize(new THREE.Vector3()).length());
      part.boundingBox = box;
      object.add(part);
    }
    return { object, mesh, box };
  }
}
