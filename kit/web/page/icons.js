import { drawing } from "./dom.js";

const STROKES = {
  print: "M7 8V3h10v5M7 17H4V8h16v9h-3M7 13h10v8H7z",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  open: "M12 16V5M7 9l5-5 5 5M5 20h14",
  die: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8.3 8.3h.4v.4h-.4zM11.8 11.8h.4v.4h-.4zM15.3 15.3h.4v.4h-.4z",
  link: "M10 14l4-4M11 7l1-1a4.2 4.2 0 0 1 6 6l-1 1M13 17l-1 1a4.2 4.2 0 0 1-6-6l1-1",
  paper: "M6 3h8l4 4v14H6zM14 3v4h4",
  clock: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7v5l3 2",
  pupils: "M9 4a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM3 20a6 6 0 0 1 12 0M16 4.5a3.3 3.3 0 0 1 0 6M18 15a6 6 0 0 1 3 5",
  lock: "M6 11h12v9H6zM9 11V7a3 3 0 0 1 6 0v4",
  globe: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM3 12h18M12 3c-5 5-5 13 0 18M12 3c5 5 5 13 0 18",
  close: "M6 6l12 12M18 6L6 18",
  tick: "M5 12.5l4.5 4.5L19 7.5",
  plus: "M12 6v12M6 12h12",
  minus: "M6 12h12",
  back: "M15 5l-7 7 7 7",
  on: "M9 5l7 7-7 7",
  screen: "M3 4h18v13H3zM8 21h8M10 7.5v6l5-3z",
  undo: "M8 4L3 9l5 5M3 9h11a5.5 5.5 0 0 1 0 11h-4",
  again: "M20 4v5h-5M20 9a8.5 8.5 0 1 0 .3 5",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  think: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM9.5 9.5a2.5 2.5 0 1 1 3.5 2.3c-.7.4-1 .9-1 1.7M12 17h.01",
  chances: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 3v9l7 5.5",
  corners: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  down: "M5 9l7 7 7-7",
};

/** @param {keyof typeof STROKES} name */
export const icon = (name) =>
  drawing(
    `<svg xmlns="http://www.w3.org/2000/svg" class="icon" viewBox="0 0 24 24"><path d="${STROKES[name]}"/></svg>`,
  );
