// Her own examples, one for each game. What she clears or replaces is set aside, so that she can bring it back.

/**
 * @import { Game } from "./catalogue.js"
 * @typedef {{name: string, text: string}} Example
 * @typedef {{inUse?: Example, setAside?: Example}} Held
 */

export class OwnExamples {
  /** By their games' names. @type {Record<string, Held>} */
  held = {};

  /** @param {Game} game */
  of(game) {
    this.held[game.name] ??= {};
    return this.held[game.name];
  }

  /** @param {Game} game @param {Example | undefined} example */
  replace(game, example) {
    const { inUse, setAside } = this.of(game);
    const other = [inUse, setAside].find((each) => each && each.text !== example?.text);
    this.held[game.name] = { inUse: example, setAside: other };
  }

  /** @param {Game} game */
  bringBack(game) {
    const { inUse, setAside } = this.of(game);
    this.held[game.name] = { inUse: setAside, setAside: inUse };
  }
}

/** @param {string} name */
const letters = (name) => name.toLowerCase().replace(/[^a-z0-9]/g, "");

/** The game that an example says it is of, by name or title. @param {string} text @param {Game[]} games */
export function gameOf(text, games) {
  const named = letters(text.match(/^[ \t]*game[ \t]*=[ \t]*["']([^"'\n]*)["']/m)?.[1] ?? "");
  return games.find((game) => [game.name, game.title].map(letters).includes(named));
}
