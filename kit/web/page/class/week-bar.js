// Above the table: which week's scores it shows, and the button that starts another week.

/**
 * @import { Choices } from "../choices.js"
 * @import { Messages } from "./messages.js"
 * @import { SchoolClass } from "./record.js"
 * @import { WeekStarter } from "./week-starter.js"
 */
import { explained } from "../core.js";
import { button, fill, h } from "../dom.js";
import { icon } from "../icons.js";
import { Menu } from "../menu.js";
import { words } from "../words.js";
import { named } from "./record.js";
import { weekTitle } from "./weeks.js";

export class WeekBar {
  #menu = new Menu(words.week.scoresOf, (number) => this.#choose(Number(number)));
  #start = button({ class: "button" }, () => this.#startNew(), icon("plus"), words.week.start);
  #note = h("p", { class: "notice" });
  element = h("div", { class: "week-bar" }, this.#menu.element, this.#start, this.#note);
  /** The week in the table. It stays there whatever another tab starts. @type {{id: string, number: number} | undefined} */
  #held;
  #choices;
  #starter;
  #messages;
  #changed;

  /** @param {Choices} choices @param {WeekStarter} starter @param {Messages} messages @param {() => void} changed */
  constructor(choices, starter, messages, changed) {
    this.#choices = choices;
    this.#starter = starter;
    this.#messages = messages;
    this.#changed = changed;
  }

  /** The one that she chose; else that of her pages; else the newest. */
  get week() {
    const { classes, week } = this.#choices;
    const { id, weeks = [] } = classes.current ?? {};
    const held = this.#held?.id === id && weeks.find((each) => each.number === this.#held?.number);
    return held || week || weeks.at(-1);
  }

  followPages() {
    this.#held = undefined;
  }

  show() {
    const { classes, catalogue, subject, isTeaching } = this.#choices;
    const [{ current }, { week }] = [classes, this];
    this.#held = current && week && { id: current.id, number: week.number };
    const weeks = (current?.weeks ?? []).map((each) => [String(each.number), weekTitle(each, catalogue)]);
    this.#menu.show(weeks.reverse(), String(week?.number));
    this.#menu.element.hidden = !week;
    this.#start.hidden = !isTeaching || !named(current).length;
    const isPending = week && isTeaching && !this.#choices.week;
    fill(this.#note, isPending && words.week.notYetInTable(subject));
    this.element.hidden = !week && this.#start.hidden;
  }

  /** The number of the week in the table. A class's first score adds its first week, which a lesson then claims. */
  weekForScores() {
    if (this.week) return this.week.number;
    const { classes, isTeaching } = this.#choices;
    if (!/^\d+$/.test(this.#choices.seed)) this.#choices.seed = this.#choices.unusedSeed;
    const first = { number: 1, topic: null, seed: this.#choices.seed, begun: null, options: {} };
    classes.edit(classes.current?.id ?? "", ({ weeks }) => weeks.length || weeks.push(first));
    if (isTeaching) this.#startPagesWeek();
    return first.number;
  }

  /** @param {number} number */
  #choose(number) {
    this.#held = { id: this.#choices.classes.current?.id ?? "", number };
    this.#changed();
  }

  async #startNew() {
    if (this.#start.ariaDisabled) return;
    this.#start.ariaDisabled = "true";
    this.#messages.tell(words.week.starting);
    await this.#starter.idle();
    const [before, values] = [structuredClone(this.#choices.classes.current), this.#choices.snapshot()];
    if (this.#choices.week) this.#choices.useNewWeek();
    const hasStarted = await this.#startPagesWeek();
    this.#start.ariaDisabled = null;
    this.followPages();
    this.#changed();
    if (!hasStarted || !before || !this.week) return;
    const said = words.week.started(weekTitle(this.week, this.#choices.catalogue));
    this.#messages.tell(said, () => this.#undoStart(before, values));
  }

  /** Takes the new week away again, unless anything else has been done to the class since, in any tab.
   * @param {SchoolClass} before @param {Map<string, string>} values The form's. */
  #undoStart({ id, edits, weeks, pupils }, values) {
    const { classes } = this.#choices;
    if (classes.latest(id)?.edits !== edits + 1) return this.#messages.refuse(words.week.notUndone);
    classes.edit(id, (schoolClass) => Object.assign(schoolClass, { weeks, pupils }));
    this.#choices.restore(values);
    this.#changed();
    this.#start.focus();
  }

  async #startPagesWeek() {
    try {
      await this.#starter.start(this.#choices.classes.current?.id ?? "", this.#choices.request);
      return true;
    } catch (error) {
      this.#messages.refuse(explained(error));
      return false;
    }
  }
}
