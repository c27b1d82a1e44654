// The choices as a link. They follow the #, which a browser never sends anywhere.

/** @import { Choices } from "./choices.js" */
import { isFile } from "./catalogue.js";
import { named } from "./class/record.js";

/** A colleague has no class list, so she gets its size, and the rules of its week. @param {Choices} choices */
function addressOf(choices) {
  const size = choices.usesClass ? [["pupils", String(named(choices.classes.current).length)]] : [];
  const options = Object.entries(choices.texts((field) => !field.private));
  return `#${new URLSearchParams([["game", choices.game.name], ["make", choices.material.name], ...options, ...size])}`;
}

/** @param {Choices} choices @param {boolean} isNewPlace Whether Back should return to where she was. */
export function writeAddress(choices, isNewPlace) {
  const address = addressOf(choices);
  if (address !== location.hash) history[isNewPlace ? "pushState" : "replaceState"](null, "", address);
}

export function clearAddress() {
  history.pushState(null, "", location.href.split("#")[0]);
}

/** @param {Choices} choices @returns {boolean} Whether it names a game. */
export function readAddress(choices) {
  const given = new URLSearchParams(location.hash.slice(1));
  const game = choices.catalogue.games.find((each) => each.name === given.get("game"));
  if (!game) return false;
  choices.game = game;
  choices.wantedMaterial = given.get("make") ?? "";
  const seed = given.get("seed") ?? choices.seed;
  const fields = choices.declared.filter((field) => !field.private && !isFile(field));
  for (const field of fields) choices.give(field, given.get(field.name) ?? "");
  choices.seed = seed;
  if (given.has("seed")) return true;
  // With no seed, it is the class's present week. What the address does give still holds.
  choices.takeUpWeek();
  for (const field of fields) if (given.has(field.name)) choices.give(field, given.get(field.name) ?? "");
  return true;
}
