// The core's text has a fraction slash between a fraction's sides. The eye gets them stacked, and the ear gets words.

import { h } from "./dom.js";
import { languageOf, words } from "./words.js";

const SIDE = String.raw`\([^()\u2044]*\)|[\da-d]+(?:[.,][\da-d]+)?`;
const FRACTION = new RegExp(String.raw`(?:(\d+)\u00a0)?(${SIDE})\u2044(${SIDE})`, "g"); // With any wholes before it.

/** @param {string} text @param {string} [lang] The text's. @returns {(Node | string)[]} */
export function stacked(text, lang) {
  const pieces = [];
  let done = 0;
  for (const { 0: number, 1: wholes, 2: top, 3: bottom, index } of text.matchAll(FRACTION)) {
    const fraction = h("span", { class: "fraction" }, side(top), side(bottom));
    const asOne = { class: "number-with-fraction", role: "img", "aria-label": spoken(number, lang) };
    pieces.push(text.slice(done, index), h("span", asOne, wholes, fraction));
    done = index + number.length;
  }
  return [...pieces, text.slice(done)].filter(Boolean);
}

/** For a screen reader: "2 and 1 over 4". @param {string} text @param {string} [lang] The text's. */
export function spoken(text, lang = words.code) {
  const { fraction, mixedNumber } = languageOf(lang) ?? words;
  return text.replace(FRACTION, (_, wholes, top, bottom) =>
    wholes ? mixedNumber(wholes, fraction(top, bottom)) : fraction(top, bottom),
  );
}

/** The line does the work of its brackets. @param {string} text */
const side = (text) => h("span", {}, text.replace(/[()]/g, ""));
