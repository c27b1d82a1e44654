// Her class, as the form shows it: which class and week the pages are for, and a way in to its dialog.

/** @import { Choices } from "../choices.js" */
import { classMenu } from "../class/class-menu.js";
import { keepingNote } from "../class/keeping.js";
import { named } from "../class/record.js";
import { openUntoldWeek, weeksFor, weekTitle } from "../class/weeks.js";
import { button, fill, h, newId, refill } from "../dom.js";
import { icon } from "../icons.js";
import { Menu } from "../menu.js";
import { words } from "../words.js";

const NAMES_SHOWN = 6;
const NEW_WEEK = "new";

export class ClassCard {
  #action = h("span");
  #who = h("p", { class: "who" });
  #aboutWeek = h("p", { class: "help", id: newId() });
  #kept = h("p", { class: "kept" });
  #error = h("p", { class: "error" });
  #choices;
  #classMenu;
  #weekMenu;
  #open;

  /** @param {Choices} choices @param {() => void} changed @param {() => void} onOpen */
  constructor(choices, changed, onOpen) {
    this.#choices = choices;
    this.#classMenu = classMenu(choices, changed);
    this.#weekMenu = new Menu(words.week.label, (number) => {
      const week = choices.classes.current?.weeks.find((each) => String(each.number) === number);
      if (week) choices.useWeek(week);
      else choices.useNewWeek();
      changed();
    });
    this.#weekMenu.input.setAttribute("aria-describedby", this.#aboutWeek.id);
    this.#weekMenu.element.append(this.#aboutWeek);
    this.#open = button({ class: "button" }, onOpen, icon("pupils"), this.#action);
    const parts = [this.#classMenu.element, this.#who, this.#weekMenu.element, this.#open, this.#kept, this.#error];
    this.element = h("div", { class: "field class-card", "data-option": "class" }, ...parts);
  }

  /** @param {string | undefined} error */
  show(error) {
    const { classes } = this.#choices;
    const pupils = named(classes.current);
    const names = pupils.slice(0, NAMES_SHOWN).flatMap((each, place) => [place ? ", " : " ", h("bdi", {}, each.name)]);
    fill(this.#who, classes.current && h("b", {}, words.class.pupils(pupils.length)), ...names);
    refill(this.#action, pupils.length ? words.class.edit : words.class.add);
    this.#classMenu.show();
    this.#showWeek();
    fill(this.#kept, keepingNote(classes));
    fill(this.#error, error);
  }

  focus() {
    this.#open.focus();
  }

  #showWeek() {
    const { classes, catalogue, topic, usesWeeks, week } = this.#choices;
    const { current } = classes;
    this.#weekMenu.element.hidden = !usesWeeks;
    if (!current || !usesWeeks) return;
    const say = words.week;
    const withAnyFormula = { name: topic.name }; // So that she need not remember hers.
    const weeks = weeksFor(current, withAnyFormula).map((each) => [String(each.number), weekTitle(each, catalogue)]);
    this.#weekMenu.show([[NEW_WEEK, say.new], ...weeks.reverse()], String(week?.number ?? NEW_WEEK));
    const untold = openUntoldWeek(current, catalogue.limits);
    if (week) fill(this.#aboutWeek, week.topic === null && say.claimedByPrinting);
    else fill(this.#aboutWeek, say.pending, untold && ` ${say.orUntold(untold.number)}`);
  }
}
