/** Draws many copies of few models: each frame lists what stands where, and only what the camera sees is sent. */

import { free, toonMaterial } from "../../common/toon.js";
import * as THREE from "../../vendor/three/three.js";

/**
 * @typedef {object} Model
 * @property {THREE.InstancedMesh[]} meshes
 * @property {THREE.Matrix4[]} inner each mesh's place within the model
 * @property {THREE.Vector3} size
 * @property {number} triangles
 * @property {Model | null} shadow
 * @property {number} count the copies in this frame
 *
 * @typedef {object} Standing
 * @property {number} x
 * @property {number} z
 * @property {number} [turn]
 * @property {number} [scale]
 * @property {number} [stretch] of the height alone
 *
 * @typedef {ReturnType<typeof openScenery>} Scenery
 */

const MOST_COPIES = 600;
const SHADOW_HEIGHT = -0.005;
const LAMPLIGHT = "#ffd57a";

/**
 * The toon material, with windows that light up and snow or sand on all that faces the sky.
 * @param {import("./looks.js").Look} look
 * @param {number} [cover] how thickly it lies
 */
export function weathered(look, cover = look.cover[1]) {
  const material = toonMaterial();
  material.onBeforeCompile = (shader) => {
    Object.assign(shader.uniforms, {
      lamps: { value: look.lamps },
      lamplight: { value: new THREE.Color(LAMPLIGHT) },
      coverColour: { value: new THREE.Color(look.cover[0]) },
      cover: { value: cover },
    });
    shader.vertexShader = `attribute float glow;\nvarying vec2 finish;\n${shader.vertexShader}`.replace(
      "#include <begin_vertex>",
      "#include <begin_vertex>\nfinish = vec2(glow, normal.y);",
    );
    shader.fragmentShader =
      `uniform float lamps, cover;\nuniform vec3 lamplight, coverColour;\nvarying vec2 finish;\n${shader.fragmentShader}`
        .replace(
          "#include <color_fragment>",
          `#include <color_fragment>
        if (finish.x < 0.5 && finish.y > 0.5) diffuseColor.rgb = mix(diffuseColor.rgb, coverColour, cover);`,
        )
        .replace(
          "#include <opaque_fragment>",
          `outgoingLight = finish.x > 1.5 ? diffuseColor.rgb : mix(outgoingLight, lamplight, lamps * finish.x);
        #include <opaque_fragment>`,
        );
  };
  return material;
}

/** @param {import("./looks.js").Look} look */
function shadowMaterial(look) {
  return new THREE.MeshBasicMaterial({
    color: "#1c1660",
    opacity: (look.isSunny ? 0.3 : 0.22) * (1 - look.overcast * 0.65),
    transparent: true,
    depthWrite: false,
    side: THREE.DoubleSide,
    forceSinglePass: true,
    // Where two shadows meet, the ground is no darker.
    stencilWrite: true,
    stencilRef: 1,
    stencilFunc: THREE.NotEqualStencilFunc,
    stencilZPass: THREE.ReplaceStencilOp,
  });
}

/** @param {import("./looks.js").Look} look */
function lightPool(look) {
  const geometry = new THREE.CircleGeometry(3.6, 16).rotateX(-Math.PI / 2);
  const colours = new Float32Array(geometry.attributes.position.count * 4);
  const { r, g, b } = new THREE.Color(LAMPLIGHT);
  for (let start = 0; start < colours.length; start += 4)
    colours.set([r, g, b, start ? 0 : 0.6 * look.lamps], start);
  geometry.setAttribute("color", new THREE.BufferAttribute(colours, 4));
  return new THREE.Mesh(
    geometry,
    new THREE.MeshBasicMaterial({ vertexColors: true, transparent: true, depthWrite: false }),
  );
}

/**
 * @param {import("./viewport.js").Viewport} viewport
 * @param {(seconds: number) => void} arrange calls `put` for all that stands in this frame
 */
