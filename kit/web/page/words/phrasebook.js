// Translates the core's English by a book of whole phrases. A text is translated wholly, or not at all.
//
// A phrase's English may have gaps, which its translation fills by their numbers, as {1}:
//   {number}   a number
//   {her}      her own text, such as a name, which stays as it is
//   {typed}    a quoted text, a number or one word, or a list of those; they stay too
//   {phrase}   one or more other phrases of the book
// "(s)" in the English is an s that may be absent. In a translation, {1:one|many} chooses by the number in gap 1.

/** @typedef {(text: string) => string | undefined} Translate */

const TYPED = String.raw`(?:"[^"]*"|[^\s",]+(?:,[^\s",]+)*)`;
/** @type {Record<string, string>} */
const GAPS = {
  number: String.raw`\d+(?:[.,]\d+)*`,
  her: ".+?",
  typed: `${TYPED}(?:, ${TYPED})*?`,
  phrase: ".+?",
};
const GAP = /\{(number|her|typed|phrase)\}/g;
const THOUSANDS = /,(?=\d{3})/g;
const THIN_SPACE = "\u202f"; // A comma would be read as a decimal point in much of the world.
const LONGEST = 2000; // Letters. The search for phrases is slow in a longer text.

/** @param {string} english @param {string} translation */
function entry(english, translation) {
  const source = english
    .replace(/[.*+?^$()|[\]\\]/g, "\\$&")
    .replaceAll("\\(s\\)", "s?")
    .replace(GAP, (_, gap) => `(${GAPS[gap]})`);
  return { pattern: new RegExp(`^${source}$`), gaps: [...english.matchAll(GAP)].map(([, gap]) => gap), translation };
}

/** @param {Record<string, string>} book @returns {(text: string, elsewhere: Translate) => string | undefined} */
export function phrasebook(book) {
  const exact = new Map(Object.entries(book));
  const entries = [...exact].filter(([english]) => english.match(GAP)).map((each) => entry(...each));

  return (whole, elsewhere) => {
    /** @type {Map<string, string | undefined>} */
    const tried = new Map();

    /** @type {Translate} */
    function translate(text) {
      if (!tried.has(text)) tried.set(text, exact.get(text) ?? elsewhere(text) ?? inTwo(text) ?? withGaps(text));
      return tried.get(text);
    }

    /** One sentence or item of a list, and then the rest. @type {Translate} */
    function inTwo(text) {
      for (const { 0: between, index } of text.matchAll(/(?<=[.?]) |, /g)) {
        const first = translate(text.slice(0, index));
        const rest = first && translate(text.slice(index + between.length));
        if (rest) return first + between + rest;
      }
    }

    /** @type {Translate} */
    function withGaps(text) {
      for (const { pattern, gaps, translation } of entries) {
        const found = text.match(pattern)?.slice(1);
        const filled = found?.map((each, place) => inGap(gaps[place], each));
        if (!filled || filled.includes(undefined)) continue;
        return translation.replace(/\{(\d)(?::(.*?)\|(.*?))?\}/g, (_, gap, one, many) => {
          const filling = filled[gap - 1];
          return one === undefined ? filling : filling === "1" ? one : many;
        });
      }
    }

    /** @param {string} gap @param {string} text */
    function inGap(gap, text) {
      if (gap === "phrase") return translate(text);
      return gap === "number" ? text.replace(THOUSANDS, THIN_SPACE) : text;
    }

    return whole.length > LONGEST ? undefined : translate(whole);
  };
}
