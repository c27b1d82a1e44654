/**
 * @import { Field } from "../catalogue.js"
 * @import { Choices } from "../choices.js"
 * @import { Control } from "./controls.js"
 */
import { explained } from "../core.js";
import { button, fileButton, fill, h } from "../dom.js";
import { toSend } from "../files.js";
import { forgetFont, isKept, keepsFont } from "../kept-font.js";
import { words } from "../words.js";

/** For a field that takes a file, or a folder of them.
 * @param {Field} field @param {Choices} choices @param {() => void} changed @returns {Control} */
export function fileControl(field, choices, changed) {
  const isFolder = field.type === "files";
  const isKeptFont = keepsFont && field.name === "font";
  const advice = h("p", { class: "help" });
  const trouble = h("p", { class: "error", role: "alert" });

  /** @param {File[]} files */
  async function take(files) {
    try {
      const limit = choices.catalogue.limits.request_bytes;
      choices.files.set(field.name, await Promise.all(files.map((file) => toSend(file, limit))));
      fill(trouble);
      changed();
    } catch (error) {
      fill(trouble, explained(error));
    }
  }

  const choose = fileButton({ webkitdirectory: isFolder }, take, words.form[isFolder ? "chooseFolder" : "chooseFile"]);
  const chosen = h("span", { class: "chosen" });
  const clear = button({ class: "link" }, forget, words.form.clear);

  function forget() {
    choices.files.delete(field.name);
    if (isKeptFont) forgetFont();
    choose.focus();
    changed();
  }

  return {
    element: h("div", {}, h("div", { class: "chips" }, choose, chosen, clear), trouble, isKeptFont && advice),
    show() {
      const files = choices.files.get(field.name);
      fill(chosen, files && (isFolder ? words.form.files(files.length) : files[0].name));
      clear.hidden = !files;
      fill(advice, isKept(files?.[0]) ? words.form.fontKept : words.form.whereIsAFont);
    },
  };
}