export function openScenery(viewport, arrange) {
  const { camera, look } = viewport;
  const root = new THREE.Group();
  const material = weathered(look, look.isSnowy ? 0.93 : look.cover[1]);
  /** @type {Model[]} */
  const models = [];
  const [sight, ball] = [new THREE.Frustum(), new THREE.Sphere()];
  const [matrix, product, sizing] = [new THREE.Matrix4(), new THREE.Matrix4(), new THREE.Vector3()];
  const [slantX, slantZ] = [-look.sun.x / look.sun.y, -look.sun.z / look.sun.y].map((slant) => slant * 0.6);
  const flatten = new THREE.Matrix4().set(
    1,
    slantX,
    0,
    0,
    0,
    0,
    0,
    SHADOW_HEIGHT,
    0,
    slantZ,
    1,
    0,
    0,
    0,
    0,
    1,
  );

  /**
   * @param {THREE.BufferGeometry | THREE.Object3D} source a geometry from toon.js, or a loaded object
   * @param {Model | null} [shadow] one of `shadows`
   * @returns {Model}
   */
  function model(source, shadow = null) {
    const object = source instanceof THREE.BufferGeometry ? new THREE.Mesh(source, material) : source;
    object.updateMatrixWorld(true);
    const size = new THREE.Box3().setFromObject(object).getSize(new THREE.Vector3());
    /** @type {Model} */
    const made = { meshes: [], inner: [], size, triangles: 0, shadow, count: 0 };
    object.traverse((mesh) => {
      if (!(mesh instanceof THREE.Mesh)) return;
      const copies = new THREE.InstancedMesh(mesh.geometry, mesh.material, MOST_COPIES);
      copies.instanceMatrix.setUsage(THREE.DynamicDrawUsage);
      root.add(Object.assign(copies, { frustumCulled: false, visible: false }));
      made.meshes.push(copies);
      made.inner.push(mesh.matrixWorld.clone());
      made.triangles += (mesh.geometry.index ?? mesh.geometry.attributes.position).count / 3;
    });
    models.push(made);
    return made;
  }

  /** @param {Model} shown */
  function append(shown) {
    if (shown.count === MOST_COPIES) return;
    shown.meshes.forEach((mesh, number) => {
      mesh.setMatrixAt(shown.count, product.multiplyMatrices(matrix, shown.inner[number]));
    });
    shown.count++;
  }

  /**
   * @param {Model} shown
   * @param {Standing} standing
   */
  function put(shown, { x, z, turn = 0, scale = 1, stretch = 1 }) {
    ball.center.set(x, (shown.size.y * scale * stretch) / 2, z);
    // Wide enough for the shadow too.
    ball.radius = shown.size.length() * scale * Math.max(1, stretch) * 0.75;
    if (!sight.intersectsSphere(ball)) return;
    matrix
      .makeRotationY(turn)
      .scale(sizing.set(scale, scale * stretch, scale))
      .setPosition(x, 0, z);
    append(shown);
    if (!shown.shadow) return;
    matrix.scale(shown.size).premultiply(flatten);
    append(shown.shadow);
  }

  /** @param {number} seconds */
  function refill(seconds) {
    sight.setFromProjectionMatrix(
      matrix.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse),
    );
    // Planes 4 and 5 are the far and the near one: nothing shows beyond the haze.
    const { fog } = viewport.scene;
    if (fog instanceof THREE.Fog) sight.planes[4].constant -= Math.max(0, camera.far - fog.far);
    for (const each of models) each.count = 0;
    arrange(seconds);
    for (const { meshes, count } of models) {
      for (const mesh of meshes) {
        Object.assign(mesh, { count, visible: count > 0 });
        mesh.instanceMatrix.needsUpdate = true;
      }
    }
  }

  const dark = shadowMaterial(look);
  viewport.scene.add(root);
  viewport.followers.add(refill);
  return {
    root,
    model,
    put,
    shadows: {
      square: model(new THREE.Mesh(new THREE.BoxGeometry(0.92, 0.85, 0.92).translate(0, 0.425, 0), dark)),
      round: model(new THREE.Mesh(new THREE.SphereGeometry(0.5, 8, 3).translate(0, 0.4, 0), dark)),
    },
    pool: model(lightPool(look)),
    dispose() {
      viewport.followers.delete(refill);
      free(root);
    },
  };
}
