/** Trials that need a viewport. */

import { centre, reachable } from "/static/3d/world/grid.js";
import { buildRoad } from "/static/3d/world/road.js";
import { buildTown } from "/static/3d/world/town.js";
import { openViewport } from "/static/3d/world/viewport.js";
import { buildQuarter } from "/static/detective/town/quarter.js";
import * as THREE from "/static/vendor/three/three.js";

export function open(world) {
  const element = document.body.appendChild(document.createElement("div"));
  Object.assign(element.style, { position: "fixed", width: "160px", height: "90px" });
  const viewport = openViewport(element, world);
  viewport.signal.addEventListener("abort", () => element.remove());
  return viewport;
}

function dearest(frames) {
  return Object.fromEntries(
    ["calls", "triangles"].map((key) => [key, Math.max(...frames.map((frame) => frame[key]))]),
  );
}

/** The dearest frame from every street, looking in eight directions. */
export async function chapterCost(plan) {
  const viewport = open(plan.town.world);
  const { layout, stroll, update } = await buildQuarter(viewport, plan);
  stroll.switchRide();
  const frames = reachable(layout.streets).flatMap((cell) =>
    Array.from({ length: 8 }, (_, eighth) => {
      Object.assign(stroll.me, centre(layout.streets, cell), { view: (eighth * Math.PI) / 4 });
      update(0, stroll.me);
      viewport.draw();
      return viewport.stats();
    }),
  );
  viewport.dispose();
  return dearest(frames);
}

export function roadCost(world) {
  const viewport = open(world);
  buildRoad(viewport);
  const frames = [0, 50, 100, 9000].map((z) => {
    viewport.camera.position.set(0, 7, z);
    viewport.camera.lookAt(0, 1, z + 16);
    viewport.draw();
    return viewport.stats();
  });
  viewport.dispose();
  return { ...dearest(frames), fewest: Math.min(...frames.map((frame) => frame.triangles)) };
}

/** What the GPU holds after each of ten towns on one viewport. */
export function rebuilt(town) {
  const viewport = open(town.world);
  const held = Array.from({ length: 10 }, () => {
    const built = buildTown(viewport, town);
    viewport.draw();
    built.dispose();
    return viewport.stats();
  });
  viewport.dispose();
  return held;
}

/** The colour in the middle of the picture, where a red ball stands behind a house. */
export function behindAHouse() {
  const viewport = open({ surface: "asphalt", daytime: "tag", sky: "klar" });
  const town = buildTown(viewport, { rows: ["H.H", "HHH", "H.H"] });
  const ball = new THREE.Mesh(
    new THREE.SphereGeometry(0.5),
    new THREE.MeshBasicMaterial({ color: "#f00", fog: false }),
  );
  ball.position.set(0, 0.6, -4.8);
  viewport.scene.add(ball);
  viewport.camera.position.set(0, 5, 6);
  viewport.camera.lookAt(ball.position);
  const context = viewport.renderer.getContext();
  const colours = [[], [ball.position]].map((figures) => {
    const pixel = new Uint8Array(4);
    town.keepInView(figures);
    viewport.draw();
    context.readPixels(80, 45, 1, 1, context.RGBA, context.UNSIGNED_BYTE, pixel);
    return [...pixel.slice(0, 3)];
  });
  viewport.dispose();
  return colours;
}

/** The triangles of a view with the built-in houses that stand in at first, and then with the uploads. */
export async function withUploads(kind, urls) {
  const viewport = open({
    surface: "gras",
    daytime: "tag",
    sky: "klar",
    buildings: urls.map((url) => ({ url })),
  });
  const built = kind === "road" ? buildRoad(viewport) : buildTown(viewport, { rows: ["1.2", "1.2", "H.H"] });
  viewport.draw();
  const before = viewport.stats().triangles;
  await built.ready;
  viewport.draw();
  const after = viewport.stats().triangles;
  viewport.dispose();
  return { before, after };
}
