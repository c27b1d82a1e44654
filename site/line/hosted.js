// The static site's line.js.

import { LineError } from "../../kit/web/page/line-error.js";
import { Keeper } from "./keeper.js";
import { WorkerLine } from "./line.js";

export function openLine() {
  return new WorkerLine({
    manifest: MANIFEST,
    licences: "licences.txt",
    async read(name) {
      const response = await fetch(name).catch(() => null);
      if (!response?.ok) throw new LineError("not-loaded");
      return response.arrayBuffer();
    },
    workerAddress: async (source) => URL.createObjectURL(source),
    keeper: new Keeper(Object.values(MANIFEST.packs)),
  });
}
