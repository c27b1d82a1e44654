// node bundle.js ENTRY CONSTANTS [LINE]: prints one script. LINE takes the place of the page's line.js.

import { resolve } from "node:path";
import { build } from "esbuild";

const [entry, constants, line] = process.argv.slice(2);

/** @type {import("esbuild").Plugin} */
const joinToThePage = {
  name: "line",
  setup(bundler) {
    // Alone, a line shares the page's LineError, or else `instanceof` would not know it.
    if (!line) bundler.onResolve({ filter: /\/line-error\.js$/ }, () => ({ path: "./line-error.js", external: true }));
    else
      bundler.onResolve({ filter: /\/line\.js$/ }, ({ path, resolveDir }) =>
        resolve(resolveDir, path) === resolve(entry, "../line.js") ? { path: line } : null,
      );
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
