// node python.js SCRIPT FOLDER: runs a script under Pyodide, which sees the folder as /build.

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [script, folder] = process.argv.slice(2);
// Byte-code is smaller without the columns for tracebacks, which have no source to point into.
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/build", folder);
try {
  pyodide.runPython(readFileSync(script, "utf8"));
} catch (error) {
  console.error(String(error)); // Left to Node, it would come with a megabyte of Pyodide's source.
  process.exitCode = 1;
}
