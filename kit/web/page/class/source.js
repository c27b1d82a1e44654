// Where names come from: a file, or a box to paste them in.

/** @import { SchoolClass } from "./record.js" */
import { button, fileButton, h, newId, refill } from "../dom.js";
import { icon } from "../icons.js";
import { words } from "../words.js";

/** @param {{open: (file: File, isPasted: boolean) => void, join: (file: File) => void}} actions */
export function classSource({ open, join }) {
  const say = words.class;
  const names = h("textarea", { id: newId(), rows: 6, spellcheck: "false", dir: "auto" });
  let used = "";
  let hasClass = false;
  const pasted = () => {
    used = names.value;
    return new File(["\uFEFF", used], say.pastedName); // The mark says that it is UTF-8, so nothing need be guessed.
  };
  const startClass = () => open(pasted(), true);
  const usePasted = () => (hasClass ? join(pasted()) : startClass());
  const choose = fileButton({}, ([file]) => open(file, false), words.form.chooseFile);
  const drop = h(
    "div",
    { class: "drop" },
    icon("open"),
    h("b", {}, say.drop),
    h("p", { class: "help" }, say.formats),
    choose,
  );
  const use = button({ class: "button strong" }, usePasted);
  const another = button({ class: "button" }, startClass, say.startAnother);
  const label = h("label", { for: names.id }, say.paste);
  const paste = h("div", { class: "field" }, label, names, h("div", { class: "chips" }, use, another));
  const summary = h("summary", {}, say.another);
  const element = h("details", { class: "source" }, summary, h("div", {}, drop, paste));
  const clear = () => {
    names.value = used = "";
  };
  return {
    element,
    /** Once there are pupils, it can be folded away. @param {SchoolClass | undefined} schoolClass */
    show(schoolClass) {
      hasClass = Boolean(schoolClass);
      const isNeeded = !schoolClass?.pupils.length;
      if (isNeeded || summary.hidden) element.open = isNeeded;
      summary.hidden = isNeeded;
      another.hidden = !hasClass;
      refill(use, hasClass ? say.addToThis : say.useNames);
    },
    /** Folds it away, and empties the box if its names have been read. */
    putAway() {
      element.open = false;
      if (names.value === used) clear();
    },
    /** For names that she pasted, and then went straight to Done. @returns {boolean} Whether there were any. */
    useForgotten() {
      const isWaiting = element.open && names.value.trim() !== "" && names.value !== used;
      if (isWaiting) usePasted();
      return isWaiting;
    },
    clear,
    focus() {
      names.focus();
    },
  };
}
