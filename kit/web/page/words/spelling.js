// American English: the page's English, with the words that the printed pages change too.

/** @type {Record<string, string>} */
let american = {};

/** @param {Record<string, string>} words By their British. */
export function spellWith(words) {
  american = words;
}

/** Whole words only, and the longest entry that fits. @param {string} text */
export function spelled(text) {
  const british = Object.keys(american).sort((one, other) => other.length - one.length);
  if (!british.length) return text;
  return text.replace(new RegExp(`(?<![\\w-])(?:${british.join("|")})(?![\\w-])`, "g"), (found) => american[found]);
}

/** A name may pass through a function, so each spells its own words. @template T @param {T} words @returns {T} */
export function allSpelled(words) {
  if (typeof words === "string") return /** @type {T} */ (spelled(words));
  if (Array.isArray(words)) return /** @type {T} */ (words.map(allSpelled));
  if (!words || typeof words !== "object") return words;
  return /** @type {T} */ (Object.fromEntries(Object.entries(words).map(([key, each]) => [key, allSpelled(each)])));
}
