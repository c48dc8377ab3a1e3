/** Rain, snow and sand. The grains keep their place in the world, so whoever drives on leaves them behind. */
import { seeded } from "../../common/random.js";
import * as THREE from "../../vendor/three/three.js";

// The grains repeat in boxes of this size, and the one before the camera is drawn.
const ROOM = new THREE.Vector3(34, 16, 34);

const VERTEX = `
uniform vec3 room, origin, drift, streak;
uniform float size, time, flutter;
attribute vec2 corner;
varying vec2 spot;
varying float strength;
void main() {
  float own = fract(position.x * 91.7 + position.z * 57.3);
  vec3 free = position * room + drift * (0.75 + 0.5 * own);
  free.xz += flutter * sin(time * (0.8 + own) + position.zx * 60.0);
  vec4 seen = viewMatrix * vec4(origin + mod(free - origin, room), 1.0);
  vec2 trail = (mat3(viewMatrix) * streak).xy;
  vec2 along = normalize(trail + vec2(0.0, 0.0001));
  float radius = max(size * (0.6 + 0.8 * own), -seen.z * 0.0012);
  seen.xy += corner.y * (along * radius + trail * 0.5) + corner.x * vec2(along.y, -along.x) * radius;
  spot = corner;
  strength = smoothstep(1.5, 4.0, -seen.z);
  gl_Position = projectionMatrix * seen;
}`;

const FRAGMENT = `
uniform vec3 colour;
uniform float opacity;
varying vec2 spot;
varying float strength;
void main() {
  gl_FragColor = vec4(colour, opacity * strength * (1.0 - smoothstep(0.6, 1.0, length(spot))));
  #include <colorspace_fragment>
}`;

/**
 * @param {import("./looks.js").Fall} fall
 * @param {boolean} isCalm for those who asked for less motion
 */
export function makeFalling(fall, isCalm) {
  const dice = seeded("falling");
  const grains = Array.from({ length: isCalm ? fall.count / 4 : fall.count }, () => [dice(), dice(), dice()]);
  const geometry = new THREE.BufferGeometry();
  const [places, corners] = [
    grains.flatMap((at) => [...at, ...at, ...at, ...at]),
    grains.flatMap(() => [-1, -1, 1, -1, 1, 1, -1, 1]),
  ];
  geometry.setAttribute("position", new THREE.Float32BufferAttribute(places, 3));
  geometry.setAttribute("corner", new THREE.Float32BufferAttribute(corners, 2));
  geometry.setIndex(grains.flatMap((_, grain) => [0, 1, 2, 0, 2, 3].map((corner) => grain * 4 + corner)));
  const uniforms = {
    room: { value: ROOM },
    origin: { value: new THREE.Vector3() },
    drift: { value: new THREE.Vector3() },
    streak: { value: new THREE.Vector3() },
    size: { value: fall.size },
    time: { value: 0 },
    flutter: { value: fall.streak ? 0.05 : 0.4 },
    colour: { value: new THREE.Color(fall.colour) },
    opacity: { value: fall.opacity },
  };
  const material = new THREE.ShaderMaterial({
    uniforms,
    vertexShader: VERTEX,
    fragmentShader: FRAGMENT,
    transparent: true,
    depthWrite: false,
  });
  const wind = new THREE.Vector3();
  return {
    object: Object.assign(new THREE.Mesh(geometry, material), { frustumCulled: false, renderOrder: 5 }),
    /**
     * @param {number} seconds
     * @param {THREE.Camera} camera
     */
    update(seconds, camera) {
      const passed = isCalm ? seconds * 0.3 : seconds;
      uniforms.time.value += passed;
      const gust =
        1 + fall.gusts * Math.sin(uniforms.time.value * 1.1) * Math.sin(uniforms.time.value * 0.43 + 1);
      wind.set(fall.speed[0] * gust, -fall.speed[1], fall.speed[0] * gust * 0.3);
      uniforms.drift.value.addScaledVector(wind, passed);
      uniforms.streak.value.copy(wind).multiplyScalar(fall.streak);
      const origin = camera
        .getWorldDirection(uniforms.origin.value)
        .multiplyScalar(ROOM.z * 0.42)
        .add(camera.position);
      origin.addScaledVector(ROOM, -0.5).setY(Math.max(0, origin.y));
    },
  };
}
