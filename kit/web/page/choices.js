// All that the teacher has chosen. A value outlives a change of game or material, so nothing that she typed is lost.

/**
 * @import { Catalogue, Choice, Field, Game, Material, Starter } from "./catalogue.js"
 * @import { SentFile } from "./files.js"
 * @import { Classes } from "./class/classes.js"
 * @import { Week } from "./class/record.js"
 * @import { Topic } from "./class/weeks.js"
 * @typedef {{values: [string, string][], lessonsSeed: string, examples: OwnExamples["held"]}} Memory
 */
import {
  asText,
  FORMULA,
  findSkill,
  isAudience,
  isFile,
  isOfClassList,
  isOfFormula,
  isRule,
  materialsFor,
  SHORT,
  SKILL,
  YEAR,
} from "./catalogue.js";
import { daysScored, forCore, named, USUAL_LEVEL } from "./class/record.js";
import { weekToCarryOn, weekWithSeed } from "./class/weeks.js";
import { OwnExamples } from "./own-examples.js";
import { aboutGame, dayTitles, region, skillTitle, words } from "./words.js";

const MIXED = "all"; // The level that shares a class out among all three.
const ONLY = "only"; // The option that holds one pupil's name.
const GROUP = "small-group"; // Holds the keys of its pupils, which tell nobody their names.
const YEAR_OF_SETS = `sets/${YEAR}`;
const RECEPTION = "R";

export class Choices {
  /** @type {Game} */
  game;
  /** False on the welcome screen, where `game` is only a stand-in. */
  hasPickedGame = false;
  wantedMaterial = "";
  examples = new OwnExamples();
  /** @type {Map<string, SentFile[]>} */
  files = new Map();
  /** @type {Map<string, string>} */
  #values = new Map();
  /** Defaults that the core would find for itself, differently each time. So they are always passed. */
  #pinned;
  /** The seed that she had when she last went from a lesson to another material. */
  #lessonsSeed = "";
  /** How a class's week spells each formula that she has typed. @type {Map<string, string>} */
  spellings = new Map();

