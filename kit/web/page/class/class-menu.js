// The menu that puts another of her classes in view, with its week. It is shown only if she has several.

/** @import { Choices } from "../choices.js" */
import { Menu } from "../menu.js";
import { words } from "../words.js";

/** @param {Choices} choices @param {() => void} onChosen */
export function classMenu(choices, onChosen) {
  const { classes } = choices;
  const menu = new Menu(words.class.inView, (id) => {
    classes.choose(id);
    choices.takeUpWeek();
    onChosen();
  });
  return {
    element: menu.element,
    show() {
      const offered = classes.all.map(({ id, name }) => [id, name.trim() || words.class.firstName]);
      menu.show(offered, classes.current?.id ?? "");
      menu.element.hidden = offered.length < 2;
    },
  };
}
