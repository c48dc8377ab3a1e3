/** Refreshes static/vendor/ from the releases pinned in package.json: `npm install && npm run vendor`. */
import { cpSync, rmSync } from "node:fs";
import { basename, join } from "node:path";

/** @type {Record<string, string[]>} */
const FILES = {
  idiomorph: ["dist/idiomorph.esm.js"],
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
  for (const file of [...files, "LICENSE"]) {
    cpSync(join(root, "node_modules", name, file), join(vendor, basename(name), basename(file)));
  }
}
// Under the module's own name, these types keep tsc from checking the library's source.
cpSync(
  join(root, "node_modules/idiomorph/dist/idiomorph.d.ts"),
  join(vendor, "idiomorph/idiomorph.esm.d.ts"),
);
