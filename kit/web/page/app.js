// Joins the parts: a change of choices goes to the address and the maker, and the maker's state goes to the views.

/**
 * @import { Game } from "./catalogue.js"
 * @import { Choices } from "./choices.js"
 * @import { Line } from "./line.js"
 * @import { Reading, Timed } from "./lookup.js"
 * @import { State } from "./maker.js"
 * @import { Words } from "./words.js"
 */
import { clearAddress, keepChoices, readAddress, recallChoices, writeAddress } from "./address.js";
import { freshSeed } from "./choices.js";
import { ClassDialog } from "./class/dialog.js";
import { canRemember } from "./class/storage.js";
import { WeekStarter } from "./class/week-starter.js";
import { explained } from "./core.js";
import { fill, h } from "./dom.js";
import { acceptDrops } from "./drops.js";
import { Form } from "./form/form.js";
import { GameBar, languageSwitch, welcome } from "./games.js";
import { keepFont, recallFont } from "./kept-font.js";
import { Lookup } from "./lookup.js";
import { Maker } from "./maker.js";
import { offlineNote } from "./offline.js";
import { Play } from "./play/play.js";
import { Handout } from "./preview/handout.js";
import { Preview } from "./preview/preview.js";
import { toast } from "./toast.js";
import { aboutMaterial, switchTo, words } from "./words.js";

export class App {
  #listening = new AbortController();
  #switches = { bar: languageSwitch(this.#speak.bind(this)), welcome: languageSwitch(this.#speak.bind(this)) };

  /** @param {Line} line @param {Choices} choices */
  constructor(line, choices) {
    const { catalogue } = choices;
    this.line = line;
    this.choices = choices;
    /** @type {Lookup<Timed>} */
    this.timing = new Lookup(line, "timing");
    /** @type {Lookup<Reading>} */
    this.reading = new Lookup(line, "formula");
    /** @type {Lookup<{unfit: string[]}>} */
    this.kinds = new Lookup(line, "kinds");
    this.maker = new Maker(line, this.#show.bind(this), this.#readFormula.bind(this));
    const starter = new WeekStarter(line, choices.classes, () => this.#showClass());
    const handout = new Handout(line, choices, starter, () => this.#showClass());
    this.classDialog = new ClassDialog(line, this.choices, starter, () => this.#changed());
    this.form = new Form(this.choices, {
      changed: (isTyping) => this.#changed(isTyping),
      moved: () => this.#move(),
      openClass: () => this.classDialog.open(),
      showPages: () => this.preview.focus(),
    });
    this.play = new Play(line, this.choices, { makeWay: () => this.#stopWork(), follow: () => this.#followAddress() });
    this.preview = new Preview(line, this.choices, this.maker, handout, {
      again: () => this.#changed(),
      showError: () => this.form.focusError(),
      play: () => this.play.setUp(),
      newProblems: () => {
        this.choices.seed = freshSeed();
        this.#changed();
      },
    });
    this.bar = new GameBar(catalogue.games, (game) => this.#pick(game), this.#goHome.bind(this));
    this.trouble = h("p", { class: "trouble", role: "alert" });
    this.welcome = welcome(catalogue.games, (game) => this.#startLesson(game), this.trouble, line.licences);
    this.bar.element.firstElementChild?.after(this.#switches.bar);
    this.welcome.append(offlineNote(line), this.#switches.welcome);
    this.desk = h("main", { class: "desk" }, this.form.element, this.preview.element);
  }

  /** @param {HTMLElement} body */
  open(body) {
    this.#enter(body);
    recallChoices(this.choices);
    this.#followAddress();
    this.#takeKeptFont();
    const { classes } = this.choices;
    if (!canRemember && classes.current) this.classDialog.open(); // It offers the class that an old release stored.
  }

  async #takeKeptFont() {
    const font = await recallFont();
    if (!font || this.choices.files.has("font")) return;
    this.choices.files.set("font", [font]);
    this.#changed();
  }

  /** @param {HTMLElement} body */
  #enter(body) {
    const { signal } = this.#listening;
    fill(body, this.bar.element, this.welcome, this.desk, this.classDialog.element, toast.element);
    toast.element.before(this.play.element, ...this.play.dialogs);
    addEventListener("popstate", () => this.#followAddress(), { signal });
    this.choices.classes.addEventListener("elsewhere", () => this.#followOtherTab(), { signal });
    this.choices.classes.addEventListener("refused", () => this.#tellNotStored(), { signal });
    acceptDrops(body, (file) => this.#take(file), signal);
    this.line.ready.catch((error) => fill(this.trouble, explained(error)));
  }

  /** A new app takes over her choices and her class, which loading the page again would lose. @param {Words} language */
  #speak(language) {
    this.#listening.abort();
    this.maker.cancel();
    switchTo(language);
    document.documentElement.lang = language.code;
    this.choices.followLanguage();
    const next = new App(this.line, this.choices);
    next.#enter(document.body);
    next.#showDesk(!this.desk.hidden);
    next.#changed();
    next.#switches[this.desk.hidden ? "welcome" : "bar"].focus();
  }

  #followAddress() {
    const hasGame = readAddress(this.choices);
    keepChoices(this.choices);
    if (hasGame && this.play.isWanted) return this.#showPlay();
    const wasPlaying = !this.play.element.hidden;
    this.#showDesk(hasGame);
    if (hasGame) this.#changed();
    if (wasPlaying) this.preview.playButton.focus();
  }

  #followOtherTab() {
    if (this.classDialog.element.open) this.#showClass();
    else this.#changed(true);
  }

  /** Shows a change in the class that leaves the pages as they are. */
  #showClass() {
    if (this.classDialog.element.open) this.classDialog.show();
    if (!this.desk.hidden) this.#refresh();
  }

  /** It waits for the edit to end, whose own message would take its place. */
  #tellNotStored() {
    queueMicrotask(() => {
      if (this.classDialog.element.open) this.classDialog.refuse(words.keeping.refused);
      else toast.keep([words.keeping.refused]);
    });
  }

  #showPlay() {
    this.#stopWork();
    toast.hide();
    this.desk.hidden = this.bar.element.hidden = this.welcome.hidden = true;
    this.#takeAccent();
    this.play.open();
  }

  /** The core does one thing at a time, and a class is waiting. */
  #stopWork() {
    if (this.maker.state.is === "working") this.maker.cancel();
  }

  #takeAccent() {
    document.documentElement.style.setProperty("--accent", this.choices.game.accent);
  }

  /** @param {Game} game */
  #startLesson(game) {
    this.choices.wantedMaterial = "";
    this.#pick(game);
    this.bar.focus();
  }

  /** @param {Game} game */
  #pick(game) {
    this.choices.chooseGame(game);
    this.#move();
  }

  /** To another game, skill or material, from which Back returns. */
  #move() {
    writeAddress(this.choices, true);
    this.#showDesk(true);
    this.#changed();
  }

  #goHome() {
    clearAddress(this.choices);
    this.#showDesk(false);
    this.welcome.querySelector("button")?.focus({ preventScroll: true });
  }

