/** @import { Line } from "./line.js" */
import { fill, h } from "./dom.js";
import { icon } from "./icons.js";
import { words } from "./words.js";

/** It stays empty until the browser holds the whole site. @param {Line} line */
export function offlineNote(line) {
  const note = h("span", { class: "offline" });
  line.offline?.then(() => fill(note, icon("tick"), words.readyOffline));
  return note;
}
