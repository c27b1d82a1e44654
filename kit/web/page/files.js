// Files on their way in from the teacher, and out to her.

/** @typedef {{name: string, data: string}} SentFile Its data is in base 64. */
import { Refusal } from "./core.js";
import { h } from "./dom.js";
import { words } from "./words.js";

const MB = 1024 * 1024;
const KEPT_FOR = 10 * 60_000; // Milliseconds in which she may still open a file's address.

/** @param {File} file @param {number} requestBytes The core's limit, which counts base 64. */
async function bytesOf(file, requestBytes) {
  const most = Math.floor((requestBytes * 0.7) / MB);
  if (file.size > most * MB) throw new Refusal({ text: words.trouble.tooLarge(file.name, most), option: null });
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new Refusal({ text: words.trouble.unreadable(file.name), option: null });
  }
}

/** One from a folder is named from inside that folder.
 * @param {File} file @param {number} requestBytes @returns {Promise<SentFile>} */
export async function toSend(file, requestBytes) {
  const reader = new FileReader();
  reader.readAsDataURL(new Blob([await bytesOf(file, requestBytes)]));
  await new Promise((done) => reader.addEventListener("loadend", done));
  const name = file.webkitRelativePath.replace(/^[^/]*\//, "") || file.name;
  return { name, data: String(reader.result).split(",")[1] ?? "" };
}

/** In whichever way Notepad saved it. @param {File} file @param {number} requestBytes */
export async function textOf(file, requestBytes) {
  const bytes = await bytesOf(file, requestBytes);
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0]] ?? "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/** @param {{name: string, text: string}} file @returns {SentFile} */
export function fromText({ name, text }) {
  return { name, data: btoa(Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join("")) };
}

/** @param {SentFile} file */
export function addressFor({ name, data }) {
  const text = atob(data);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  const type = name.endsWith(".pdf") ? "application/pdf" : "application/octet-stream";
  const address = URL.createObjectURL(new Blob([bytes], { type }));
  setTimeout(() => URL.revokeObjectURL(address), KEPT_FOR);
  return address;
}

/** A file of a set keeps its folders in its name, so that one day's is not taken for another's.
 * @param {SentFile} file */
export function download(file) {
  h("a", { href: addressFor(file), download: file.name.replaceAll("/", "-") }).click();
}
