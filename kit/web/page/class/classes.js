// Her classes, and which is in view. A remembered one is edited in the browser's storage, which all tabs share.

/** @import { SchoolClass } from "./record.js" */
import { words } from "../words.js";
import { eraseOldClass, readOldClass } from "./old-class.js";
import { hasUnsavedEdits, newKey } from "./record.js";
import * as storage from "./storage.js";

/** It sends "elsewhere" when another tab has changed a class, and "refused" when the browser will not store one. */
export class Classes extends EventTarget {
  /** @type {Map<string, SchoolClass>} */
  #all = new Map();
  /** @type {Set<string>} */
  #remembered = new Set();
  /** Those with edits that only this tab has. @type {Set<string>} */
  #editedHere = new Set();
  #inView = "";
  /** The class that release 1.2.0 stored, for as long as that is its only copy. */
  #oldId = "";

  constructor() {
    super();
    this.#catchUp();
    this.#takeOldClass();
    const lastEdited = this.all.sort((one, other) => other.editedAt - one.editedAt)[0];
    this.#inView = (this.#all.get(storage.lastInView() ?? "") ?? lastEdited)?.id ?? "";
    if (this.#remembered.has(this.#inView)) storage.noteInView(this.#inView);
    addEventListener("storage", ({ key }) => storage.isOfAClass(key) && this.#followOtherTabs());
    addEventListener("pageshow", ({ persisted }) => persisted && this.#followOtherTabs());
    addEventListener("beforeunload", (event) => {
      if (this.all.some((each) => this.wouldBeLost(each))) event.preventDefault();
    });
  }

  /** In the order of their names. */
  get all() {
    return [...this.#all.values()].sort((one, other) => one.name.localeCompare(other.name, "en", { numeric: true }));
  }

  /** @returns {SchoolClass | undefined} */
  get current() {
    return this.#all.get(this.#inView) ?? this.all[0];
  }

  /** @param {string} id */
  choose(id) {
    this.#inView = id;
    if (this.#remembered.has(id)) storage.noteInView(id);
  }

  /** @param {SchoolClass} schoolClass */
  isRemembered({ id }) {
    return this.#remembered.has(id);
  }

  /** @param {SchoolClass} schoolClass */
  isLeftByOldRelease({ id }) {
    return id === this.#oldId;
  }

  /** Whether closing the page would lose some of her work. @param {SchoolClass} schoolClass */
  wouldBeLost(schoolClass) {
    const isStillStored = this.isLeftByOldRelease(schoolClass) && schoolClass.edits === 0;
    const isStored = this.isRemembered(schoolClass) || isStillStored;
    return !isStored && hasUnsavedEdits(schoolClass) && schoolClass.pupils.length > 0;
  }

  /** Adds it under a name that no other has, and puts it in view. @param {SchoolClass} schoolClass */
  add(schoolClass) {
    schoolClass.name = this.#unusedName(schoolClass.name || words.class.firstName);
    this.#all.set(schoolClass.id, schoolClass);
    this.choose(schoolClass.id);
  }

  /** The class as it stands now, with what any other tab has just done to it. @param {string} id */
  latest(id) {
    if (this.#remembered.has(id)) {
      const stored = storage.read(id);
      if (stored) this.#all.set(id, stored);
      else this.#remembered.delete(id);
    }
    return this.#all.get(id);
  }

  /** @param {string} id @param {(schoolClass: SchoolClass) => void} change */
  edit(id, change) {
    this.#update(id, (schoolClass) => {
      schoolClass.edits += 1;
      schoolClass.editedAt = Date.now();
      change(schoolClass);
    });
  }

  /** @param {string} id @param {number} edits How many the downloaded record holds. */
  noteDownloaded(id, edits) {
    this.#update(id, (schoolClass) => {
      schoolClass.editsInRecord = Math.max(schoolClass.editsInRecord, edits);
    });
    this.#eraseIfOld(id);
  }

  /** @param {string} id */
  remember(id) {
    const schoolClass = this.#all.get(id);
    if (!schoolClass || !storage.write(schoolClass)) return void this.dispatchEvent(new Event("refused"));
    this.#remembered.add(id);
    this.#editedHere.delete(id);
    this.#eraseIfOld(id);
    this.choose(id);
    storage.askToKeep();
  }

  /** It stays on the page until that is closed. @param {string} id */
  stopRemembering(id) {
    this.latest(id);
    if (this.#remembered.delete(id)) storage.erase(id);
  }

  /** @param {string} id */
  forget(id) {
    this.stopRemembering(id);
    this.#eraseIfOld(id);
    this.#all.delete(id);
  }

  /** @param {string} id @param {(schoolClass: SchoolClass) => void} change */
  #update(id, change) {
    const schoolClass = this.latest(id);
    if (!schoolClass) return;
    change(schoolClass);
    if (!this.#remembered.has(id)) return void this.#editedHere.add(id);
    if (storage.write(schoolClass)) return;
    this.#setApart(schoolClass);
    this.#catchUp();
    this.dispatchEvent(new Event("refused"));
  }

  #followOtherTabs() {
    this.#catchUp();
    this.dispatchEvent(new Event("elsewhere"));
  }

  /** Takes up what is stored. A class that another tab has forgotten stays here, but is no longer remembered. */
  #catchUp() {
    const stored = storage.readAll();
    this.#inView = this.current?.id ?? "";
    for (const each of stored) {
      const here = this.#all.get(each.id);
      if (here && this.#editedHere.has(each.id)) this.#setApart(here);
      this.#all.set(each.id, each);
    }
    this.#remembered = new Set(stored.map((each) => each.id));
  }

  /** Makes this tab's copy a class of its own, where it differs from the stored one, so that neither is lost.
   * @param {SchoolClass} schoolClass */
  #setApart(schoolClass) {
    const copy = { ...schoolClass, id: newKey(), name: this.#unusedName(schoolClass.name) };
    this.#editedHere.delete(schoolClass.id);
    this.#all.set(copy.id, copy);
    if (this.#inView === schoolClass.id) this.#inView = copy.id;
  }

  #takeOldClass() {
    const old = readOldClass();
    if (!old) return;
    if (!old.pupils.length) return eraseOldClass();
    this.#oldId = old.id;
    this.add(old);
    if (storage.canRemember) this.remember(old.id);
  }

  /** @param {string} id */
  #eraseIfOld(id) {
    if (id !== this.#oldId) return;
    this.#oldId = "";
    eraseOldClass();
  }

  /** @param {string} wanted */
  #unusedName(wanted) {
    const taken = new Set(this.all.map((each) => each.name));
    let name = wanted;
    for (let count = 2; taken.has(name); count++) name = `${wanted} (${count})`;
    return name;
  }
}
