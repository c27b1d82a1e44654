// What she has corrected or removed in a list, by its row, so that this holds when the list is read in another way.

/** @import { Pupil, SchoolClass } from "./record.js" */
import { removePupil } from "./record.js";

const CORRECTABLE = /** @type {const} */ (["name", "level", "fixed_level", "large_print", "language"]);

export class Corrections {
  /** By the pupil's key: her row, and how she was read from it. @type {Map<string, {row: string, read: Pupil}>} */
  #origins = new Map();
  /** By row. @type {Map<string, {read: Pupil, now: Pupil | undefined}>} */
  #made = new Map();
  /** The keys of the pupils that each class was given. @type {Map<string, string[]>} */
  #given = new Map();

  /** Notes where a pupil came from.
   * @param {string} id Her class's. @param {Pupil} pupil @param {string | undefined} sheet @param {number | null} row */
  trace(id, pupil, sheet, row) {
    this.#origins.set(pupil.key, { row: JSON.stringify([sheet, row]), read: { ...pupil } });
    if (!this.#given.has(id)) this.#given.set(id, []);
    this.#given.get(id)?.push(pupil.key);
  }

  /** Notes what she has done to a class that was read from the list. @param {SchoolClass} schoolClass */
  learn({ id, pupils }) {
    const byKey = new Map(pupils.map((pupil) => [pupil.key, pupil]));
    for (const key of this.#given.get(id) ?? []) {
      const origin = this.#origins.get(key);
      if (origin) this.#made.set(origin.row, { read: origin.read, now: byKey.get(key) });
    }
  }

  /** Does the same to a class that has just been read. A corrected name holds only where the same name was read.
   * @param {SchoolClass} schoolClass */
  applyTo(schoolClass) {
    for (const pupil of schoolClass.pupils) {
      const { read, now } = this.#madeTo(pupil) ?? {};
      if (this.isRemoved(pupil)) removePupil(schoolClass, pupil.key);
      if (!read || !now) continue;
      const changed = CORRECTABLE.filter((part) => now[part] !== read[part] && pupil[part] === read[part]);
      Object.assign(pupil, Object.fromEntries(changed.map((part) => [part, now[part]])));
    }
  }

  /** @param {Pupil} pupil */
  isRemoved(pupil) {
    const made = this.#madeTo(pupil);
    return Boolean(made && (made.now?.has_left ?? true));
  }

  /** Whether she was typed in, and so has no row. @param {Pupil} pupil */
  isTypedIn(pupil) {
    return !this.#origins.has(pupil.key);
  }

  /** @param {Pupil} pupil */
  #madeTo(pupil) {
    return this.#made.get(this.#origins.get(pupil.key)?.row ?? "");
  }
}
