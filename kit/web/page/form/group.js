// A small group: her class's pupils, to tick.

/** @import { Choices } from "../choices.js" */
import { named } from "../class/record.js";
import { fill, h, newId } from "../dom.js";
import { words } from "../words.js";
import { option } from "./controls.js";

/** @param {Choices} choices @param {() => void} changed */
export function groupPicker(choices, changed) {
  const ticks = h("div", { class: "chips" });
  const help = h("p", { class: "help" }, words.class.groupHelp);
  const element = h("fieldset", { class: "field" }, h("legend", {}, words.class.smallGroup), ticks, help);
  let shown = "";

  /** @param {{key: string, name: string}} pupil */
  function tick({ key, name }) {
    const { input, element } = option("checkbox", newId(), key, h("bdi", {}, name));
    input.addEventListener("change", () => {
      choices.putInGroup(key, input.checked);
      changed();
    });
    return element;
  }

  return {
    element,
    show() {
      const pupils = choices.isForAGroup ? named(choices.classes.current).map(({ key, name }) => ({ key, name })) : [];
      element.hidden = !pupils.length;
      if (shown !== JSON.stringify(pupils)) fill(ticks, ...pupils.map(tick));
      shown = JSON.stringify(pupils);
      const keys = choices.group.map(({ key }) => key);
      for (const input of ticks.querySelectorAll("input")) input.checked = keys.includes(input.value);
    },
  };
}
