// The part of the dialog that takes in names: as a class of their own, or as joiners of the class in view.

/**
 * @import { Choices } from "../choices.js"
 * @import { SentFile } from "../files.js"
 * @import { Line } from "../line.js"
 * @import { Messages } from "./messages.js"
 * @import { Picks, Read } from "./reading.js"
 * @import { Pupil } from "./record.js"
 */
import { ask, explained, Newest } from "../core.js";
import { toSend } from "../files.js";
import { words } from "../words.js";
import { asOptions, ClassList, sortOut } from "./class-list.js";
import { Reading } from "./reading.js";
import { newPupil, onRoll, removePupil } from "./record.js";
import { classSource } from "./source.js";

export class Opening {
  source = classSource({
    open: (file, isPasted) => this.#run((signal) => this.#open(file, isPasted, signal)),
    join: (file) => this.#run((signal) => this.#join(file, signal)),
  });
  reading = new Reading();
  #newest = new Newest();
  /** The class that the reading's menus and notes are about. @type {string | undefined} */
  #about;
  #line;
  #choices;
  #messages;
  #changed;

  /** @param {Line} line @param {Choices} choices @param {Messages} messages
   * @param {(place?: number) => void} changed Is given the row that should have the focus, if one should. */
  constructor(line, choices, messages, changed) {
    this.#line = line;
    this.#choices = choices;
    this.#messages = messages;
    this.#changed = changed;
  }

  /** @param {File} file */
  open(file) {
    this.#run((signal) => this.#open(file, false, signal));
  }

  show() {
    const { current } = this.#choices.classes;
    this.source.show(current);
    this.reading.element.hidden = this.#about !== current?.id;
  }

  /** Drops the list, and all that was said of it. */
  clear() {
    this.#newest.next();
    this.reading.clear();
    this.source.clear();
  }

  /** @param {(signal: AbortSignal) => Promise<void>} work */
  async #run(work) {
    const signal = this.#newest.next();
    this.#messages.tell(words.class.reading);
    try {
      await work(signal);
    } catch (error) {
      if (!signal.aborted) this.#messages.refuse(explained(error));
    }
  }

  /** @param {File} file */
  #toSend(file) {
    this.reading.clear();
    return toSend(file, this.#choices.catalogue.limits.request_bytes);
  }

  /** @param {SentFile} file @param {Picks} picks @param {AbortSignal} signal @returns {Promise<Read>} */
  #ask(file, picks, signal) {
    return ask(this.#line, { ask: "pupils", file, ...asOptions(picks) }, signal);
  }

  /** @param {File} file @param {boolean} isPasted @param {AbortSignal} signal */
  async #open(file, isPasted, signal) {
    await this.#read(new ClassList(this.#choices, await this.#toSend(file), isPasted), {}, signal);
  }

  /** @param {ClassList} list @param {Picks} picks @param {AbortSignal} signal */
  async #read(list, picks, signal) {
    const { classes } = this.#choices;
    const read = await this.#ask(list.file, picks, signal);
    const isFirstReading = !list.classId;
    if (read.class) list.take(read.class, Boolean(read.is_record), picks);
    this.#about = classes.current?.id;
    this.reading.show(read, picks, {
      pick: (others) => this.#run((next) => this.#read(list, others, next)),
      add: (skipped) => {
        list.addAnyway(skipped);
        this.#showLastRow();
      },
    });
    this.reading.element.hidden = false;
    if (!read.class) return this.#messages.refuse(read.refusal?.text ?? "");
    const undo = () => {
      list.undo();
      this.reading.clear();
      this.#changed(0);
    };
    const { name = "", edits = 0 } = classes.current ?? {};
    const said = classes.all.length > 1 ? words.class.openedBeside(name) : words.class.opened(name);
    this.#messages.tell(said, edits === 0 ? undo : undefined);
    this.source.putAway();
    this.#changed(isFirstReading ? 0 : undefined);
  }

  /** @param {File} file @param {AbortSignal} signal */
  async #join(file, signal) {
    const { classes } = this.#choices;
    const id = classes.current?.id ?? "";
    const read = await this.#ask(await this.#toSend(file), {}, signal);
    const schoolClass = classes.latest(id);
    if (!read.class || !schoolClass) return this.#messages.refuse(read.refusal?.text ?? "");
    /** @param {Pupil[]} added */
    const add = (added) => classes.edit(id, ({ pupils }) => pupils.push(...added));
    const { joiners, already } = sortOut(schoolClass, read.class.pupils);
    if (joiners.length) add(joiners);
    this.#about = id;
    this.reading.showSkipped(read.skipped ?? [], ({ name }) => {
      add([newPupil({ name })]);
      this.#showLastRow();
    });
    this.source.putAway();
    this.#showLastRow();
    const undo = () => {
      for (const { key } of joiners) classes.edit(id, (each) => removePupil(each, key));
      this.#changed(0);
    };
    this.#messages.tell(words.class.joined(joiners.length, already), joiners.length ? undo : undefined);
  }

  #showLastRow() {
    const { current } = this.#choices.classes;
    this.#messages.tell();
    this.#changed(current && onRoll(current).length - 1);
  }
}
