import { words } from "./words.js";

/** A file may be dropped anywhere. A browser would otherwise leave the page to show it.
 * @param {HTMLElement} body @param {(file: File) => void} onFile @param {AbortSignal} signal Ends it. */
export function acceptDrops(body, onFile, signal) {
  /** @type {(type: "dragover" | "dragleave" | "drop", listener: (event: DragEvent) => void) => void} */
  const on = (type, listener) => addEventListener(type, listener, { signal });
  /** @param {DragEvent} event */
  const hasFiles = (event) => event.dataTransfer?.types.includes("Files");
  on("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    body.dataset.dropping = words.class.dropAnywhere;
  });
  on("dragleave", (event) => {
    if (!event.relatedTarget) delete body.dataset.dropping;
  });
  on("drop", (event) => {
    delete body.dataset.dropping;
    if (!hasFiles(event)) return;
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (file) onFile(file);
  });
}
