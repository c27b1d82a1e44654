// "Print this game": what was played, as a worked example and as an example file.

/**
 * @import { Choices } from "../choices.js"
 * @import { SentFile } from "../files.js"
 * @import { Line } from "../line.js"
 * @import { Answer } from "../maker.js"
 * @import { Match } from "./match.js"
 */
import { ask } from "../core.js";
import { button, h } from "../dom.js";
import { download, fromText } from "../files.js";
import { icon } from "../icons.js";
import { print } from "../preview/printing.js";
import { words } from "../words.js";
import { Dialog, oneOf } from "./dialog.js";

const WHOLE = 0;
const LAST_TURNS = [1, 2, 4, 8];
const FROM_THE_FORM = ["paper", "ink", "lang", "font", "templates"];

export class PrintGame {
  dialog = new Dialog();
  #lastTurns = WHOLE;
  /** Those in the dialog. @type {string[]} */
  #notes = [];
  #line;
  #choices;

  /** @param {Line} line @param {Choices} choices */
  constructor(line, choices) {
    this.#line = line;
    this.#choices = choices;
  }

  /** @param {Match} match */
  open(match) {
    const said = words.play;
    const counts = [WHOLE, ...LAST_TURNS.filter((count) => count < (match.view?.turns ?? 0))];
    this.#lastTurns = WHOLE;
    this.#notes = [];
    const howMuch = oneOf(
      said.howMuch,
      counts.map((count) => [String(count), count === WHOLE ? said.whole : said.lastTurns(count)]),
      String(WHOLE),
      (count) => {
        this.#lastTurns = Number(count);
      },
    );
    /** @type {(make: (signal: AbortSignal) => Promise<SentFile>, use: (file: SentFile) => void) => () => void} */
    const making = (make, use) => () => this.dialog.run(words.work.making, async (signal) => use(await make(signal)));
    /** @param {AbortSignal} signal */
    const example = (signal) => this.#example(match, signal);
    /** @param {AbortSignal} signal */
    const pdf = async (signal) => this.#pdf(await example(signal), signal);
    const toPrinter = () =>
      this.dialog.run(words.work.making, async (signal) => {
        const read = this.#notes;
        const file = await pdf(signal);
        // She reads a note, such as that of a name that cannot be printed, before any paper is spent.
        if (this.#notes.some((note) => !read.includes(note)))
          return this.dialog.note([...this.#notes, said.printAnyway]);
        this.dialog.element.close(); // It would hide what printing has to say.
        print(file);
      });
    const save = making(async (signal) => fromText(await example(signal)), download);
    this.dialog.open(
      said.print,
      [howMuch, h("p", { class: "help" }, said.printHelp)],
      [
        button({ class: "button strong" }, toPrinter, icon("print"), words.pages.print),
        button({ class: "button" }, making(pdf, download), icon("download"), said.savePdf),
        button({ class: "button" }, save, icon("download"), said.saveExample),
      ],
    );
  }

  /** @param {Match} match @param {AbortSignal} signal @returns {Promise<{name: string, text: string}>} */
  async #example(match, signal) {
    const request = { ask: "played", last_turns: this.#lastTurns, match: await match.settled() };
    return (await ask(this.#line, request, signal)).example;
  }

  /** It shows the PDF's notes. @param {object} example @param {AbortSignal} signal @returns {Promise<SentFile>} */
  async #pdf(example, signal) {
    const material = this.#choices.catalogue.materials.find((each) => each.reads_examples)?.name;
    const chosen = Object.entries(this.#choices.request.options);
    const options = Object.fromEntries(chosen.filter(([name]) => FROM_THE_FORM.includes(name)));
    /** @type {Answer} */
    const { files, notes } = await ask(this.#line, { ask: "make", material, example, options }, signal);
    this.#notes = notes.map((note) => note.text);
    this.dialog.note(this.#notes);
    return files[0];
  }
}
