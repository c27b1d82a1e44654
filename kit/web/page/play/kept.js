// The last match of each game. They hold names, so they are kept for this tab alone, and never in the address.
// Pages that are opened from files share a tab's storage, so such a page keeps them in its own entry of the history.

/**
 * @typedef {{name: string, computer: boolean}} Player
 * @typedef {"class" | "teams" | "computer"} Sides
 * @typedef {{game: string, material: string, options: Record<string, string>, day?: number}} Rules As the core takes them.
 * @typedef {object} Kept
 * @property {Rules} rules
 * @property {number} [day] Of the lesson whose rules those are.
 * @property {Sides} sides
 * @property {Player[]} players
 * @property {object} match Only the core looks inside.
 * @property {"new" | "unfinished" | "over"} stage
 * @property {{chances: boolean, realDice: boolean, auto: boolean}} switches
 */
import { canRemember, ifAllowed } from "../class/storage.js";

const KEY = "kitgen-play";

const stored = ifAllowed(() => (canRemember ? JSON.parse(sessionStorage.getItem(KEY) ?? "") : history.state[KEY]));
/** By their games' names. @type {Map<string, Kept>} */
const matches = new Map(Object.entries(stored ?? {}).filter(([, kept]) => isWhole(kept)));

// A reload reads the entry that is then in view, which may be newer than the last move.
if (!canRemember) addEventListener("beforeunload", store);

/** @param {Partial<Kept> | null} kept */
function isWhole(kept) {
  return kept?.match && kept.rules?.options && kept.switches && Array.isArray(kept.players);
}

/** @param {string} game */
export const keptOf = (game) => matches.get(game) ?? null;

/** @param {Kept} kept */
export function keep(kept) {
  matches.set(kept.rules.game, kept);
  store();
}

/** Where a browser stores nothing, the game goes on, and only a reload loses it. */
export function store() {
  if (!matches.size) return;
  const all = Object.fromEntries(matches);
  ifAllowed(() => {
    if (canRemember) sessionStorage.setItem(KEY, JSON.stringify(all));
    else history.replaceState({ ...history.state, [KEY]: all }, "");
  });
}
