// American English: the English words, respelled.

import english, { counted } from "./en.js";

/** @type {Record<string, string>} */
const AMERICAN = {
  pupil: "student",
  pupils: "students",
  maths: "math",
  colour: "color",
  colours: "colors",
  licences: "licenses",
  grey: "gray",
  neighbours: "neighbors",
  cancelled: "canceled",
  mend: "fix",
  onwards: "onward",
  upwards: "upward",
  "at the foot of": "at the bottom of",
  "ring the": "circle the",
  "put it right": "fix it",
};
const BRITISH = new RegExp(`\\b(?:${Object.keys(AMERICAN).join("|")})\\b`, "gi");
const HER_OWN = /("[^"]*"|(?:^|(?<=from ))[^,:".]*\.[a-z]{3,4}\b)/; // What is quoted, and a file's name.

/** @param {string} british */
function americanWord(british) {
  const word = AMERICAN[british.toLowerCase()];
  return /^[A-Z]/.test(british) ? word[0].toUpperCase() + word.slice(1) : word;
}

/** @param {string} text */
const respelled = (text) =>
  text
    .split(HER_OWN)
    .map((piece, place) => (place % 2 ? piece : piece.replace(BRITISH, americanWord)))
    .join("");

/** Functions are left alone, since a name may pass through them. @template T @param {T} words @returns {T} */
function allRespelled(words) {
  if (typeof words === "string") return /** @type {T} */ (respelled(words));
  if (Array.isArray(words)) return /** @type {T} */ (words.map(allRespelled));
  if (!words || typeof words !== "object") return words;
  return /** @type {T} */ (Object.fromEntries(Object.entries(words).map(([key, each]) => [key, allRespelled(each)])));
}

const plain = allRespelled(english);

/** @type {typeof english} */
export default {
  ...plain,
  code: "en-US",
  fromEnglish: respelled,
  class: {
    ...plain.class,
    pupils: (count) => counted(count, "student"),
    cell: (heading, number, name) => `${heading}: ${name || `student ${number}`}`,
    hasLeft: (name) => `${name} is now among the former students, and keeps every score.`,
    leavers: (count) => counted(count, "former student"),
    nameOf: (number) => respelled(english.class.nameOf(number)),
  },
  example: { ...plain.example, wrong: (count) => respelled(english.example.wrong(count)) },
};
