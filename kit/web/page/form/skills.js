// Menus of skills, grouped by year. A worksheet may mix several. A lesson, a week or a kit has one, or the game's own.

/**
 * @import { Field } from "../catalogue.js"
 * @import { Choices } from "../choices.js"
 * @import { Control } from "./controls.js"
 */
import { YEAR } from "../catalogue.js";
import { button, fill, h, refill } from "../dom.js";
import { icon } from "../icons.js";
import { choiceLabel, skillTitle, words } from "../words.js";

/** @param {Field} field @param {Choices} choices @param {() => void} changed @returns {Control} */
export function skillPicker(field, choices, changed) {
  const year = /** @type {Field} */ (choices.declared.find(({ name }) => name === YEAR));
  return choices.material.is_set ? oneSkill(year, choices, changed) : mixOfSkills(field, year, choices, changed);
}

/** @param {Field} year @param {Choices} choices @param {() => void} changed @returns {Control} */
function oneSkill(year, choices, changed) {
  const menu = skillMenu(choices, year, (name, inYear) => {
    choices.chooseGame(choices.gameOf(name) ?? choices.game, name);
    if (name) choices.choose(year, inYear);
    changed();
  });
  const { noSkill, noSkillsWeek } = words.form;
  const none = h("option", { "data-skill": "", value: "" }, choices.material.by_day ? noSkillsWeek : noSkill);
  menu.prepend(none);
  return { element: h("div", { class: "skills" }, menu), input: menu, show: showerOf(menu, year, choices) };
}

/** @param {Field} field @param {Field} year @param {Choices} choices @param {() => void} changed @returns {Control} */
function mixOfSkills(field, year, choices, changed) {
  const first = skillMenu(choices, year, (name, inYear) => {
    choices.choose(year, inYear);
    choose([name, ...choices.skills.slice(1)]);
  });
  const another = skillMenu(choices, year, (name) => choose([...choices.skills, name]));
  another.prepend(h("option", { value: "" }, words.form.addSkill));
  another.ariaLabel = words.form.addSkill;
  const showFirst = showerOf(first, year, choices);
  const others = h("div", { class: "chips" });
  let shown = "";

  /** @param {string[]} names */
  function choose(names) {
    choices.choose(field, [...new Set(names)].join(","));
    changed();
  }

  /** @param {string} name */
  function chip(name) {
    const leaveOut = () => {
      another.focus();
      choose(choices.skills.filter((each) => each !== name));
    };
    const attributes = { class: "button", "aria-label": words.form.leaveOut(skillTitle(name)) };
    return button(attributes, leaveOut, skillTitle(name), icon("close"));
  }

  return {
    element: h("div", { class: "skills" }, first, others, another),
    input: first,
    show() {
      const rest = choices.skills.slice(1);
      showFirst();
      another.value = "";
      if (shown !== rest.join()) fill(others, ...rest.map(chip));
      shown = rest.join();
    },
  };
}

/** Gives what shows her first skill in a menu. @param {HTMLSelectElement} menu @param {Field} year
 * @param {Choices} choices */
function showerOf(menu, year, choices) {
  const unlisted = h("option", { hidden: true }); // For a skill of her own, which a link may name.
  menu.append(unlisted);
  return () => {
    const [name = ""] = choices.skills;
    const inYear = choices.given(year) || choices.usual(year);
    const its = [...menu.options].filter((each) => each.dataset.skill === name);
    refill(unlisted, name);
    (its.find((each) => each.dataset.year === inYear) ?? its[0] ?? unlisted).selected = true;
  };
}

/** A skill stands under each of its years. @param {Choices} choices @param {Field} years
 * @param {(name: string, year: string) => void} onPick */
function skillMenu({ catalogue }, years, onPick) {
  const groups = (years.choices ?? []).map((choice) => {
    const year = choice.value;
    const options = catalogue.skills
      .filter((skill) => skill.years.includes(year))
      .map(({ name }) =>
        h("option", { "data-skill": name, "data-year": year, value: `${year}/${name}` }, skillTitle(name)),
      );
    return options.length > 0 && h("optgroup", { label: choiceLabel(years, choice) }, ...options);
  });
  const menu = h("select", {}, ...groups);
  menu.addEventListener("change", () => {
    const { skill, year = "" } = menu.selectedOptions[0].dataset;
    if (skill !== undefined) onPick(skill, year);
  });
  return menu;
}
