// The real pages, with their paper and playing time, and the buttons that print and save them.

/**
 * @import { Choices } from "../choices.js"
 * @import { Line } from "../line.js"
 * @import { Made, Maker, State } from "../maker.js"
 * @import { Timed } from "../lookup.js"
 * @import { Handout } from "./handout.js"
 * @typedef {{again: () => void, showError: () => void, newProblems: () => void, play: () => void}} Actions
 */
import { button, fill, h } from "../dom.js";
import { icon } from "../icons.js";
import { offlineNote } from "../offline.js";
import { aboutMaterial, dayTitles, words } from "../words.js";
import { copyLink } from "./link.js";
import { Painter } from "./painter.js";
import { Shelf } from "./shelf.js";
import { Status } from "./status.js";
import { Viewer } from "./viewer.js";

export class Preview {
  #title = h("h2", { tabindex: -1 });
  #summary = h("p", { class: "summary" });
  #facts = h("p", { class: "facts" });
  #notes = h("ul", { class: "notes" });
  #whose = h("span");
  #painter = new Painter();
  /** @type {Made | undefined} */
  #made;
  #handout;
  #choices;
  #maker;
  #status;
  #shelf;
  #newProblems;
  #zip;
  #offline;
  #only;

  /** @param {Line} line @param {Choices} choices @param {Maker} maker @param {Handout} handout @param {Actions} actions */
  constructor(line, choices, maker, handout, { again, showError, newProblems, play }) {
    this.#handout = handout;
    this.#choices = choices;
    this.#maker = maker;
    this.#status = new Status(line, { again, showError, cancel: () => maker.cancel() });
    this.#offline = offlineNote(line);
    const showEveryone = () => {
      choices.showEveryone();
      again();
      this.#title.focus();
    };
    const everyone = button({ class: "link" }, showEveryone, words.pages.everyone);
    this.#only = h("p", { class: "notice" }, this.#whose, " ", everyone);
    const viewer = new Viewer(line);
    this.#shelf = new Shelf({ line, maker, painter: this.#painter, viewer, handout });
    this.#newProblems = button({ class: "button", hidden: true }, newProblems, icon("die"), words.pages.newProblems);
    this.#zip = button({ class: "button" }, () => this.#downloadAll(), icon("download"), words.pages.downloadAll);
    const copy = button({ class: "button" }, () => copyLink(choices), icon("link"), words.pages.copyLink);
    this.playButton = button({ class: "button strong" }, play, icon("screen"), words.play.open);
    const actions = h("div", { class: "actions" }, this.playButton, this.#newProblems, copy, this.#zip);
    this.element = h(
      "section",
      { class: "preview", "aria-label": words.pages.title },
      h("div", { class: "overview" }, this.#title, actions, this.#summary, this.#facts, this.#only, this.#notes),
      this.#shelf.element,
      this.#status.element,
      viewer.element,
    );
  }

  /** @param {State} state @param {Timed | undefined} timed @param {boolean} hasField */
  show(state, timed, hasField) {
    const hasChanged = this.element.dataset.state !== state.is;
    this.element.dataset.state = state.is;
    this.#status.show(state, hasField);
    if (state.is === "ready" && state.made !== this.#made) this.#showFiles(state.made);
    if (hasChanged) this.#painter[state.is === "ready" ? "resume" : "pause"]();
    const isCurrent = state.is === "ready" || state.is === "working";
    this.#shelf.allow(isCurrent);
    this.#zip.disabled = !isCurrent;
    this.#zip.hidden = !this.#made || (this.#made.files.length < 2 && !this.#handout.hasRecord(this.#made));
    const { game, material, ownExample } = this.#choices;
    this.playButton.hidden = !game.plays || material.is_by_skill || Boolean(ownExample);
    this.#showOverview(timed);
  }

  /** Settles when all that is in view has been drawn. */
  drawn() {
    return this.#painter.idle();
  }

  focus() {
    this.#title.focus({ preventScroll: true });
    this.element.scrollIntoView();
  }

  /** @param {Timed | undefined} timed */
  #showOverview(timed) {
    const { material, declared, only, isShort, isForReception } = this.#choices;
    const dayField = declared.find((field) => field.name === "day");
    const day = dayField && Number(this.#choices.given(dayField) || dayField.default);
    const [title, about] = [day && this.#choices.dayTitles[day - 1], aboutMaterial(material)];
    fill(this.#title, day && title ? words.pages.day(day, title) : about.label);
    fill(this.#summary, (isShort && about.short) || (isForReception && about.reception) || about.summary);
    const time = material.by_day && !dayField ? words.pages.firstDaysTime : words.pages.time;
    fill(
      this.#facts,
      this.#made && h("span", {}, icon("paper"), words.pages.paper(this.#made.sheets_of_paper)),
      typeof timed?.minutes === "number" && h("span", {}, icon("clock"), time(timed.minutes)),
      this.#offline,
    );
    this.#only.hidden = !only;
    this.#whose.textContent = words.pages.only(only);
  }

  /** @param {Made} made */
  #showFiles(made) {
    if (!this.#shelf.show(made, dayTitles(this.#choices.catalogue, made.request))) this.element.scrollTop = 0;
    fill(this.#notes, ...made.notes.map((note) => h("li", {}, note.text)));
    this.#newProblems.hidden = made.seed === null;
    this.#made = made;
  }

  async #downloadAll() {
    const made = await this.#maker.current();
    if (made) await this.#handout.downloadAll(made);
  }
}
