/** Colours and materials. Santa stays at z = 0, and the world curves away from him like a small planet. */
import { keepColour, toonMaterial } from "../../../common/toon.js";
import * as THREE from "../../../vendor/three/three.js";

export const COLOURS = {
  red: "#e8303a",
  darkRed: "#b3202f",
  fur: "#ffffff",
  skin: "#ffcfa6",
  coal: "#2b2438",
  gold: "#ffc93c",
  green: "#1f9d55",
  snow: "#eef4ff",
  shade: "#7c8fd6",
  haze: "#8794d8",
  lamp: "#ffd56b",
};

/** The street, in metres above the ridge. */
export const GROUND = -6;

/**
 * Bends what the material draws, and lets the parts that are marked to glow ignore the light.
 * @template {THREE.Material} M
 * @param {M} material
 */
export function curved(material) {
  material.onBeforeCompile = (shader) => {
    shader.vertexShader = shader.vertexShader.replace(
      "#include <project_vertex>",
      `vec4 placed = vec4(transformed, 1.0);
      #ifdef USE_INSTANCING
        placed = instanceMatrix * placed;
      #endif
      placed = modelMatrix * placed;
      placed.y -= 0.0034 * pow(max(-placed.z - 6.0, 0.0), 2.0);
      vec4 mvPosition = viewMatrix * placed;
      gl_Position = projectionMatrix * mvPosition;`,
    );
    if (!(material instanceof THREE.MeshToonMaterial && material.vertexColors)) return;
    shader.vertexShader = `attribute float glow; varying float vGlow;
      ${shader.vertexShader.replace("void main() {", "$& vGlow = min(glow, 1.0);")}`;
    shader.fragmentShader = `varying float vGlow;\n${shader.fragmentShader}`;
    keepColour(shader, "vGlow");
  };
  return material;
}

export const TOON = curved(toonMaterial());

/**
 * @param {number} size
 * @param {(pen: CanvasRenderingContext2D) => void} draw on a square from 0 to 1
 * @param {THREE.ColorSpace} [colorSpace]
 */
export function drawn(size, draw, colorSpace = THREE.SRGBColorSpace) {
  const canvas = Object.assign(document.createElement("canvas"), { width: size, height: size });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.scale(size, size);
  draw(pen);
  return Object.assign(new THREE.CanvasTexture(canvas), { colorSpace });
}

/**
 * A round patch of colour that fades out.
 * @param {CanvasRenderingContext2D} pen
 * @param {[x: number, y: number, radius: number]} circle
 * @param {string} rgb
 * @param {number} strength
 */
export function smudge(pen, [x, y, radius], rgb, strength) {
  const fade = pen.createRadialGradient(x, y, radius * 0.3, x, y, radius);
  fade.addColorStop(0, `rgb(${rgb} / ${strength})`);
  fade.addColorStop(1, `rgb(${rgb} / 0)`);
  pen.fillStyle = fade;
  pen.fillRect(0, 0, 1, 1);
}
