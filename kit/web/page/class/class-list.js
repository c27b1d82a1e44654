// One file or paste of names, and the classes that come of reading it in one way or another.

/**
 * @import { Choices } from "../choices.js"
 * @import { SentFile } from "../files.js"
 * @import { Picks, Skipped } from "./reading.js"
 * @import { ClassRecord, SchoolClass } from "./record.js"
 */
import { Corrections } from "./corrections.js";
import { named, newClass, newPupil, onRoll, plainName } from "./record.js";
import { classNameIn } from "./record-file.js";

/** The picks as the core takes them. @param {Picks} picks */
export const asOptions = ({ sheet, group, groupColumn, column, lastNames }) => ({
  sheet,
  group,
  "group-column": groupColumn,
  "name-column": column && [column, lastNames].filter(Boolean).join(","),
});

export class ClassList {
  #corrections = new Corrections();
  /** Each reading so far, with the newest last. @type {{id: string, picks: Picks}[]} */
  #readings = [];
  #choices;
  #isPasted;
  #before;

  /** @param {Choices} choices @param {SentFile} file @param {boolean} isPasted */
  constructor(choices, file, isPasted) {
    this.file = file;
    this.#choices = choices;
    this.#isPasted = isPasted;
    this.#before = { id: choices.classes.current?.id ?? "", values: choices.snapshot(), level: choices.levelForAClass };
  }

  /** The id of the class that was read last. */
  get classId() {
    return this.#readings.at(-1)?.id;
  }

  /** Puts what was read in view. The class that was read before it goes only if she has done nothing with it.
   * @param {ClassRecord} record @param {boolean} isRecord @param {Picks} picks */
  take(record, isRecord, picks) {
    const { classes } = this.#choices;
    const last = this.#readings.at(-1);
    const previous = last && classes.latest(last.id);
    if (previous) this.#corrections.learn(previous);
    const isSameClass = previous && last.picks.sheet === picks.sheet && last.picks.group === picks.group;
    const typedIn = isSameClass ? named(previous).filter((pupil) => this.#corrections.isTypedIn(pupil)) : [];
    this.#dropIfUntouched();
    const schoolClass = this.#readBefore(picks) ?? this.#newClass(record, isRecord, picks, typedIn);
    this.#readings.push({ id: schoolClass.id, picks });
    classes.choose(schoolClass.id);
    this.#choices.takeUpWeek();
  }

  /** Adds a row that was skipped to the class that was read last. @param {Skipped} skipped */
  addAnyway({ name, row }) {
    const last = this.#readings.at(-1);
    if (!last) return;
    const pupil = newPupil({ name, row });
    this.#corrections.trace(last.id, pupil, last.picks.sheet, row);
    this.#choices.classes.edit(last.id, ({ pupils }) => pupils.push(pupil));
  }

  /** Goes back to the class, the seed and the day that she had before. */
  undo() {
    this.#dropIfUntouched();
    this.#choices.classes.choose(this.#before.id);
    this.#choices.restore(this.#before.values);
  }

  #dropIfUntouched() {
    const { classes } = this.#choices;
    const last = classes.latest(this.classId ?? "");
    if (last?.edits === 0 && !classes.isRemembered(last)) classes.forget(last.id);
  }

  /** The class that the same picks gave before, if it is still there and has nobody whom she has since removed.
   * @param {Picks} picks */
  #readBefore(picks) {
    const wanted = JSON.stringify(asOptions(picks));
    const reading = this.#readings.findLast((each) => JSON.stringify(asOptions(each.picks)) === wanted);
    const found = reading && this.#choices.classes.latest(reading.id);
    return found && !onRoll(found).some((pupil) => this.#corrections.isRemoved(pupil)) ? found : undefined;
  }

  /** @param {ClassRecord} record @param {boolean} isRecord @param {Picks} picks @param {SchoolClass["pupils"]} typedIn */
  #newClass(record, isRecord, picks, typedIn) {
    const { sheet, "name-column": column } = asOptions(picks);
    const schoolClass = newClass({
      name: picks.group ?? picks.sheet ?? (this.#isPasted ? "" : classNameIn(this.file.name)),
      level: record.level ?? this.#before.level,
      weeks: record.weeks,
      pupils: record.pupils.map(newPupil),
      workbook: isRecord ? { file: this.file, sheet, "name-column": column } : null,
    });
    for (const pupil of schoolClass.pupils) this.#corrections.trace(schoolClass.id, pupil, sheet, pupil.row);
    const asRead = JSON.stringify(schoolClass.pupils);
    this.#corrections.applyTo(schoolClass);
    schoolClass.pupils.push(...sortOut(schoolClass, typedIn).joiners);
    if (this.#isPasted || JSON.stringify(schoolClass.pupils) !== asRead) schoolClass.editsInRecord = -1;
    this.#choices.classes.add(schoolClass);
    return schoolClass;
  }
}

/** Tells the names that a class has already from those who would join it.
 * @param {ClassRecord} record @param {ClassRecord["pupils"]} pupils */
export function sortOut(record, pupils) {
  const names = new Set(record.pupils.map((pupil) => plainName(pupil.name)));
  return {
    already: pupils.map((pupil) => pupil.name).filter((name) => names.has(plainName(name))),
    joiners: pupils
      .filter((pupil) => !names.has(plainName(pupil.name)))
      .map(({ name, level, large_print, language }) => newPupil({ name, level, large_print, language })),
  };
}
