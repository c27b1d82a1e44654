/**
 * @import { SentFile } from "../files.js"
 * @import { Line } from "../line.js"
 * @import { Made } from "../maker.js"
 */
import { ask } from "../core.js";

/** All the files in one. @param {Line} line @param {Made} made @param {SentFile} [record] Goes in the set's folder. */
export async function zipOf(line, { files }, record) {
  const packed = files.map(({ name, data }) => ({ name, data }));
  const [first] = files[0].name.split("/");
  const isInAFolder = first !== files[0].name;
  if (record) packed.push({ ...record, name: isInAFolder ? `${first}/${record.name}` : record.name });
  const { file } = await ask(line, { ask: "zip", files: packed });
  return { name: `${isInAFolder ? first : first.replace(/\.[^.]*$/, "")}.zip`, data: file.data };
}