  /** @param {Catalogue} catalogue @param {Classes} classes */
  constructor(catalogue, classes) {
    this.catalogue = catalogue;
    this.classes = classes;
    this.game = catalogue.games[0];
    this.#pinned = new Map([
      ["paper", catalogue.letter_regions.includes(region) ? "letter" : "a4"],
      ["lang", words.code],
      ["seed", freshSeed()],
    ]);
  }

  /** The printed pages follow the page's language, unless she has chosen another for them. */
  followLanguage() {
    if (this.#values.get("lang") === this.#pinned.get("lang")) this.#values.delete("lang");
    this.#pinned.set("lang", words.code);
  }

  get material() {
    const offered = materialsFor(this.catalogue, this.game);
    return offered.find((each) => each.name === this.wantedMaterial) ?? offered[0];
  }

  get declared() {
    return this.material.games[this.game.name];
  }

  get takesClass() {
    return this.declared.some(isOfClassList);
  }

  get usesClass() {
    return this.takesClass && named(this.classes.current).length > 0;
  }

  /** Whether the pages are a whole lesson, or a week of those. A short form is of no week. */
  get #isOfAWeek() {
    return this.material.by_day && !this.isShort;
  }

  /** Whether they are that for a named class. */
  get usesWeeks() {
    return this.usesClass && this.#isOfAWeek;
  }

  /** Whether such pages are in view, so that a week can be started for them. */
  get isTeaching() {
    return this.hasPickedGame && this.usesWeeks;
  }

  /** The class's week that has this topic and seed. With none, a lesson is of a week that has yet to start. */
  get week() {
    const { current } = this.classes;
    return current && weekWithSeed(current, this.topic, this.seed);
  }

  /** What her lessons teach. It is the same while another material is in view. @returns {Topic} */
  get topic() {
    const { name } = this.game;
    const [skill, typed] = [
      this.#values.get(skillKey(this.game)),
      this.#values.get(`${name}/${FORMULA}`)?.trim() ?? "",
    ];
    return skill ? { name: skill } : { name, spellings: [typed, this.spellings.get(typed) ?? typed] };
  }

  /** The skill that a lesson, a week or a kit is on, or "" for the game's own. */
  get skill() {
    return (this.material.is_set && this.#values.get(skillKey(this.game))) || "";
  }

  /** What the pages are on, in her language. */
  get subject() {
    return this.skills.map(skillTitle).join("; ") || aboutGame(this.game).title;
  }

  get dayTitles() {
    return dayTitles(this.catalogue, this.rulesRequest);
  }

  /** @param {Game} game @param {string} skill Of that game. */
  chooseGame(game, skill = "") {
    const before = this.hasPickedGame && this.topic.name;
    this.game = game;
    this.#values.set(skillKey(game), skill);
    if (this.topic.name === before) return;
    this.showEveryone();
    this.takeUpWeek(1);
  }

  /** The game of one of kitgen's skills. @param {string | null} skill */
  gameOf(skill) {
    return this.catalogue.games.find(({ name }) => name === findSkill(this.catalogue, skill)?.game);
  }

  get isForAGroup() {
    return this.material.has_group && this.isShort;
  }

  /** The pupils whom she has ticked for a small group. */
  get group() {
    const keys = this.isForAGroup ? (this.#values.get(GROUP) ?? "").split(",") : [];
    return named(this.classes.current).filter(({ key }) => keys.includes(key));
  }

  /** Each class keeps its own group. @param {string} key @param {boolean} isIn */
  putInGroup(key, isIn) {
    const others = (this.#values.get(GROUP)?.split(",") ?? []).filter((each) => each !== key);
    this.#values.set(GROUP, (isIn ? [...others, key] : others).join(","));
  }

  /** The pupil whose pages alone are made, or "". */
  get only() {
    return this.texts((field) => field.name === ONLY)[ONLY] ?? "";
  }

  showEveryone() {
    this.#values.delete(ONLY);
  }

  /** @param {Material} material */
  chooseMaterial(material) {
    this.#goToOtherPages(() => {
      this.wantedMaterial = material.name;
    });
  }

  /** New problems on a practice sheet or a short form do not take her lessons out of their week.
   * @param {() => void} change */
  #goToOtherPages(change) {
    const wasOfAWeek = this.#isOfAWeek;
    if (wasOfAWeek) this.#lessonsSeed = this.seed;
    change();
    this.showEveryone();
    if (wasOfAWeek || !this.#isOfAWeek || this.seed === this.#lessonsSeed) return;
    if (this.week) this.useWeek(this.week);
    else this.takeUpWeek();
  }

  /** Goes to the class's present week of this topic, or else to a new one. A class that has no weeks keeps the seed
   * and day in view, unless those are another class's. @param {number} day The day in view. */
  takeUpWeek(day = Number(this.#values.get("day")) || 1) {
    const { current } = this.classes;
    if (!current) return;
    this.showEveryone();
    const week = weekToCarryOn(current, this.topic, day, this.catalogue.limits);
    if (week) this.useWeek(week);
    else if (current.weeks.length || this.#isSeedOfAWeek) this.useNewWeek();
  }

  /** Goes to the week's next day, under the formula and the options that it started with. @param {Week} week */
  useWeek(week) {
    const { current } = this.classes;
    this.seed = week.seed;
    this.day = Math.min(current ? daysScored(current, week) + 1 : 1, this.catalogue.limits.days);
    if (week.topic && this.#isOfAWeek) {
      for (const field of this.declared) {
        if (field.lasts_the_week) this.#values.delete(this.#key(field));
        else if (isOfFormula(field)) this.give(field, week.options[field.name] ?? "");
      }
    }
    if (week.options[YEAR]) this.#values.set(YEAR_OF_SETS, week.options[YEAR]); // It outlasts the week.
  }

  useNewWeek() {
    this.seed = freshSeed();
    this.day = 1;
  }

  /** The seed in view, or a fresh one if a week has that or it is no number. */
  get unusedSeed() {
    return /^\d+$/.test(this.seed) && !this.#isSeedOfAWeek ? this.seed : freshSeed();
  }

  get #isSeedOfAWeek() {
    return this.classes.all.some(({ weeks }) => weeks.some((week) => week.seed === this.seed));
  }

  /** The level that she chose before she had any class, which her first class takes. */
  get levelForAClass() {
    const level = Number(this.#values.get("level"));
    return !this.classes.current && [1, 2, 3].includes(level) ? level : null;
  }

  /** Her values, for `restore`. */
  snapshot() {
    return new Map(this.#values);
  }

  /** @param {Map<string, string>} values */
  restore(values) {
    this.#values = new Map(values);
  }

  /** What an address cannot hold, and a reload must not lose. It has no name from her class. @returns {Memory} */
  get memory() {
    const values = [...this.#values].filter(([key]) => key !== ONLY);
    return { values, lessonsSeed: this.#lessonsSeed, examples: this.examples.held };
  }

  set memory({ values, lessonsSeed, examples }) {
    this.#values = new Map(values);
    this.#lessonsSeed = lessonsSeed;
    this.examples.held = examples;
  }

  get ownExample() {
    return this.material.reads_examples ? this.examples.of(this.game).inUse : undefined;
  }

  /** The names of the skills that the pages are on. @returns {string[]} */
  get skills() {
    const field = this.declared.find((each) => each.name === SKILL);
    return field ? (this.given(field).trim() || this.usual(field)).split(",").filter(Boolean) : [];
  }

  /** Those of any of the skills, with the first skill's first. A skill of her own may be for any. */
  get #years() {
    return this.skills.flatMap((name) => findSkill(this.catalogue, name)?.years ?? []);
  }

  get isForReception() {
    return Boolean(this.skill) && (this.rulesRequest.options[YEAR] ?? this.#years[0]) === RECEPTION;
  }

  /** Her own, or her skill's. */
  get hasFormula() {
    if (this.skill) return Boolean(findSkill(this.catalogue, this.skill)?.has_formula);
    const field = this.declared.find((each) => each.name === FORMULA);
    return Boolean(field && this.#values.get(this.#key(field))?.trim());
  }

  get isShort() {
    return this.#values.get(SHORT) === "true" && this.declared.some((field) => field.name === SHORT);
  }

  /** Whether it counts with her formula, or with her lack of one. @param {{with_formula?: boolean}} fieldOrChoice */
  #suitsFormula({ with_formula }) {
    return with_formula === undefined || with_formula === this.hasFormula;
  }

  /** Goes to a starter's formula, or else to the published game. Nothing that suited the last formula is left over.
   * @param {Starter} [starter] */
  startFrom(starter) {
    /** @param {Field} field */
    const isReplaced = (field) =>
      isOfFormula(field) || field.follows_formula || this.game.formulas.some(({ rules }) => field.name in rules);
    for (const field of this.declared.filter(isReplaced)) {
      this.#values.set(this.#key(field, false), starter?.rules[field.name] ?? "");
    }
    if (this.usesWeeks) this.takeUpWeek(1);
  }

  /** The starter whose formula she has, as it came. */
  get starter() {
    const fields = this.declared.filter(isOfFormula);
    return this.game.formulas.find(({ rules }) =>
      fields.every((each) => this.given(each) === asText(rules[each.name])),
    );
  }

  /** Those that count just now. A class says how many sheets there are, a skill has its own formula, and an example
   * its own rules. */
  get fields() {
    const { usesClass, ownExample, material, skill, isShort } = this;
    const allHaveLevels =
      usesClass && material.by_day && named(this.classes.current).every((pupil) => pupil.level ?? pupil.fixed_level);
    return this.declared.filter(
      (field) =>
        !isOfClassList(field) &&
        this.#suitsFormula(field) &&
        !(skill ? isOfFormula(field) : field.name === YEAR && material.is_set) &&
        !(field.not_when_short && isShort) &&
        !(usesClass && isAudience(field)) &&
        !(allHaveLevels && field.name === "level") &&
        !(ownExample && (isRule(field) || field.name === "minutes")),
    );
  }

  get seed() {
    return this.#values.get("seed")?.trim() || asText(this.#pinned.get("seed"));
  }

  set seed(seed) {
    this.#values.set("seed", seed);
  }

  /** @param {number} day */
  set day(day) {
    this.#values.set("day", String(day));
  }

  /** What she gave, or "" if she has left it alone. A named class has its own level. @param {Field} field */
  given(field) {
    const own = this.#values.get(this.#key(field)) ?? "";
    const isTheClasses = field.name === "level" && this.usesClass && (own !== MIXED || this.material.by_day);
    if (isTheClasses) return asText(this.classes.current?.level);
    const unsuited = this.#unsuited(field);
    return unsuited.length ? asText(own.split(",").filter((each) => !unsuited.includes(each))) : own;
  }

  /** What the class's week started with, if it is in use and has this option.
   * @param {Field} field @returns {string | undefined} */
  ofTheWeek(field) {
    const kept = field.lasts_the_week && this.usesWeeks ? this.week?.options[field.name] : undefined;
    return kept !== undefined && isRule(field) && this.#isSetByAnother(field) ? undefined : kept;
  }

  /** Her minutes or variation beat the week's rule, as they do in a command. @param {Field} rule */
  #isSetByAnother(rule) {
    return this.declared.some((field) => {
      const picked = field.choices?.filter(({ value }) => this.given(field).split(",").includes(asText(value))) ?? [];
      return [field, ...picked].some(({ sets }) => sets?.includes(rule.name)) && this.isChanged(field);
    });
  }

  /** A link spells out the week's options for a colleague. Here they are the week's again, and not her own. */
  leaveToTheWeek() {
    const wanted = JSON.stringify(this.texts());
    for (const field of this.fields.filter((each) => isRule(each) || each.sets)) {
      const given = this.given(field);
      if (given !== this.ofTheWeek(field)) continue;
      this.give(field, "");
      if (JSON.stringify(this.texts()) !== wanted) this.give(field, given);
    }
  }

  /** What counts if she gives nothing. @param {Field} field */
  usual(field) {
    if (field.name === YEAR) return this.ofTheWeek(field) ?? this.#years[0] ?? "";
    if (this.#isLevelOfLessons(field)) return String(Number(this.ofTheWeek(field)) || USUAL_LEVEL);
    if (field.in_a_group && this.isForAGroup) return asText(field.in_a_group);
    return this.ofTheWeek(field) ?? this.#pinned.get(field.name) ?? asText(field.default);
  }

  /** The choices that do not apply just now. A named class's lessons cannot be mixed. @param {Field} field */
  withheld(field) {
    return this.#isLevelOfLessons(field) ? [MIXED] : this.#unsuited(field);
  }

  /** @param {Field} field */
  #isLevelOfLessons(field) {
    return field.name === "level" && this.usesClass && this.material.by_day;
  }

  /** @param {Field} field */
  #unsuited({ name, choices = [] }) {
    if (name === "level" && this.isForAGroup) return [MIXED];
    const years = name === YEAR ? this.#years : [];
    /** @param {Choice} choice */
    const suits = (choice) => (years.length ? years.includes(choice.value) : this.#suitsFormula(choice));
    return choices.filter((choice) => !suits(choice)).map((choice) => choice.value);
  }

  /** @param {Field} field */
  isChanged(field) {
    if (isFile(field)) return this.files.has(field.name);
    const given = this.given(field).trim();
    return (
      given !== "" && field.name !== "seed" && (isRule(field) || field.name === YEAR || given !== this.usual(field))
    );
  }

  /** @param {Field} field @param {string} text */
  give(field, text) {
    this.#values.set(this.#key(field), text);
    if (text && !this.#values.get(this.#key(field, false))) this.#values.set(this.#key(field, false), text);
  }

  /** What she gives in the form. Unlike a link's, her level goes to her class. @param {Field} field @param {string} text */
  choose(field, text) {
    if (field.name === SHORT) return this.#goToOtherPages(() => this.give(field, text));
    this.give(field, text);
    this.#values.set(this.#key(field, false), text);
    const { current } = this.classes;
    if (field.name !== "level" || text === MIXED || !current || !this.usesClass) return;
    this.classes.edit(current.id, (schoolClass) => Object.assign(schoolClass, { level: Number(text) }));
  }

  /** The options that are passed as text. The week's are among them, so that Play and a link have those too.
   * @param {(field: Field) => boolean} [isWanted] */
  texts(isWanted = () => true) {
    /** @param {Field} field */
    const isKnownOnlyHere = (field) =>
      this.isChanged(field) ||
      this.ofTheWeek(field) ||
      this.#pinned.has(field.name) ||
      (field.name === SKILL && this.material.is_by_skill);
    const passed = this.fields.filter((field) => !isFile(field) && isWanted(field) && isKnownOnlyHere(field));
    return Object.fromEntries(passed.map((field) => [field.name, this.given(field).trim() || this.usual(field)]));
  }

  /** What the core needs to make the pages. */
  get request() {
    const [{ current }, { group }] = [this.classes, this];
    const files = this.fields.filter(isFile).map((field) => {
      const chosen = this.files.get(field.name);
      return [field.name, field.type === "file" ? chosen?.[0] : chosen];
    });
    return {
      game: this.game.name,
      material: this.material.name,
      options: { ...this.texts(), ...Object.fromEntries(files) },
      class: current && this.usesClass ? forCore(group.length ? { ...current, pupils: group } : current) : undefined,
      example: this.ownExample,
    };
  }

  /** Only what bears on the rules, so that the answer holds until one of those changes. */
  get rulesRequest() {
    const options = this.texts(
      ({ family, name }) => ["rules", "timing", "skill"].includes(family ?? "") || name === "day" || name === SHORT,
    );
    return { game: this.game.name, material: this.material.name, options };
  }

  get timingRequest() {
    return this.ownExample || this.material.is_by_skill ? null : this.rulesRequest;
  }

  /** All that bears on how her formula is read, if she has one. */
  get formulaRequest() {
    const options = this.texts(isOfFormula);
    return options[FORMULA] ? { ...this.rulesRequest, options } : null;
  }

  /** For the kinds of problem that suit her formula or her skills, where she may pick among them. */
  get kindsRequest() {
    if (this.material.is_by_skill) {
      const options = this.texts((field) => field.family === "skill" || field.name === "level");
      return { ...this.rulesRequest, options: { ...options, templates: this.files.get("templates") } };
    }
    if (!this.hasFormula || !this.fields.some((field) => field.name === "kind")) return null;
    const options = this.texts((field) => isRule(field) || field.family === "skill" || field.name === "level");
    return { ...this.rulesRequest, options };
  }

  /** Rules and kinds of problem are one game's own, or one skill's. Lessons keep their rules and squares apart: a board
   * follows what she sets for them, but a board's own must not take the place of every day's. A formula is never dropped
   * unsaid. A worksheet's skills are not her lessons', and a small group's size is not her class's.
   * @param {Field} field @param {boolean} isOfLessons */
  #key(field, isOfLessons = this.material.by_day) {
    if (this.material.is_by_skill && field.name === "kind") return `${SKILL}/${field.name}`;
    if (this.material.is_set && field.family === "skill")
      return field.name === YEAR ? YEAR_OF_SETS : skillKey(this.game);
    if (field.in_a_group && this.isForAGroup && isAudience(field)) return `${GROUP}/${field.name}`;
    const isOneGames = isRule(field) || field.name === "kind" || field.name === "missing";
    const isApart = isOfLessons && !isOfFormula(field) && (isRule(field) || field.name === "square");
    return [isOneGames && (this.skill || this.game.name), isApart && "lessons", field.name].filter(Boolean).join("/");
  }
}

/** @param {Game} game */
const skillKey = (game) => `${game.name}/sets/${SKILL}`;

/** Short enough to type, as the command's is. */
export function freshSeed() {
  return String(100_000 + Math.floor(Math.random() * 900_000));
}
