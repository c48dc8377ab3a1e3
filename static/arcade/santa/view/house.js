/** Builds the house under one stretch of the roof: walls, tiles, ice, and snow with its shadows baked in. */

import { Crowd } from "../../../common/crowd.js";
import { seeded } from "../../../common/random.js";
import { box, merge, part } from "../../../common/toon.js";
import * as THREE from "../../../vendor/three/three.js";
import { heightAt, LENGTH, SIZES } from "../rules/roof.js";
import { COLOURS, curved, drawn, GROUND, TOON } from "./look.js";
import * as props from "./props.js";

/** @typedef {import("../rules/roof.js").Stretch} Stretch */

const PAINTS = [
  { tiles: "#e0473c", wall: "#ffe2b0" },
  { tiles: "#22a06b", wall: "#f7b9a0" },
  { tiles: "#f07a3a", wall: "#b9d6f2" },
  { tiles: "#c42f55", wall: "#ffeed6" },
];
const [TILE_LENGTH, TILE_WIDTH] = [0.62, 0.8];
const [SNOW_COLUMNS, SNOW_ROWS] = [18, 80];
export const SNOW_DEPTH = 0.2;
const [SNOW, SHADE] = [new THREE.Color(COLOURS.snow), new THREE.Color(COLOURS.shade)];

export function iceMaterial() {
  /** @type {(ground: string, streak: string, rim: string) => (pen: CanvasRenderingContext2D) => void} */
  const streaked = (ground, streak, rim) => (pen) => {
    pen.fillStyle = ground;
    pen.fillRect(0, 0, 1, 1);
    Object.assign(pen, { strokeStyle: streak, lineCap: "round" });
    for (const [x, y, length, width] of [
      [0.2, 0.42, 0.3, 0.035],
      [0.3, 0.46, 0.16, 0.015],
      [0.45, 0.78, 0.3, 0.03],
      [0.42, 0.7, 0.14, 0.012],
      [0.52, 0.3, 0.15, 0.02],
    ]) {
      pen.lineWidth = width;
      pen.stroke(new Path2D(`M${x} ${y}l${length} ${-length * 0.7}`));
    }
    Object.assign(pen, { strokeStyle: rim, lineWidth: 0.06 });
    pen.stroke(new Path2D("M0 .5a.5 .5 0 0 0 1 0a.5 .5 0 0 0-1 0"));
  };
  return curved(
    new THREE.MeshStandardMaterial({
      map: drawn(256, streaked("#5fd0ff", "#f2fdff", "#2f8fe0")),
      roughnessMap: drawn(64, streaked("#333", "#111", "#ccc"), THREE.NoColorSpace),
    }),
  );
}

/** A grid for `drape` to shape. */
function blanket() {
  const sheet = new THREE.PlaneGeometry(1, 1, SNOW_COLUMNS, SNOW_ROWS);
  const { count } = sheet.attributes.position;
  sheet.setAttribute("color", new THREE.BufferAttribute(new Float32Array(count * 3), 3));
  return sheet.setAttribute("glow", new THREE.BufferAttribute(new Float32Array(count), 1));
}

/**
 * In place, since a new house must be ready within one frame.
 * @param {THREE.BufferGeometry} sheet
 * @param {Stretch} stretch
 */
function drape(sheet, { index, half, obstacles }) {
  const { position, color, uv } = sheet.attributes;
  const [dice, tint] = [seeded(index), new THREE.Color()];
  const standing = obstacles.filter(({ kind }) => kind !== "snowball");
  for (let vertex = 0; vertex < position.count; vertex++) {
    const [across, along] = [uv.getX(vertex) * 2 - 1, uv.getY(vertex) * LENGTH];
    const [s, side] = [index * LENGTH + along, Math.sign(across) * 2];
    const bare = 0.95 + 0.4 * Math.sin(s * 0.9 + side) + 0.3 * Math.sin(s * 0.37 - side);
    const x = across * half * (1 - bare / 4.6);
    const isRim = Math.abs(across) === 1;
    const dent = along % LENGTH ? dice() * 0.05 : 0;
    position.setXYZ(vertex, x, heightAt(x) + (isRim ? 0 : SNOW_DEPTH - dent), -along);
    let shade = isRim ? 0.6 : dice() * 0.1 + 0.07 * Math.sin(s * 0.8 + x * 1.3) + (x > 0 ? 0.26 : 0.04);
    // Ambient occlusion: the nearer to something that stands on the roof, the bluer the snow.
    for (const thing of standing) {
      if (Math.abs(s - thing.s) > 2) continue;
      shade = Math.max(shade, 1.25 - Math.hypot(x - thing.x - 0.25, s - thing.s) / (SIZES[thing.kind] * 2.3));
    }
    tint.lerpColors(SNOW, SHADE, THREE.MathUtils.clamp(shade, 0, 1));
    color.setXYZ(vertex, tint.r, tint.g, tint.b);
  }
  sheet.computeVertexNormals();
  position.needsUpdate = color.needsUpdate = true;
}

