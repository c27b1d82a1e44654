// The choices as a link. They follow the #, which a browser never sends anywhere.
// The rest of them, and her examples, go with the tab's entry in the history, which no other page or file can read.

/**
 * @import { Field } from "./catalogue.js"
 * @import { Choices } from "./choices.js"
 */
import { FORMULA, isFile, SKILL } from "./catalogue.js";
import { named } from "./class/record.js";
import { ifAllowed } from "./class/storage.js";

/** Links have always named the material `make`, so the rule of that name has another here. @param {string} option */
const keyOf = (option) => (option === FORMULA ? "formula" : option);

/** A colleague has no class list, so she gets its size, and the rules of its week. @param {Choices} choices */
function addressOf(choices) {
  const pupils = choices.group.length || named(choices.classes.current).length;
  const size = choices.usesClass ? [["pupils", String(pupils)]] : [];
  const options = Object.entries(choices.texts((field) => !field.private)).map(([name, text]) => [keyOf(name), text]);
  return `#${new URLSearchParams([["game", choices.game.name], ["make", choices.material.name], ...options, ...size])}`;
}

/** @param {Choices} choices @param {boolean} isNewPlace Whether Back should return to where she was. */
export function writeAddress(choices, isNewPlace) {
  const address = addressOf(choices);
  if (address !== location.hash && isNewPlace) history.pushState(null, "", address);
  keepChoices(choices, address);
}

/** Safari refuses when it is asked too often. @param {Choices} choices @param {string} [address] */
export function keepChoices(choices, address) {
  ifAllowed(() => history.replaceState({ ...history.state, choices: choices.memory }, "", address));
}

/** Those that the page had before it was loaded again. @param {Choices} choices */
export function recallChoices(choices) {
  if (history.state?.choices) choices.memory = history.state.choices;
}

/** @param {Choices} choices */
export function clearAddress(choices) {
  history.pushState(null, "", location.href.split("#")[0]);
  keepChoices(choices);
}

/** @param {Choices} choices @returns {boolean} Whether it names a game. */
export function readAddress(choices) {
  const given = new URLSearchParams(location.hash.slice(1));
  const game = choices.catalogue.games.find((each) => each.name === given.get("game"));
  if (!game) return false;
  const before = [choices.topic.name, choices.material];
  choices.game = game;
  choices.wantedMaterial = given.get("make") ?? "";
  const skill = choices.material.is_set && choices.declared.find(({ name }) => name === SKILL);
  if (skill) {
    // It comes first, since it brings its game and has its own rules.
    choices.game = choices.gameOf(given.get(SKILL)) ?? game;
    choices.give(skill, given.get(SKILL) ?? "");
  }
  if (before[0] !== choices.topic.name || before[1] !== choices.material) choices.showEveryone();
  const seed = given.get("seed") ?? choices.seed;
  /** @param {Field} field */
  const textFor = (field) => given.get(keyOf(field.name));
  /** An example has its own rules, so the address says nothing of hers. @param {Field} field */
  const isTold = (field) => textFor(field) !== null || !choices.ownExample || choices.fields.includes(field);
  const fields = choices.declared.filter((field) => !field.private && !isFile(field) && isTold(field));
  for (const field of fields) choices.give(field, textFor(field) ?? "");
  choices.seed = seed;
  if (!given.has("seed")) {
    // Then it is the class's present week. What the address does give still holds.
    choices.takeUpWeek();
    for (const field of fields) if (textFor(field) !== null) choices.give(field, textFor(field) ?? "");
  }
  choices.leaveToTheWeek();
  return true;
}
