// Those who have left. They keep their scores, get no pages, and can be brought back.

/** @import { Pupil, SchoolClass } from "./record.js" */
import { button, fill, h } from "../dom.js";
import { words } from "../words.js";

/** @param {(pupil: Pupil) => void} bringBack */
export function leaverList(bringBack) {
  const say = words.class;
  const [summary, list] = [h("summary"), h("ul")];
  const element = h("details", { class: "leavers" }, summary, list);
  /** @param {Pupil} pupil */
  const line = (pupil) => {
    const label = words.pages.actionOn(say.bringBack, pupil.name);
    const back = button({ class: "link", "aria-label": label }, () => bringBack(pupil), say.bringBack);
    return h("li", {}, h("bdi", {}, pupil.name), " ", back);
  };
  let shown = "";
  return {
    element,
    /** @param {SchoolClass | undefined} schoolClass */
    show(schoolClass) {
      const leavers = schoolClass?.pupils.filter((pupil) => pupil.has_left) ?? [];
      const listed = JSON.stringify(leavers.map(({ key, name }) => [key, name]));
      element.hidden = !leavers.length;
      if (listed === shown) return;
      shown = listed;
      fill(summary, say.leavers(leavers.length));
      fill(list, ...leavers.map(line));
    },
  };
}
