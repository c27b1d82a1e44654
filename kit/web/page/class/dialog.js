// Her class: read from a file or pasted, corrected in a table, and saved or forgotten.

/**
 * @import { Choices } from "../choices.js"
 * @import { SentFile } from "../files.js"
 * @import { Line } from "../line.js"
 * @import { Picks, Read } from "./reading.js"
 * @import { Pupil } from "./roster.js"
 */
import { ask, explained, Newest } from "../core.js";
import { button, fill, h, newId } from "../dom.js";
import { download, toSend } from "../files.js";
import { icon } from "../icons.js";
import { languageName, translated, words } from "../words.js";
import { Reading } from "./reading.js";
import { daysScored, newPupil } from "./roster.js";
import { classSource } from "./source.js";
import { ClassTable } from "./table.js";

export class ClassDialog {
  #said = h("p", { class: "said", role: "status" });
  #error = h("p", { class: "error", role: "alert" });
  #remember = h("input", { type: "checkbox" });
  #source = classSource((file) => this.#take(file));
  #reading = new Reading({ pick: (picks) => this.#read(picks), add: (name) => this.#add(name) });
  #newest = new Newest();
  /** The list, and each pupil read from it, so that her corrections outlast reading it in another way.
   * @type {{file: Promise<SentFile>, seen: Map<string, Pupil>} | null} */
  #list = null;
  #line;
  #choices;
  #roster;
  #table;
  #needingAClass;
  #onClose;

