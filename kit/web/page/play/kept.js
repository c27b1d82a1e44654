// The game that is under way. It holds names, so it is kept for this tab alone, and never in the address.

/**
 * @typedef {{name: string, computer: boolean}} Player
 * @typedef {"class" | "teams" | "computer"} Sides
 * @typedef {{game: string, material: string, options: Record<string, string>}} Rules As the core takes them.
 * @typedef {object} Kept
 * @property {Rules} rules
 * @property {Sides} sides
 * @property {Player[]} players
 * @property {object} match Only the core looks inside.
 * @property {{chances: boolean, realDice: boolean, auto: boolean}} switches
 */

const KEY = "kitgen-play";

/** @returns {Kept | null} */
export function readKept() {
  try {
    const kept = JSON.parse(sessionStorage.getItem(KEY) ?? "");
    return kept.match && kept.rules.options && kept.switches && Array.isArray(kept.players) ? kept : null;
  } catch {
    return null;
  }
}

/** @param {Kept} kept */
export function keep(kept) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(kept));
  } catch {
    // Where a browser stores nothing, the game goes on, and only a reload loses it.
  }
}
