/** @import { Choices } from "../choices.js" */
import { materialsFor } from "../catalogue.js";
import { h, newId } from "../dom.js";
import { aboutMaterial, words } from "../words.js";
import { option } from "./controls.js";

/** One group of radio buttons: the sets as tiles, and the single materials as chips.
 * @param {Choices} choices @param {() => void} moved */
export function materialPicker(choices, moved) {
  const name = newId();
  const options = materialsFor(choices.catalogue, choices.game).map((material) => {
    const { input, element } = option("radio", name, material.name, aboutMaterial(material).label);
    input.addEventListener("change", () => {
      choices.chooseMaterial(material);
      moved();
    });
    return { material, input, element };
  });
  /** @param {boolean} isSet */
  const those = (isSet) => options.filter((each) => each.material.is_set === isSet).map((each) => each.element);
  return {
    element: h(
      "fieldset",
      { class: "field materials" },
      h("legend", {}, words.form.material),
      h("div", { class: "tiles" }, ...those(true)),
      h("p", { class: "help" }, words.form.single),
      h("div", { class: "chips" }, ...those(false)),
    ),
    show() {
      for (const { material, input } of options) input.checked = material === choices.material;
    },
  };
}
