// Play's words, in English.

export default {
  name: "Play",
  open: "Play on the screen",
  /** @type {(game: string) => string} */
  title: (game) => `Play ${game}`,
  who: "Who is playing?",
  sides: { class: "Teacher against class", teams: "Teams", computer: "A pupil against the computer" },
  names: { class: ["Teacher", "Class"], computer: ["Pupil", "Computer"] },
  howMany: "How many teams?",
  /** @type {(number: number) => string} */
  team: (number) => `Team ${number}`,
  /** @type {(number: number) => string} */
  player: (number) => `Player ${number}`,
  rulesInView: "The rules are those of your pages.",
  /** @type {(day: number, title: string) => string} */
  daysRules: (day, title) => `The rules are those of day ${day}: ${title}`,
  whichDay: "Under the rules of",
  start: "Start a new game",
  carryOn: "Carry on the last game",
  unfinished: "The last game is not finished.",
  keepsRules: "It keeps the rules that it began with.",
  /** @type {(day: number, title: string) => string} */
  keepsDaysRules: (day, title) => `It keeps the rules that it began with, those of day ${day}: ${title}`,
  setUpAnother: "Set up a new game",
  replaces: "A new game takes the place of the unfinished one.",
  seeLast: "See the last game",
  loading: "Getting the game ready…",
  players: "Who is playing",
  board: "Board",
  tray: "Dice",
  roll: "Roll",
  /** @type {(number: number) => string} */
  die: (number) => `Die ${number}`,
  useDice: "Use these dice",
  everyDie: "Touch a number for each die.",
  touchOrType: "Touch or type the number on each die.",
  /** @type {(digit: string) => string} */
  noSuchFace: (digit) => `That die has no ${digit}. Look again.`,
  next: "Next",
  auto: "Play by itself",
  playAgain: "Play again",
  tools: "Teacher’s buttons",
  sums: "Show the sums",
  hint: "Hint",
  noHint: "There is no hint just now.",
  chances: "Show the chances",
  realDice: "Real dice",
  timeUp: "Time is up",
  again: "Start again",
  fullScreen: "Full screen",
  leave: "Leave",
  print: "Print this game",
  howMuch: "How much of it?",
  whole: "The whole game",
  /** @type {(count: number) => string} */
  lastTurns: (count) => (count === 1 ? "The last turn" : `The last ${count} turns`),
  printHelp: "It prints as a worked example. To print it another day, save the example file and drop it on this page.",
  savePdf: "Download the PDF",
  printAnyway: "To print it as it is, press Print again.",
  saveExample: "Save the example file",
};
