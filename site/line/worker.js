// Runs the core under Pyodide. It fetches nothing: every part is handed to it.

import { loadPyodide } from "pyodide";
// @ts-expect-error Pyodide declares no types for this file.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import { onlyFile, unpack } from "./packs.js";

/**
 * @typedef {{start: {runtime: ArrayBuffer, core: ArrayBuffer, canPause: boolean}}
 *   | {part: string, pack: ArrayBuffer | null} | {ask: string} | {cancel: true}} Order
 * @typedef {{done: string | null} | {failed: "not-loaded" | "crashed"} | {needs: string}
 *   | {progress: import("../../kit/web/page/line.js").Progress}} News
 */

const EMPTY_ZIP = Uint8Array.of(0x50, 0x4b, 5, 6, ...Array(18).fill(0));
const LIBRARY = "/library/";
const NOWHERE = "https://kitgen.invalid/"; // In place of the CDN that Pyodide knows.

/** @type {(news: News) => void} */
const tell = (news) => postMessage(news);

/** @type {(files: Map<string, Uint8Array>) => void} */
let install;
/** @type {(request: string) => Promise<string | undefined>} */
let carry;
let isCancelled = false;
let unpacking = Promise.resolve();
/** @type {Set<string>} */
const installed = new Set();
/** @type {Map<string, (nothing: undefined) => void>} */
const awaited = new Map();

// What python/carrier.py knows as the worker.
const worker = {
  /** @type {(doing: string, done: number, total: number) => void} */
  report: (doing, done, total) => tell({ progress: { doing, done, total } }),
  /** Lets orders in first. */
  isCancelled: () => new Promise((resolve) => setTimeout(() => resolve(isCancelled))),
  /** @param {string} part */
  has: (part) => installed.has(part),
  /** @param {string} part */
  sendFor(part) {
    tell({ needs: part });
    return new Promise((resolve) => awaited.set(part, resolve));
  },
};

/** @param {MessageEvent<Order>} event */
self.onmessage = ({ data: order }) => {
  if ("cancel" in order) isCancelled = true;
  else if ("start" in order) orFail(start(order.start), "not-loaded");
  else if ("part" in order) unpacking = orFail(add(order.part, order.pack, unpacking), "not-loaded");
  else orFail(answer(order.ask), "crashed");
};

/** @param {{runtime: ArrayBuffer, core: ArrayBuffer, canPause: boolean}} given */
async function start({ runtime, core, canPause }) {
  const wasm = await onlyFile(runtime);
  const files = unpack(core); // While the runtime is compiled.
  self.fetch = async (address) =>
    String(address).endsWith(".wasm")
      ? new Response(wasm, { headers: { "Content-Type": "application/wasm" } })
      : new Response(EMPTY_ZIP); // The standard library, which is among the files instead.
  const loading = loadPyodide({
    createPyodideModule,
    indexURL: NOWHERE,
    packageBaseUrl: NOWHERE,
    lockFileContents: JSON.stringify({ info, packages: {} }),
    env: { PYTHONPATH: LIBRARY },
    async fsInit(disk) {
      install = (files) => write(disk, files);
      install(await files);
    },
  });
  const [pyodide] = await Promise.all([loading, files]);
  const inPython = pyodide.pyimport("carrier").start(worker);
  carry = async (request) => (canPause ? inPython.callPromising(request) : inPython(request));
  tell({ done: null });
}

/** @type {(part: string, pack: ArrayBuffer | null, earlier: Promise<void>) => Promise<void>} */
async function add(part, pack, earlier) {
  if (pack) install(await unpack(pack));
  installed.add(part);
  awaited.get(part)?.(undefined);
  await earlier;
}

/** @param {string} request */
async function answer(request) {
  isCancelled = false;
  await unpacking;
  tell({ done: (await carry(request)) ?? null });
}

/** @type {(disk: any, files: Map<string, Uint8Array>) => void} */
function write(disk, files) {
  const folders = new Set([...files.keys()].map((name) => name.slice(0, name.lastIndexOf("/") + 1)));
  for (const each of folders) disk.mkdirTree(LIBRARY + each);
  for (const [name, bytes] of files) disk.writeFile(LIBRARY + name, bytes, { canOwn: true });
}

/** @type {(work: Promise<void>, why: "not-loaded" | "crashed") => Promise<void>} */
function orFail(work, why) {
  return work.catch((error) => {
    console.error(error);
    tell({ failed: why });
  });
}
