/** Refreshes static/vendor/ from the releases pinned in package.json: `npm install && npm run vendor`. */
import { cpSync, existsSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";

/** @type {Record<string, string[]>} */
const FILES = {
  idiomorph: [],
  phaser: ["dist/phaser-arcade-physics.min.js"],
  three: [],
  "@fontsource/lilita-one": ["files/lilita-one-latin-400-normal.woff2"],
  "@fontsource-variable/nunito": [
    "files/nunito-latin-wght-normal.woff2",
    "files/nunito-latin-ext-wght-normal.woff2",
  ],
  "@fontsource-variable/manrope": ["files/manrope-latin-wght-normal.woff2"],
  "@fontsource-variable/ancizar-serif": [
    "files/ancizar-serif-latin-wght-normal.woff2",
    "files/ancizar-serif-latin-wght-italic.woff2",
  ],
};

const root = join(import.meta.dirname, "..");
const vendor = join(root, "static", "vendor");
rmSync(vendor, { recursive: true, force: true });
for (const [name, files] of Object.entries(FILES)) {
  const licence = existsSync(join(root, "node_modules", name, "LICENSE")) ? "LICENSE" : "LICENSE.md";
  for (const file of [...files, licence]) {
    cpSync(join(root, "node_modules", name, file), join(vendor, basename(name), basename(file)));
  }
}
// Every room loads it, and its own minified build is no module.
await build({
  entryPoints: [join(root, "node_modules/idiomorph/dist/idiomorph.esm.js")],
  outdir: join(vendor, "idiomorph"),
  minify: true,
});
// Under the module's own name, these types keep tsc from checking the library's source.
cpSync(
  join(root, "node_modules/idiomorph/dist/idiomorph.d.ts"),
  join(vendor, "idiomorph/idiomorph.esm.d.ts"),
);

// three ships no minified build. The loader is a file of its own, fetched only when a model was uploaded.
const THREE_BUNDLES = {
  three: ["three", "three/addons/utils/BufferGeometryUtils.js"],
  gltf: [
    "three/addons/loaders/GLTFLoader.js",
    "three/addons/libs/meshopt_decoder.module.js",
    "three/addons/utils/SkeletonUtils.js",
  ],
};
/** @type {import("esbuild").Plugin} */
const sharedCore = {
  name: "shared-core",
  setup: (bundler) =>
    bundler.onResolve({ filter: /^three$/ }, () => ({ path: "./three.js", external: true })),
};
for (const [name, modules] of Object.entries(THREE_BUNDLES)) {
  const contents = modules.map((module) => `export * from "${module}";\n`).join("");
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: root },
    plugins: name === "three" ? [] : [sharedCore],
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
  });
  writeFileSync(join(vendor, "three", `${name}.js`), outputFiles[0].text);
  writeFileSync(join(vendor, "three", `${name}.d.ts`), contents);
}
