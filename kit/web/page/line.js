// The line to the core, as `kitgen web` has it. A build puts its own file here, with the same export.

/**
 * @typedef {{doing: string, done: number, total: number}} Progress
 * @typedef {{text: string, option: string | null, marked?: Marked}} Message
 * @typedef {[before: string, fault: string, after: string]} Marked A formula, parted round the place that is wrong.
 * @typedef {{answer: any, error?: undefined} | {error: Message, answer?: undefined}} Reply
 * @typedef {object} Line
 * @property {Promise<void>} ready Rejects with a LineError if the core cannot start.
 * @property {Promise<void>} [offline] Only the static site has it. Resolves once the browser holds all that the page
 *   needs to work offline. Never rejects: it stays pending where the browser keeps nothing.
 * @property {string} [licences] The address of the licences of what a build has packed.
 * @property {(name: string) => Promise<ArrayBuffer>} file One of the page's own files, such as "catalogue.json".
 * @property {(request: {language?: string}, signal?: AbortSignal, onProgress?: (at: Progress) => void) => Promise<Reply>} ask
 *   Rejects with the signal's reason if it is cancelled, and with a LineError if the core is lost.
 */

import { LineError } from "./line-error.js";

/** @returns {Line} */
export function openLine() {
  return {
    ready: Promise.resolve(),
    file: async (name) => (await fetch(name)).arrayBuffer(),
    ask: (request, signal, onProgress) =>
      ask(request, signal, onProgress).catch(() => {
        signal?.throwIfAborted();
        throw new LineError("server");
      }),
  };
}

/** @type {Line["ask"]} */
async function ask(request, signal, onProgress) {
  const headers = { "Content-Type": "application/json", "Content-Language": request.language ?? "en" };
  const response = await fetch("ask", { method: "POST", headers, body: JSON.stringify(request), signal });
  const reader = /** @type {ReadableStream} */ (response.body).pipeThrough(new TextDecoderStream()).getReader();
  let waiting = "";
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    const lines = read.value.split("\n");
    lines[0] = waiting + lines[0];
    waiting = lines.pop() ?? "";
    for (const line of lines) {
      const said = JSON.parse(line);
      if (!said.progress) return said;
      onProgress?.(said.progress);
    }
  }
  return JSON.parse(waiting);
}
