// Where names come from: a file, or a box to paste them in.

import { button, fileButton, h, newId } from "../dom.js";
import { icon } from "../icons.js";
import { words } from "../words.js";

/** @param {(file: File) => void} onFile */
export function classSource(onFile) {
  const say = words.class;
  const names = h("textarea", { id: newId(), rows: 6, spellcheck: "false", dir: "auto" });
  let used = "";
  // The mark says that it is UTF-8, so that nothing need be guessed.
  const usePasted = () => {
    used = names.value;
    onFile(new File(["\uFEFF", used], say.pastedName));
  };
  const choose = fileButton({}, ([file]) => onFile(file), words.form.chooseFile);
  const drop = h(
    "div",
    { class: "drop" },
    icon("open"),
    h("b", {}, say.drop),
    h("p", { class: "help" }, say.formats),
    choose,
  );
  const use = button({ class: "button strong" }, usePasted, say.useNames);
  const paste = h("div", { class: "field" }, h("label", { for: names.id }, say.paste), names, use);
  const summary = h("summary", {}, say.another);
  const element = h("details", { class: "source" }, summary, h("div", {}, drop, paste));
  return {
    element,
    /** Once there is a class, it folds away. @param {boolean} hasClass */
    show(hasClass) {
      element.open = summary.hidden = !hasClass;
    },
    /** For names that she pasted, and then went straight to Done. @returns {boolean} Whether there were any. */
    useForgotten() {
      const isWaiting = element.open && names.value.trim() !== "" && names.value !== used;
      if (isWaiting) usePasted();
      return isWaiting;
    },
    clear() {
      names.value = used = "";
    },
    focus() {
      names.focus();
    },
  };
}
