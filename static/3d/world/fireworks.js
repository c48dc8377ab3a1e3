/** Draws the fireworks of rockets.js as one field of points. They cast no light, so the scene never flashes. */
import { fixedSteps } from "../../common/steps.js";
import * as THREE from "../../vendor/three/three.js";
import { brightness, COLOURS, makeRockets, STOCK } from "./rockets.js";

const FASTEST_WATCHER = 70;

const VERTEX = `
uniform float height;
attribute vec4 tint;
attribute float size;
varying vec4 shown;
void main() {
  vec4 seen = viewMatrix * vec4(position, 1.0);
  shown = vec4(tint.rgb, tint.a * smoothstep(2.0, 6.0, -seen.z));
  gl_PointSize = max(2.0, size * height * projectionMatrix[1][1] * 0.5 / -seen.z);
  gl_Position = shown.a > 0.0 ? projectionMatrix * seen : vec4(2.0, 2.0, 2.0, 1.0);
}`;

const FRAGMENT = `
varying vec4 shown;
void main() {
  float edge = length(gl_PointCoord - 0.5) * 2.0;
  vec3 colour = mix(vec3(1.0), shown.rgb, smoothstep(0.0, 0.45, edge + 0.1));
  gl_FragColor = vec4(colour, shown.a * (1.0 - smoothstep(0.55, 1.0, edge)));
  #include <colorspace_fragment>
}`;

/**
 * @param {THREE.WebGLRenderer} renderer
 * @param {boolean} isCalm for those who asked for less motion
 */
export function makeFireworks(renderer, isCalm) {
  const show = makeRockets("fireworks");
  const tints = COLOURS.map((colour) => new THREE.Color(colour));
  const [position, tint, size] = [3, 4, 1].map(
    (width) => new THREE.BufferAttribute(new Float32Array(STOCK * width), width),
  );
  const geometry = new THREE.BufferGeometry()
    .setAttribute("position", position)
    .setAttribute("tint", tint)
    .setAttribute("size", size);
  const uniforms = { height: { value: 1 } };
  const material = new THREE.ShaderMaterial({
    uniforms,
    vertexShader: VERTEX,
    fragmentShader: FRAGMENT,
    transparent: true,
    depthWrite: false,
  });
  const watcher = { x: 0, z: 0, heading: 0, speed: new THREE.Vector3() };
  const advance = fixedSteps((seconds) => show.step(seconds, watcher));
  const scratch = new THREE.Vector3();
  return {
    object: Object.assign(new THREE.Points(geometry, material), { frustumCulled: false, renderOrder: 5 }),
    /**
     * @param {number} seconds
     * @param {THREE.Camera} camera
     */
    update(seconds, camera) {
      const { x, z } = camera.position;
      scratch.set(x - watcher.x, 0, z - watcher.z).divideScalar(seconds || 1);
      // Anything faster is a cut to another camera.
      if (scratch.length() < FASTEST_WATCHER) watcher.speed.lerp(scratch, Math.min(1, seconds * 3));
      camera.getWorldDirection(scratch);
      Object.assign(watcher, { x, z, heading: Math.atan2(scratch.x, scratch.z) });
      advance(isCalm ? seconds / 2 : seconds);
      show.sparks.forEach((spark, number) => {
        const { r, g, b } = tints[spark.colour];
        position.setXYZ(number, spark.x, spark.y, spark.z);
        tint.setXYZW(number, r, g, b, brightness(spark));
        size.setX(number, spark.size);
      });
      for (const attribute of [position, tint, size]) attribute.needsUpdate = true;
      uniforms.height.value = renderer.domElement.height;
    },
  };
}
