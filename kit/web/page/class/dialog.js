// The class dialog. It lays out its parts, and has them all show the class again after any change.

/**
 * @import { Choices } from "../choices.js"
 * @import { Line } from "../line.js"
 * @import { WeekStarter } from "./week-starter.js"
 */
import { button, h, newId } from "../dom.js";
import { icon } from "../icons.js";
import { homeLanguages, words } from "../words.js";
import { classMenu } from "./class-menu.js";
import { Edits } from "./edits.js";
import { Keeping } from "./keeping.js";
import { leaverList } from "./leavers.js";
import { Messages } from "./messages.js";
import { Opening } from "./opening.js";
import { PresentLevels } from "./present-levels.js";
import { ClassTable } from "./table.js";
import { WeekBar } from "./week-bar.js";

export class ClassDialog {
  #messages = new Messages();
  #name = h("input", { type: "text", id: newId(), dir: "auto", autocomplete: "off", maxlength: 60 });
  #naming = h("div", { class: "field" }, h("label", { for: this.#name.id }, words.class.className), this.#name);
  #classes;
  #classMenu;
  #opening;
  #weekBar;
  #levels;
  #table;
  #leavers;
  #keeping;
  #onClose;

  /** @param {Line} line @param {Choices} choices @param {WeekStarter} starter @param {() => void} onClose */
  constructor(line, choices, starter, onClose) {
    const { classes, catalogue } = choices;
    const [say, messages, changed] = [words.class, this.#messages, this.#changed.bind(this)];
    this.#classes = classes;
    this.#onClose = onClose;
    this.#classMenu = classMenu(choices, () => {
      messages.tell();
      changed();
    });
    this.#opening = new Opening(line, choices, messages, changed);
    this.#weekBar = new WeekBar(choices, starter, messages, changed);
    this.#levels = new PresentLevels(line, () => this.#table.showRows());
    const weekForScores = () => this.#weekBar.weekForScores();
    const edits = new Edits({ classes, messages, levels: this.#levels, weekForScores, changed });
    this.#table = new ClassTable(catalogue.limits.days, homeLanguages(), this.#levels, edits);
    this.#leavers = leaverList((pupil) => edits.bringBack(pupil));
    const forgotten = () => {
      this.#opening.clear();
      choices.takeUpWeek();
      changed(0);
    };
    this.#keeping = new Keeping({ line, classes, starter, messages, changed, forgotten });
    this.#name.addEventListener("input", () => this.#rename());

    const { source, reading } = this.#opening;
    const title = h("h2", { id: newId() }, say.title);
    /** @type {HTMLElement} */
    const done = button({ class: "button strong" }, () => source.useForgotten() || this.element.close(), say.done);
    const which = h("div", { class: "which" }, this.#classMenu.element, this.#naming, this.#weekBar.element);
    this.element = h(
      "dialog",
      { class: "class", "aria-labelledby": title.id },
      h("div", { class: "heading" }, title, h("p", { class: "promise" }, icon("lock"), say.private)),
      h("div", { class: "middle" }, source.element, reading.element, which, this.#table.element, this.#leavers.element),
      h("div", { class: "foot" }, ...messages.elements, ...this.#keeping.elements, done),
    );
    this.element.addEventListener("close", onClose);
  }

  /** @param {File} [file] */
  open(file) {
    this.#messages.tell();
    this.#keeping.stopAsking();
    this.#weekBar.followPages();
    this.element.showModal();
    this.show();
    if (file) this.#opening.open(file);
    else if (!this.#classes.current?.pupils.length) this.#opening.source.focus();
  }

  show() {
    const { current } = this.#classes;
    this.#classMenu.show();
    this.#naming.hidden = !current;
    if (this.#name.value !== current?.name) this.#name.value = current?.name ?? "";
    this.#opening.show();
    this.#weekBar.show();
    this.#table.show(current, this.#weekBar.week);
    this.#leavers.show(current);
    this.#keeping.show();
    if (current && this.element.open) this.#levels.find(current);
  }

  /** @param {string} text */
  refuse(text) {
    this.#messages.refuse(text);
  }

  /** @param {number} [place] The row that should have the focus, if one should. */
  #changed(place) {
    this.show();
    if (place !== undefined && !this.#table.focus(place)) this.#opening.source.focus();
    if (!this.element.open) this.#onClose(); // She closed it while the core was working.
  }

  #rename() {
    this.#messages.tell();
    this.#classes.edit(this.#classes.current?.id ?? "", (each) => Object.assign(each, { name: this.#name.value }));
    this.#changed();
  }
}
