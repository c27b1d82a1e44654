// node bundle.js ENTRY CONSTANTS [LINE]: prints one script. LINE takes the place of the page's line.js, which is
// otherwise left out.

import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const PAGES_LINE = fileURLToPath(new URL("../../kit/web/page/line.js", import.meta.url));
const [entry, constants, line] = process.argv.slice(2);

/** @type {import("esbuild").Plugin} */
const joinToThePage = {
  name: "line",
  setup(bundler) {
    bundler.onResolve({ filter: /\/line\.js$/ }, ({ path, resolveDir }) => {
      if (resolve(resolveDir, path) !== PAGES_LINE) return null;
      return line ? { path: line } : { path: "./line.js", external: true };
    });
    // Apart, the page and its line share one LineError, or else `instanceof` would not know it.
    if (!line) bundler.onResolve({ filter: /\/line-error\.js$/ }, () => ({ path: "./line-error.js", external: true }));
  },
};

await build({
  entryPoints: [entry],
  bundle: true,
  minify: true,
  format: "esm",
  external: ["node:*", "ws"], // Pyodide imports these only under Node.
  define: JSON.parse(constants),
  plugins: [joinToThePage],
  logLevel: "error",
});
