// The one file's line.js. Each file is in the page, in base 85, as forms.py writes it.

import { LineError } from "../../kit/web/page/line-error.js";
import { WorkerLine } from "./line.js";

const LOWEST = "(".charCodeAt(0);
const SKIPPED = "<".charCodeAt(0);
const HIGHEST = "}";

export function openLine() {
  const licences = document.getElementById("licences")?.textContent ?? "";
  return new WorkerLine({
    manifest: MANIFEST,
    licences: URL.createObjectURL(new Blob([licences], { type: "text/plain;charset=utf-8" })),
    async read(name) {
      const text = document.querySelector(`script[data-file="${CSS.escape(name)}"]`)?.textContent;
      if (!text) throw new LineError("not-loaded");
      return decoded(text);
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

/** Each five digits give four bytes. A short last group counts as filled with the highest digit. @param {string} text */
function decoded(text) {
  const groups = Math.ceil(text.length / 5);
  const digits = new TextEncoder().encode(text.padEnd(groups * 5, HIGHEST));
  const bytes = new DataView(new ArrayBuffer(groups * 4));
  for (let group = 0, at = 0; group < groups; group++) {
    let number = 0;
    for (const end = at + 5; at < end; at++) number = number * 85 + digits[at] - LOWEST - Number(digits[at] > SKIPPED);
    bytes.setUint32(group * 4, number);
  }
  return bytes.buffer.slice(0, text.length - groups);
}