/**
 * The walls, in pieces short enough to follow the world's curve, and the boards under the tiles.
 * @param {Stretch} stretch
 * @param {string} colour
 */
function walls({ half }, colour) {
  const top = heightAt(half) - 0.05;
  const outline = [-1, 0, 1].map((side) => new THREE.Vector2(side * half, heightAt(side * half) - 0.06));
  const gable = new THREE.Shape([
    ...outline,
    new THREE.Vector2(half, top - 0.2),
    new THREE.Vector2(-half, top - 0.2),
  ]);
  return [
    part(new THREE.BoxGeometry(2 * half - 1.1, top - GROUND, LENGTH, 1, 1, 12), colour, {
      at: [0, (top + GROUND) / 2, -LENGTH / 2],
      // Half lit by its own windows.
      glow: 0.5,
    }),
    part(new THREE.ExtrudeGeometry(gable, { depth: LENGTH, steps: 16, bevelEnabled: false }), "#4a2440", {
      at: [0, 0, -LENGTH],
    }),
    // A plank across each end shows where a wider roof stops.
    ...[-1, 1].flatMap((side) =>
      [0, -LENGTH].map((z) =>
        box([1.9, 0.24, 0.26], "#3a2544", {
          at: [side * (half - 0.9), heightAt(half - 0.9) + 0.02, z],
          turn: [0, 0, -side * 0.235],
        }),
      ),
    ),
  ];
}

/** @param {Stretch} stretch */
function ice({ index, ice: patches }) {
  return patches.map(({ x, s, rx, rs }) => {
    const disc = new THREE.RingGeometry(0, 1, 28, 6).rotateX(-Math.PI / 2).scale(rx, 1, rs);
    const places = disc.translate(x, 0, index * LENGTH - s).attributes.position;
    for (let vertex = 0; vertex < places.count; vertex++) {
      places.setY(vertex, heightAt(places.getX(vertex)) + SNOW_DEPTH + 0.04);
    }
    disc.computeVertexNormals();
    return disc;
  });
}

/** Its origin is the near end of the ridge. It is rebuilt as another stretch once Santa has passed it. */
export class House extends THREE.Group {
  /** @type {Stretch | null} */
  #stretch = null;
  #walls = new THREE.Mesh(undefined, TOON);
  #snow = new THREE.Mesh(blanket(), TOON);
  #tiles = new Crowd(props.tile(), TOON, 2 * 3 * (LENGTH / TILE_WIDTH));
  #ice;

  /** @param {THREE.Material} iceLook */
  constructor(iceLook) {
    super();
    this.#ice = new THREE.Mesh(undefined, iceLook);
    this.#walls.frustumCulled = this.#snow.frustumCulled = this.#ice.frustumCulled = false;
    this.add(this.#walls, this.#snow, this.#tiles, this.#ice);
  }

  /** @param {Stretch} stretch */
  become(stretch) {
    if (stretch === this.#stretch) return;
    this.#stretch = stretch;
    const paint = PAINTS[stretch.index % PAINTS.length];
    drape(this.#snow.geometry, stretch);
    this.#walls.geometry.dispose();
    this.#walls.geometry = merge(walls(stretch, paint.wall));
    this.#ice.geometry.dispose();
    this.#ice.visible = stretch.ice.length > 0;
    if (this.#ice.visible) this.#ice.geometry = merge(ice(stretch));
    this.#layTiles(stretch, paint.tiles);
  }

  /**
   * Only the three rows that the snow leaves bare.
   * @param {Stretch} stretch
   * @param {string} colour
   */
  #layTiles({ half, index }, colour) {
    const [dice, paint] = [seeded(index), new THREE.Color(colour)];
    this.#tiles.empty();
    for (let along = TILE_WIDTH / 2; along < LENGTH; along += TILE_WIDTH) {
      for (const row of [-2.5, -1.5, -0.5, 0.5, 1.5, 2.5]) {
        const x = Math.sign(row) * half - row * TILE_LENGTH;
        this.#tiles.put([x, heightAt(x) - 0.03, -along], {
          turn: [0, row < 0 ? Math.PI : 0, -0.2],
          tint: paint.clone().multiplyScalar(0.65 + dice() * 0.45),
        });
      }
    }
  }
}
