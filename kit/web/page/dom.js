// Builds elements. A string always becomes text, so nothing that a teacher types can become markup.

/** @typedef {Node | string | false | null | undefined} Child */

let lastId = 0;

export const newId = () => `id-${++lastId}`;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | null | undefined>} [attributes] False or absent ones are left out.
 * @param {...Child} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value != null) element.setAttribute(name, value === true ? "" : String(value));
  }
  fill(element, ...children);
  return element;
}

/** @param {Element} element @param {...Child} children */
export function fill(element, ...children) {
  element.replaceChildren(...children.filter((child) => typeof child === "string" || child instanceof Node));
}

/** @param {Parameters<typeof h>[1]} attributes @param {() => unknown} onClick @param {...Child} children */
export function button(attributes, onClick, ...children) {
  const element = h("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", onClick);
  return element;
}

/** A button that asks for files. @param {Parameters<typeof h>[1]} attributes Of the input.
 * @param {(files: File[]) => unknown} onChosen @param {...Child} children */
export function fileButton(attributes, onChosen, ...children) {
  const input = h("input", { type: "file", class: "unseen", ...attributes });
  input.addEventListener("change", () => {
    const files = [...(input.files ?? [])];
    input.value = ""; // So that the same file can be chosen again, once it is mended.
    if (files.length) onChosen(files);
  });
  return h("label", { class: "button" }, input, ...children);
}

/** One of kitgen's own drawings, as decoration. @param {string} source */
export function drawing(source) {
  const svg = new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
  svg.setAttribute("aria-hidden", "true");
  return svg;
}

/** @param {Element} element @param {boolean} isInvalid */
export function markInvalid(element, isInvalid) {
  element.ariaInvalid = isInvalid ? "true" : null;
}
