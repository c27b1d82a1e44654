// Plainer English for some of what the core declares, whose own is written for a terminal.

/** @type {Record<string, {label?: string, help?: string, choices?: Record<string, string>}>} */
export const options = {
  day: { help: "" },
  paper: { help: "" },
  ink: { help: "" },
  lang: { help: "" },
  "home-lang": { help: "Homework is in this language too, for pupils who have none of their own in your class table." },
  level: { help: "", choices: { all: "Mixed" } },
  pupils: { help: "" },
  players: { help: "How many play at each table." },
  minutes: { help: "" },
  variant: { help: "", choices: { "six-sided": "Ordinary dice" } },
  height: { help: "" },
  target: { help: "" },
  "with-rules": { label: "Picture rules beside the board", help: "" },
  pictures: { label: "Rule cards in pictures", help: "" },
  homework: { help: "" },
  kind: { help: "Pick none for a mix that suits the level." },
  parts: { help: "Pick none for the whole kit." },
  count: { help: "On each sheet. Left alone, they fill a page." },
  "per-page": { help: "With lines to cut along." },
  only: { help: "To print a lost sheet again, type the pupil’s name." },
  seed: { help: "The same number gives the same problems. It is at the foot of each sheet." },
  templates: { help: "A folder of your own versions of kitgen’s wording files." },
  png: { help: "Add a picture of each page to the zip." },
};

/** @type {Record<string, {label?: string, summary?: string}>} */
export const materials = {
  unit: { label: "Whole week" },
  kit: { summary: "Everything for this game: boards, rules, examples, practice and homework." },
  practice: { label: "Practice" },
  pieces: { label: "Pieces" },
  board: { summary: "The board, as large as the paper allows." },
  scoresheet: { summary: "A sheet for keeping score." },
  example: { summary: "Some turns of a game, step by step in pictures." },
};
