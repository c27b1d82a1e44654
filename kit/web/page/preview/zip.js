/**
 * @import { Line } from "../line.js"
 * @import { Made } from "../maker.js"
 */
import { ask } from "../core.js";

/** All the files, and with a set her class record, for next time. @param {Line} line @param {Made} made */
export async function zipOf(line, { files, request, seed }) {
  const packed = files.map(({ name, data }) => ({ name, data }));
  const [first] = files[0].name.split("/");
  const isSet = first !== files[0].name;
  if (request.pupils) {
    const { file } = await ask(line, { ask: "record", pupils: request.pupils, seed });
    packed.push({ ...file, name: isSet ? `${first}/${file.name}` : file.name });
  }
  const { file } = await ask(line, { ask: "zip", files: packed });
  return { name: `${isSet ? first : first.replace(/\.[^.]*$/, "")}.zip`, data: file.data };
}
