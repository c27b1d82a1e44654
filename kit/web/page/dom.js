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

/**
 * As `fill`, for what may be under her finger: a click is lost if the pressed node goes, in WebKit even a text node.
 * Text is changed in place. An element that equals the new one stays, with the listeners that it has.
 * @param {Element} element @param {...Child} children
 */
export function refill(element, ...children) {
  const earlier = [...element.childNodes];
  const wanted = children.flatMap((child) => child || []).map((child, place) => nodeFor(child, earlier[place]));
  for (const node of earlier) if (!wanted.includes(node)) node.remove();
  for (const [place, node] of wanted.entries()) {
    const there = element.childNodes[place] ?? null;
    if (there !== node) element.insertBefore(node, there);
  }
}

/** @param {Node | string} child @param {Node | undefined} there What is in its place now. */
function nodeFor(child, there) {
  if (child instanceof Node) return there?.isEqualNode(child) ? there : child;
  if (!(there instanceof Text)) return new Text(child);
  if (there.data !== child) there.data = child;
  return there;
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
