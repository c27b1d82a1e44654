// All the page's words, in English.

import play from "./play-en.js";
import { spelled } from "./spelling.js";

/** @type {(count: number, one: string, many?: string) => string} */
const counted = (count, one, many = `${one}s`) => `${count.toLocaleString("en")} ${count === 1 ? one : many}`;

export default {
  code: "en",
  ownName: "English",
  name: "kitgen",
  /** @type {(material: string, game: string) => string} */
  windowTitle: (material, game) => `${material}: ${game} – kitgen`,
  headline: "A maths lesson in a minute",
  invitation: "Pick a dice game. Your lesson plan, game sheets and practice pages appear, ready to print.",
  promise: "No account and nothing to install. Your pupils’ names stay on this device.",
  readyOffline: "Ready to use offline",
  licences: "Licences",
  games: "Games",
  allGames: "kitgen: all the games",
  start: "Make a lesson",
  close: "Close",
  undo: "Undo",
  /** @type {(top: string, bottom: string) => string} */
  fraction: (top, bottom) => `${top} over ${bottom}`,
  /** @type {(wholes: string, fraction: string) => string} */
  mixedNumber: (wholes, fraction) => `${wholes} and ${fraction}`,

  form: {
    title: "Your choices",
    material: "What do you need?",
    single: "Or just one thing",
    toPages: "See the pages",
    folds: {
      formula: "Faces, limits and more",
      rules: "Rules of the game",
      pages: "What is on the pages",
      print: "More about printing",
    },
    /** @type {(count: number) => string} */
    changed: (count) => `${count} changed`,
    byDay: "Each day has its own rules. Any that you set here count on every day.",
    byTheDay: "By day",
    /** @type {(value: string) => string} */
    asTheDay: (value) => (value ? `As the day has it: ${value}` : "As the day has it"),
    /** @type {(value: string) => string} */
    asTheWeek: (value) => `As the week has it: ${value}`,
    /** @type {(value: string) => string} */
    asTheSkill: (value) => (value ? `As the skill has it: ${value}` : "As the skill has it"),
    /** @type {(value: string) => string} */
    asUsual: (value) => `${value} (left as it is)`,
    automatic: "Auto",
    yes: "Yes",
    no: "No",
    none: "None",
    /** @type {(label: string) => string} */
    less: (label) => `${label}: one less`,
    /** @type {(label: string) => string} */
    more: (label) => `${label}: one more`,
    noSkill: "None: the game’s own kit",
    noSkillsWeek: "None: the game’s own week",
    addSkill: "Mix in another skill",
    /** @type {(title: string) => string} */
    leaveOut: (title) => `Leave out: ${title}`,
    chooseFile: "Choose a file",
    chooseFolder: "Choose a folder",
    /** @type {(count: number) => string} */
    files: (count) => counted(count, "file"),
    clear: "Clear",
    whereIsAFont:
      "For Chinese, Japanese or Korean names, download Noto Sans SC, TC, JP or KR, free at fonts.google.com. Choose the file in its zip that ends in Regular.ttf.",
    fontKept: "This browser remembers the font. Clear makes it forget.",
  },

  formula: {
    starters: "The maths",
    published: "The published game",
    own: "Your own formula",
    /** @type {(label: string, youngest: number, oldest: number) => string} */
    starter: (label, youngest, oldest) => `${label} (ages ${youngest}–${oldest})`,
    /** @type {(formula: string) => string} */
    readAs: (formula) => `Read as: ${formula}`,
    /** @type {(dice: string, sentence: string) => string} */
    example: (dice, sentence) => `A roll of ${dice} can make ${sentence}`,
    /** @type {(faces: string, count: number, lowest: string, highest: string) => string} */
    makes: (faces, count, lowest, highest) =>
      `Faces ${faces} make ${counted(count, "number")}, from ${lowest} to ${highest}`,
    asItHasIt: "As the formula has them",
  },

  pages: {
    title: "Your pages",
    /** @type {(count: number) => string} */
    paper: (count) => (count ? `${counted(count, "sheet")} of paper` : "For the screen"),
    /** @type {(minutes: number) => string} */
    time: (minutes) => `A game takes about ${counted(minutes, "minute")}`,
    /** @type {(minutes: number) => string} */
    firstDaysTime: (minutes) => `Day 1’s game takes about ${counted(minutes, "minute")}`,
    /** @type {(count: number) => string} */
    count: (count) => counted(count, "page"),
    /** @type {(day: number, title: string) => string} */
    day: (day, title) => `Day ${day}${title && `: ${title}`}`,
    /** @type {(label: string, page: number, pages: number) => string} */
    page: (label, page, pages) => `${label}, page ${page} of ${pages}`,
    showAll: "Show all",
    showFewer: "Show fewer",
    previous: "Previous page",
    next: "Next page",
    print: "Print",
    printAgain: "Reprint",
    download: "Download",
    downloadAll: "Download all",
    /** @type {(action: string, label: string) => string} */
    actionOn: (action, label) => `${action}: ${label}`,
    newProblems: "New problems",
    copyLink: "Copy link",
    /** @type {(pupil: string) => string} */
    only: (pupil) => `These pages are only for “${pupil}”.`,
    everyone: "Show everyone’s",
    oneSided: "One-sided",
    twoSided: "Two-sided",
    printOneSided: "Choose one-sided printing.",
    printTwoSided: "Choose two-sided printing.",
    printing: "Print at 100%, not “fit to page”. No print window?",
    openPdf: "Open the PDF",
    printFromFile: "This browser cannot print from here, so the PDF is downloaded. Open it, and print at 100%.",
    printFromTab: "The PDF opens in a new tab: print it from there at 100%. No tab?",
  },

  link: {
    copied: "The link is copied.",
    notCopied: "Copy the address at the top of this window.",
    makesThese: "It makes these pages for a colleague, without your pupils’ names.",
    makesOthers: "It holds none of your pupils’ names, and will not make quite these pages.",
    hasTitle: "Your title is in it.",
    noExample: "Your own example is not in it: save that, and send the file.",
    /** @type {(labels: string[]) => string} */
    leavesOut: (labels) => `It leaves out ${labels.map((label) => `“${label}”`).join(", ")}.`,
    fromFile: "A colleague with her own copy of this file adds the part from # onwards to its address.",
  },

  work: {
    loading: "Getting ready. The first visit takes a little longer. You can make your choices now.",
    making: "Making your pages…",
    /** @type {(done: number, total: number) => string} */
    progress: (done, total) => `${done.toLocaleString("en")} of ${total.toLocaleString("en")}`,
    ready: "Your pages are ready.",
    cancel: "Cancel",
    cancelled: "Stopped. Change something, or try again.",
    again: "Try again",
    reload: "Load the page again",
    showMe: "Show me",
    packing: "Packing the zip…",
  },

  trouble: {
    server:
      "kitgen has stopped, or its terminal window was closed. Start it again, then try again. Your choices are still here.",
    "no-webassembly":
      "This browser blocks WebAssembly, which kitgen needs to make pages. Try another browser, or ask your school’s IT staff to allow it for this page.",
    "not-loaded": "kitgen could not finish loading. Check your connection, and load the page again.",
    crashed: "A fault in kitgen stopped it while it was working. Try again, or try other choices.",
    /** @type {(name: string) => string} */
    unreadable: (name) => `${name} could not be opened. Save it on this device, and choose it again.`,
    /** @type {(name: string, megabytes: number) => string} */
    tooLarge: (name, megabytes) => `${name} is larger than ${megabytes} MB. Choose a smaller file.`,
  },

  class: {
    title: "Your class",
    add: "Add names",
    edit: "Names and scores",
    /** @type {(count: number) => string} */
    pupils: (count) => counted(count, spelled("pupil")),
    smallGroup: "Who is in the group?",
    groupHelp: "With nobody ticked, it is the whole class.",
    drop: "Drop your class list here",
    formats: "An Excel workbook, a CSV file, or last time’s class record.",
    dropAnywhere: "Drop a class list, or your own example",
    paste: "Or paste names, one on each line",
    pastedName: "your list",
    useNames: "Use these names",
    addToThis: "Add to this class",
    startAnother: "Start another class",
    another: "Add more names, or another class",
    reading: "Reading your list…",
    /** @type {(name: string) => string} */
    opened: (name) => `“${name}” is open.`,
    /** @type {(name: string) => string} */
    openedBeside: (name) => `“${name}” is open, as a class of its own. Nothing is replaced.`,
    /** @type {(count: number, already: string[]) => string} */
    joined: (count, already) =>
      `${counted(count, "name")} added.${already.length ? ` Already in this class: ${already.join(", ")}.` : ""}`,
    inView: "Class in use",
    className: "Name of the class",
    firstName: "My class",
    private: "Names never leave this device.",
    sheet: "Sheet",
    group: "Class",
    groupColumn: "Column of classes",
    column: "Column of names",
    everyGroup: "Everyone",
    automatic: "Let kitgen choose",
    /** @type {(number: number, heading: string) => string} */
    columnCalled: (number, heading) => (heading ? `${number}: ${heading}` : `Column ${number}`),
    lastNames: "Column of last names",
    none: "None",
    /** @type {(count: number) => string} */
    skipped: (count) => `${counted(count, "row")} skipped`,
    /** @type {(row: number, name: string) => string} */
    skippedRow: (row, name) => `Row ${row}${name ? `, ${name}` : ""}: `,
    addAnyway: "Add anyway",
    /** @type {(count: number) => string} */
    andMore: (count) => `and ${count.toLocaleString("en")} more`,
    number: "No.",
    name: "Name",
    level: "Level",
    levels: ["Support", "Core", "Stretch"],
    fixed: "Fixed",
    usual: "Usual",
    largePrint: "Large print",
    language: "Home language",
    /** @type {(day: number) => string} */
    day: (day) => `Day ${day}`,
    /** @type {(heading: string, number: number, name: string) => string} */
    cell: (heading, number, name) => `${heading}: ${name || spelled(`pupil ${number}`)}`,
    /** @type {(number: number) => string} */
    nameOf: (number) => spelled(`Name of pupil ${number}`),
    scoresHelp:
      "Type each exit ticket’s score, 0 to 3, and press Enter. Leave it blank for a pupil who was away. Level is where each pupil is now: two 3s running move them up, and a 0 or 1 moves them down, unless it is fixed.",
    /** @type {(name: string) => string} */
    notAScore: (name) =>
      `That is no score${name && ` for ${name}`}. Type 0, 1, 2 or 3, or leave it blank for an absence.`,
    /** @type {(lines: number, rows: number) => string} */
    wrongLength: (lines, rows) =>
      `Nothing was pasted: your column has ${counted(lines, "line")}, and the table has ${counted(rows, "row")} from here to the end. Give each row a line, with a blank one for an absence.`,
    /** @type {(line: number, name: string) => string} */
    wrongLine: (line, name) =>
      `Nothing was pasted: line ${line}${name && `, for ${name},`} is not 0, 1, 2, 3 or an absence.`,
    remove: "Remove",
    /** @type {(name: string) => string} */
    removed: (name) => `${name || "The row"} is removed.`,
    /** @type {(name: string) => string} */
    hasLeft: (name) => `${name} is now among the ${spelled("leavers")}, and keeps every score.`,
    /** @type {(count: number) => string} */
    leavers: (count) => counted(count, spelled("leaver")),
    bringBack: "Bring back",
    addPupil: "Add a pupil",
    /** @type {(count: number) => string} */
    showMore: (count) => `Show more (${count.toLocaleString("en")} left)`,
    done: "Done",
  },

  week: {
    label: "Week",
    scoresOf: "Scores of",
    /** @type {(number: number, topic: string, date: string) => string} */
    title: (number, topic, date) => `Week ${number}: ${topic}${date && `, ${date}`}`,
    untold: "game not known",
    new: "A new week",
    pending: "This week starts when you print or download its pages.",
    /** @type {(number: number) => string} */
    orUntold: (number) => `If week ${number} was this game’s, choose it to carry on.`,
    claimedByPrinting: "It becomes this game’s week when you print or download its pages.",
    /** @type {(game: string) => string} */
    notYetInTable: (game) =>
      `Your ${game} pages are for a new week, which has not started. Print them, or start it here, before you type its scores.`,
    start: "Start a new week",
    starting: "Starting the week…",
    /** @type {(title: string) => string} */
    started: (title) => `Started. ${title}.`,
    notUndone: "The class has changed since, so the new week stays.",
    notStarted: "The week could not be started. Print or download again, so that your class has it.",
  },

  keeping: {
    remember: "Remember this class on this device",
    notFromFile: "A page opened from a file cannot remember a class safely.",
    refused: "This browser will not let the page remember this class. Download the class record to keep it.",
    record: "Download the class record",
    newScores: "Some scores are not yet in a downloaded class record.",
    notKept: "Your changes to this class will be lost when you close the page.",
    leftByOldRelease:
      "An earlier kitgen stored this class where other files on this device can read it. Download the class record, and the stored copy is erased.",
    forget: "Forget this class",
    /** @type {(name: string) => string} */
    sure: (name) => `Forget “${name}”, with all its names and scores?`,
    noRecord: "No downloaded record has its latest changes.",
    yes: "Forget it",
    no: "Keep it",
    /** @type {(name: string) => string} */
    forgotten: (name) => `“${name}” is forgotten.`,
  },

  play,

  example: {
    title: "Your own example",
    help: "Open or paste an example file. kitgen replays every step before it prints. Save it before you close this tab.",
    text: "The example’s text",
    open: "Open a file",
    save: "Save",
    bringBack: "Bring back the last one",
    /** @type {(step: number) => string} */
    stepNumber: (step) => `Step ${step}`,
    sample: "Start from a sample",
    fileName: "my-example.toml",
    ownRules: "It is printed under its own rules.",
    /** @type {(steps: number) => string} */
    right: (steps) => `Checked: ${counted(steps, "step")}, and no mistakes.`,
    /** @type {(count: number) => string} */
    wrong: (count) => spelled(`Your example has ${counted(count, "mistake")} to mend before it can be printed.`),
    /** @type {(step: number) => string} */
    step: (step) => `Step ${step}: `,
  },
};
