// The one file's line.js. Each file is in the page, in base 64.

import { LineError } from "../../kit/web/page/line-error.js";
import { WorkerLine } from "./line.js";

export function openLine() {
  const licences = document.getElementById("licences")?.textContent ?? "";
  return new WorkerLine({
    manifest: MANIFEST,
    licences: URL.createObjectURL(new Blob([licences], { type: "text/plain;charset=utf-8" })),
    async read(name) {
      const text = document.querySelector(`script[data-file="${CSS.escape(name)}"]`)?.textContent;
      if (!text) throw new LineError("not-loaded");
      return decoded(text).buffer;
    },
    // From file://, Chromium starts no module worker at a blob: URL.
    workerAddress: (source) =>
      new Promise((resolve) => {
        const reader = new FileReader();
        reader.onload = () => resolve(String(reader.result));
        reader.readAsDataURL(source);
      }),
  });
}

/** @param {string} base64 */
function decoded(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}
