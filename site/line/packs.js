// A part travels as a pack, which parts.py writes: gzip of a line of JSON, [[name, size], …], and then the files.

const NEW_LINE = 10;

/**
 * @param {ArrayBuffer} pack
 * @returns {Promise<Map<string, Uint8Array<ArrayBuffer>>>}
 */
export async function unpack(pack) {
  // In the one file's worker, WebKit can read no Blob.
  const zipped = /** @type {ReadableStream} */ (new Response(pack).body);
  const unzipped = new Response(zipped.pipeThrough(new DecompressionStream("gzip")));
  const bytes = new Uint8Array(await unzipped.arrayBuffer());
  let start = bytes.indexOf(NEW_LINE) + 1;
  const files = new Map();
  for (const [name, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, start)))) {
    files.set(name, bytes.subarray(start, start + size));
    start += size;
  }
  return files;
}

/**
 * The file in a pack of one.
 * @param {ArrayBuffer} pack
 */
export async function onlyFile(pack) {
  const [file] = (await unpack(pack)).values();
  return file;
}
