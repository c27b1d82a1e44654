// The ways to keep a class, or be rid of it: remember it, download its record, or forget it.

/**
 * @import { Line } from "../line.js"
 * @import { Classes } from "./classes.js"
 * @import { Messages } from "./messages.js"
 * @import { WeekStarter } from "./week-starter.js"
 */
import { explained } from "../core.js";
import { button, fill, h, newId } from "../dom.js";
import { download } from "../files.js";
import { icon } from "../icons.js";
import { words } from "../words.js";
import { hasUnsavedEdits, hasUnsavedScores } from "./record.js";
import { fileNameFor, recordFile } from "./record-file.js";
import { canRemember } from "./storage.js";

/** What she should know of how safe the class in view is, if anything. @param {Classes} classes */
export function keepingNote(classes) {
  const { current } = classes;
  if (!current) return undefined;
  if (classes.isLeftByOldRelease(current) && !canRemember) return words.keeping.leftByOldRelease;
  if (hasUnsavedScores(current)) return words.keeping.newScores;
  return classes.wouldBeLost(current) ? words.keeping.notKept : undefined;
}

export class Keeping {
  #note = h("p", { class: "kept" });
  #remember = h("input", { type: "checkbox" });
  #forget = button({ class: "link" }, () => this.#askFirst(), words.keeping.forget);
  #controls = [
    canRemember
      ? h("label", { class: "tick" }, this.#remember, words.keeping.remember)
      : h("span", { class: "help" }, words.keeping.notFromFile),
    this.#forget,
    button({ class: "button" }, () => this.#download(), icon("download"), words.keeping.record),
  ];
  #question = h("div", { class: "question", role: "group", hidden: true });
  elements = [this.#note, this.#question, ...this.#controls];
  /** The id of the class that she is being asked about. @type {string | undefined} */
  #askedAbout;
  #parts;

  /** @param {{line: Line, classes: Classes, starter: WeekStarter, messages: Messages, changed: () => void,
   *   forgotten: () => void}} parts */
  constructor(parts) {
    this.#parts = parts;
    this.#remember.addEventListener("change", () => {
      const { classes, messages, changed } = parts;
      messages.tell();
      classes[this.#remember.checked ? "remember" : "stopRemembering"](classes.current?.id ?? "");
      changed();
    });
  }

  show() {
    const { classes } = this.#parts;
    const { current } = classes;
    const isAsking = Boolean(current) && this.#askedAbout === current?.id;
    this.#remember.checked = Boolean(current && classes.isRemembered(current));
    this.#question.hidden = !isAsking;
    for (const each of this.#controls) each.hidden = !current || isAsking;
    fill(this.#note, !isAsking && keepingNote(classes));
    this.#note.classList.toggle("notice", Boolean(current && classes.isLeftByOldRelease(current)));
  }

  stopAsking() {
    this.#askedAbout = undefined;
    this.show();
  }

  #askFirst() {
    const { classes, messages, forgotten } = this.#parts;
    const { current } = classes;
    if (!current) return;
    const say = words.keeping;
    const asked = h("p", { id: newId() }, say.sure(current.name), hasUnsavedEdits(current) && ` ${say.noRecord}`);
    const forget = () => {
      classes.forget(current.id);
      forgotten();
      messages.tell(say.forgotten(current.name));
    };
    const keep = () => {
      this.stopAsking();
      this.#forget.focus();
    };
    const no = button({ class: "button" }, keep, say.no);
    this.#question.setAttribute("aria-labelledby", asked.id);
    fill(this.#question, asked, button({ class: "button grave" }, forget, say.yes), no);
    this.#askedAbout = current.id;
    messages.tell();
    this.show();
    no.focus();
  }

  async #download() {
    const { line, classes, starter, messages, changed } = this.#parts;
    const id = classes.current?.id ?? "";
    await starter.idle();
    const schoolClass = classes.latest(id);
    if (!schoolClass) return;
    try {
      const { file, edits, notes } = await recordFile(line, schoolClass);
      download({ ...file, name: fileNameFor(schoolClass.name, file) });
      messages.tell(notes);
      classes.noteDownloaded(id, edits);
      changed();
    } catch (error) {
      messages.refuse(explained(error));
    }
  }
}