  /** @param {boolean} isShown */
  #showDesk(isShown) {
    this.play.close();
    if (this.desk.hidden === isShown) scrollTo(0, 0);
    this.desk.hidden = this.bar.element.hidden = !isShown;
    this.welcome.hidden = this.choices.hasPickedGame = isShown;
    if (!isShown) document.title = words.name;
  }

  /** @param {File} file */
  #take(file) {
    const forExamples = this.choices.catalogue.materials.find((each) => each.reads_examples);
    if (!forExamples || !/\.toml(\.txt)?$/i.test(file.name)) return this.classDialog.open(file);
    this.choices.chooseMaterial(forExamples);
    this.#pick(this.choices.game);
    this.form.example.open(file);
  }

  #changed(isTyping = false) {
    if (this.desk.hidden) return;
    const { game, material, subject, request } = this.choices;
    document.title = words.windowTitle(aboutMaterial(material).label, subject);
    this.#takeAccent();
    toast.hide(); // It may offer a PDF that is now out of date.
    writeAddress(this.choices, false);
    this.bar.show(game);
    this.maker.make(request, isTyping);
    this.#refresh();
  }

  /** @param {State} state */
  async #show(state) {
    this.#refresh();
    if (state.is === "refused" && state.refusal.option === "kind") await this.#findKinds();
    if (state.is !== "ready") return;
    const { font } = state.made.request.options;
    if (font && font === this.choices.files.get("font")?.[0]) await keepFont(font); // The core has taken it for a font.
    await this.preview.drawn(); // The core does one thing at a time, and the pages matter more.
    if (this.maker.state !== state) return;
    await this.timing.find(this.choices.timingRequest);
    this.#refresh();
    if (this.maker.state === state) await this.#findKinds();
  }

  async #readFormula() {
    const request = this.choices.formulaRequest;
    if (!(await this.reading.find(request))) return;
    const reading = this.reading.known(request);
    if (request && reading) this.choices.spellings.set(request.options.make, reading.make);
    this.#refresh();
  }

  async #findKinds() {
    if (await this.kinds.find(this.choices.kindsRequest)) this.#refresh();
  }

  #refresh() {
    const timed = this.timing.known(this.choices.timingRequest);
    const reading = this.reading.known(this.choices.formulaRequest);
    const unfitKinds = this.kinds.known(this.choices.kindsRequest)?.unfit;
    this.form.show(this.maker.state, { timed, reading, unfitKinds });
    this.preview.show(this.maker.state, timed, this.form.hasError);
  }
}
