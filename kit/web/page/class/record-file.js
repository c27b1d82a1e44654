// A class as a workbook to download, and the names that join the two.

/**
 * @import { SentFile } from "../files.js"
 * @import { Line, Message } from "../line.js"
 * @import { SchoolClass } from "./record.js"
 */
import { ask } from "../core.js";
import { forCore } from "./record.js";

/** Her own workbook brought up to date, or else a new one. The notes say what could not be carried over.
 * @param {Line} line @param {SchoolClass} schoolClass */
export async function recordFile(line, schoolClass) {
  const { edits, workbook } = schoolClass;
  /** @type {{file: SentFile, notes: Message[]}} */
  const { file, notes } = await ask(line, { ask: "record", class: forCore(schoolClass), ...workbook });
  return { file, edits, notes: notes.map((note) => note.text) };
}

/** Such as "4B class-record.xlsx", so that one class's is not taken for another's.
 * @param {string} className @param {SentFile} file */
export const fileNameFor = (className, file) => `${className} class-record.${file.name.split(".").at(-1)}`.trim();

/** The other way: "4B" from "4B class-record (2).xlsx" or "4B.csv". @param {string} fileName */
export const classNameIn = (fileName) => fileName.replace(/\.\w+$/, "").replace(/[ -]*class-record.*$/, "");