  /** @param {Line} line @param {Choices} choices @param {() => void} onClose */
  constructor(line, choices, onClose) {
    const say = words.class;
    this.#line = line;
    this.#choices = choices;
    this.#roster = choices.roster;
    const languages = choices.catalogue.home_languages.map((each) => ({ ...each, label: languageName(each) }));
    this.#table = new ClassTable(this.#roster, choices.catalogue.limits.days, languages, {
      edited: () => {
        this.#roster.isEdited = true;
        this.store();
      },
      remove: (pupil) => this.#remove(pupil),
      refuse: (text) => fill(this.#error, text || null),
    });
    this.#remember.addEventListener("change", () => this.#setRemembered(this.#remember.checked));
    this.#needingAClass = [
      h("label", { class: "tick" }, this.#remember, say.remember),
      button({ class: "link" }, () => this.#forget(), say.forget),
      button({ class: "button" }, () => this.#downloadRecord(), icon("download"), say.record),
    ];
    const title = h("h2", { id: newId() }, say.title);
    /** @type {HTMLElement} */
    const done = button(
      { class: "button strong" },
      () => this.#source.useForgotten() || this.element.close(),
      say.done,
    );
    this.element = h(
      "dialog",
      { class: "class", "aria-labelledby": title.id },
      h("div", { class: "heading" }, title, h("p", { class: "promise" }, icon("lock"), say.private)),
      h("div", { class: "middle" }, this.#source.element, this.#reading.element, this.#table.element),
      h("div", { class: "foot" }, this.#error, this.#said, ...this.#needingAClass, done),
    );
    this.element.addEventListener("close", onClose);
    this.#onClose = onClose;
  }

  takeUpRemembered() {
    this.#carryOn(this.#roster.recall(), this.#roster.pupils);
  }

  /** @param {File} [file] */
  open(file) {
    this.#tell();
    this.#show();
    this.element.showModal();
    if (file) this.#take(file);
    else if (!this.#roster.pupils.length) this.#source.focus();
  }

  /** The seed is kept with the class, since each day of its week follows from that. */
  store() {
    if (this.#roster.store(this.#choices.seed)) return;
    this.#remember.checked = false;
    fill(this.#error, words.class.notRemembered);
  }

  /** A class that is part of the way through a week goes on to its next day.
   * @param {string | null | undefined} seed @param {Pupil[]} pupils */
  #carryOn(seed, pupils) {
    if (!seed) return;
    this.#choices.seed = seed;
    this.#choices.day = Math.min(daysScored(pupils) + 1, this.#choices.catalogue.limits.days);
  }

  #show() {
    const hasClass = this.#roster.pupils.length > 0;
    this.#source.show(hasClass);
    this.#table.show();
    this.#remember.checked = this.#roster.isRemembered;
    for (const each of this.#needingAClass) each.hidden = !hasClass;
  }

  /** @param {string} [text] @param {Node | false} [action] */
  #tell(text, action) {
    fill(this.#error);
    fill(this.#said, text, action && " ", action);
  }

  /** @param {Pupil[]} pupils @param {string | false} [undoable] What to say, if she may want the old ones back. */
  #replace(pupils, undoable) {
    const { pupils: before } = this.#roster;
    const undo = () => {
      this.#replace(before);
      this.#table.focus(0);
    };
    this.#roster.pupils = pupils;
    this.#tell(undoable || undefined, Boolean(undoable) && button({ class: "link" }, undo, words.undo));
    this.#show();
    this.store();
    if (!this.element.open) this.#onClose(); // She closed it while the list was being read.
  }

  /** @param {File} file */
  #take(file) {
    this.#list = { file: toSend(file, this.#choices.catalogue.limits.request_bytes), seen: new Map() };
    this.#reading.clear();
    this.#read({});
  }

  /** @param {Picks} picks */
  async #read(picks) {
    if (!this.#list) return;
    const [{ file, seen }, signal] = [this.#list, this.#newest.next()];
    const column = picks.column && [picks.column, picks.lastNames].filter(Boolean).join(",");
    this.#tell(words.class.reading);
    try {
      const request = {
        ask: "pupils",
        file: await file,
        sheet: picks.sheet,
        group: picks.group,
        "name-column": column,
      };
      /** @type {Read} */
      const read = await ask(this.#line, request, signal);
      this.#reading.show(read, picks);
      if (!read.pupils) return this.#refuse(translated(read.refusal?.text ?? ""));
      const isNewList = seen.size === 0;
      const replacesAClass = isNewList && this.#roster.named.length > 0;
      const pupils = read.pupils.map((pupil) => seen.get(keyOf(pupil, picks)) ?? pupil);
      for (const [place, pupil] of read.pupils.entries()) seen.set(keyOf(pupil, picks), pupils[place]);
      const fromTheList = new Set(seen.values());
      const typedIn = isNewList ? [] : this.#roster.pupils.filter((pupil) => !fromTheList.has(pupil));
      if (isNewList) this.#carryOn(read.seed, pupils);
      this.#replace([...pupils, ...typedIn], replacesAClass && words.class.replaced);
      if (isNewList) this.#table.focus(0);
    } catch (error) {
      if (!signal.aborted) this.#refuse(explained(error));
    }
  }

  /** @param {string | undefined} text */
  #refuse(text) {
    this.#tell();
    fill(this.#error, text);
  }

  /** @param {string} name */
  #add(name) {
    this.#replace([...this.#roster.pupils, newPupil(name)]);
    this.#table.focus(this.#roster.pupils.length - 1);
  }

  /** @param {Pupil} pupil */
  #remove(pupil) {
    const place = this.#roster.pupils.indexOf(pupil);
    this.#replace(this.#roster.pupils.toSpliced(place, 1), words.class.removed(pupil.name));
    if (this.#roster.pupils.length) this.#table.focus(Math.min(place, this.#roster.pupils.length - 1));
    else this.#source.focus();
  }

  /** @param {boolean} isRemembered */
  #setRemembered(isRemembered) {
    if (!isRemembered) return this.#roster.stopRemembering();
    this.#roster.isRemembered = true;
    this.store();
  }

  #forget() {
    this.#newest.next();
    this.#list = null;
    this.#roster.stopRemembering();
    this.#reading.clear();
    this.#source.clear();
    this.#replace([]);
    this.#tell(words.class.forgotten);
    this.#source.focus();
  }

  async #downloadRecord() {
    try {
      download((await ask(this.#line, { ask: "record", pupils: this.#roster.pupils, seed: this.#choices.seed })).file);
      this.#roster.isEdited = false;
    } catch (error) {
      this.#refuse(explained(error));
    }
  }
}

/** Two pupils may share a name, but not a row. @param {Pupil & {row?: number}} pupil @param {Picks} picks */
const keyOf = (pupil, { sheet, column, lastNames }) => JSON.stringify([pupil.row, sheet, column, lastNames]);
