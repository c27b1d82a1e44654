// Has the core start a week, and writes its answer into the class.

/**
 * @import { Line } from "../line.js"
 * @import { Classes } from "./classes.js"
 * @import { ClassRecord } from "./record.js"
 * @import { Topic } from "./weeks.js"
 * @typedef {{game: string, material: string, options: Record<string, any>}} Lesson
 */
import { ask } from "../core.js";
import { forCore, named, weekOf } from "./record.js";
import { weekWithSeed } from "./weeks.js";

export class WeekStarter {
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();
  #line;
  #classes;
  #onStarted;

  /** @param {Line} line @param {Classes} classes @param {() => void} onStarted */
  constructor(line, classes, onStarted) {
    this.#line = line;
    this.#classes = classes;
    this.#onStarted = onStarted;
  }

  /** Starts the lesson's week, or claims an untold one. In a week that has started, it only numbers joiners.
   * @param {string} id The class's. @param {Lesson} lesson */
  start(id, lesson) {
    const started = this.#last.then(() => this.#start(id, lesson));
    this.#last = started.catch(() => {});
    return started;
  }

  /** Settles when no week is being started. */
  idle() {
    return this.#last;
  }

  /** If the class is edited while the core works, here or in another tab, the core is asked again.
   * @param {string} id @param {Lesson} lesson */
  async #start(id, { game, material, options }) {
    const topic = options.skill ? { name: options.skill } : { name: game, spellings: [options.make ?? ""] };
    let now = this.#classes.latest(id);
    while (now && !isUnderWay(now, topic, options.seed)) {
      const asked = forCore(now);
      const answer = await ask(this.#line, { ask: "week", class: asked, game, material, options });
      now = this.#classes.latest(id);
      if (now && JSON.stringify(forCore(now)) === JSON.stringify(asked)) {
        this.#classes.edit(id, (schoolClass) => takeWeeks(schoolClass, answer.class));
        return this.#onStarted();
      }
    }
  }
}

/** Whether the week has started, and every pupil has the number that keeps her sheets her own.
 * @param {ClassRecord} record @param {Topic} topic @param {string} seed */
function isUnderWay(record, topic, seed) {
  return Boolean(weekWithSeed(record, topic, seed)?.topic) && named(record).every((pupil) => pupil.number);
}

/** Takes the weeks, and each pupil's number and levels. Names and scores stay as she typed them.
 * @param {ClassRecord} record @param {ClassRecord} started */
function takeWeeks(record, started) {
  record.weeks = started.weeks;
  for (const [place, { number, level, weeks }] of started.pupils.entries()) {
    const pupil = Object.assign(record.pupils[place], { number, level });
    for (const [week, { levels }] of Object.entries(weeks)) weekOf(pupil, Number(week)).levels = levels;
  }
}
