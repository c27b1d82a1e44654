import { App } from "./app.js";
import { readCatalogue } from "./catalogue.js";
import { Choices } from "./choices.js";
import { Classes } from "./class/classes.js";
import { button, fill, h } from "./dom.js";
import { openLine } from "./line.js";
import { learnWords, words } from "./words.js";

const FONTS = { 400: "fonts/regular.ttf", 700: "fonts/bold.ttf" };

const line = openLine();
line.ready.catch(() => {}); // The app tells of that, once it is there.

readCatalogue(line).then((catalogue) => {
  document.documentElement.lang = words.code;
  learnWords(catalogue);
  new App(line, new Choices(catalogue, new Classes())).open(document.body);
  loadFonts();
}, showNotLoaded);

/** Until they come, and if they never do, the system's font serves. */
function loadFonts() {
  for (const [weight, name] of Object.entries(FONTS)) {
    line
      .file(name)
      .then((bytes) => new FontFace("FiraGO", bytes, { weight }).load())
      .then((face) => document.fonts.add(face))
      .catch(() => {});
  }
}

function showNotLoaded() {
  const reload = button({ class: "button" }, () => location.reload(), words.work.reload);
  const trouble = h("p", { role: "alert" }, words.trouble["not-loaded"]);
  fill(document.body, h("main", { class: "waiting", lang: words.code }, h("h1", {}, words.name), trouble, reload));
}
