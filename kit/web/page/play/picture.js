// The board or the tray: the core's drawing, with a real button over each part that can be touched.

/** @import { Area, Choice, Shown } from "./match.js" */
import { button, drawing, fill, h } from "../dom.js";
import { spoken } from "../fractions.js";

const TALL = 0.8; // Width over height. A narrower picture would be too small to read if all of it were shown.
const ASIDE = 3; // How much more a step to the side counts than a step in an arrow's direction.
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Picture {
  #art = h("div", { class: "art", role: "img" });
  #spots = h("div");
  #sheet = h("div", { class: "sheet" }, this.#art, this.#spots);
  /** @type {Map<string, HTMLButtonElement>} */
  #buttons = new Map();
  /** @type {Shown | null} */
  #shown = null;
  /** Tab stops here alone, and arrows reach the rest. */
  #current = "";
  #onPick;

  /** @param {string} kind @param {string} label @param {(key: string) => void} onPick */
  constructor(kind, label, onPick) {
    this.#onPick = onPick;
    this.#sheet.hidden = true;
    this.element = h("div", { class: `picture ${kind}`, role: "group", "aria-label": label }, this.#sheet);
    this.#spots.addEventListener("keydown", (event) => this.#step(event));
    new ResizeObserver(() => this.#scrollToAction("instant")).observe(this.element);
  }

  /** @param {Shown | null} shown @param {string} [lang] Of its words. */
  show(shown, lang) {
    const before = this.#shown;
    this.#shown = shown;
    this.#sheet.hidden = !shown;
    this.#showSpots(shown?.choices ?? [], shown?.size ?? [1, 1], lang);
    if (!shown) return;
    if (lang) this.#sheet.lang = lang;
    if (shown.svg !== before?.svg) fill(this.#art, drawing(shown.svg));
    this.#art.ariaLabel = spoken(shown.alt, lang);
    const shape = shown.size[0] / shown.size[1];
    this.#sheet.style.setProperty("--shape", String(shape));
    const scrolls = this.element.classList.toggle("tall", Boolean(shown.action) && shape < TALL);
    if (scrolls) this.element.tabIndex = 0;
    else this.element.removeAttribute("tabindex");
    if (String(shown.action) !== String(before?.action)) this.#scrollToAction(before ? "auto" : "instant");
  }

  /** Where the keys start. */
  get entry() {
    return this.#buttons.get(this.#current);
  }

  /** A button that stays on offer stays the same element, so it keeps the focus and a touch that has begun.
   * @param {Choice[]} choices @param {[number, number]} size @param {string} [lang] */
  #showSpots(choices, [across, down], lang) {
    const earlier = this.#buttons;
    this.#buttons = new Map(choices.map(({ key }) => [key, earlier.get(key) ?? this.#newSpot(key)]));
    for (const [key, spot] of earlier) if (!this.#buttons.has(key)) spot.remove();
    for (const { key, label, area, is_picked } of choices) {
      const spot = /** @type {HTMLButtonElement} */ (this.#buttons.get(key));
      const [x, y, width, height] = area ?? [0, 0, across, down];
      const parts = { left: x / across, top: y / down, width: width / across, height: height / down };
      for (const [name, part] of Object.entries(parts)) spot.style.setProperty(name, `${100 * part}%`);
      spot.ariaLabel = spoken(label, lang);
      spot.ariaPressed = is_picked ? "true" : null;
    }
    if (choices.length) this.#enterAt(this.#buttons.has(this.#current) ? this.#current : choices[0].key);
  }

  /** @param {string} key */
  #newSpot(key) {
    const spot = button({ class: "spot", "data-key": key }, () => this.#onPick(key));
    spot.addEventListener("focus", () => this.#enterAt(key));
    return this.#spots.appendChild(spot);
  }

  /** @param {string} current */
  #enterAt(current) {
    this.#current = current;
    for (const [key, spot] of this.#buttons) spot.tabIndex = key === current ? 0 : -1;
  }

  /** @param {KeyboardEvent} event */
  #step(event) {
    const [arrow, choices] = [ARROWS[event.key], this.#shown?.choices ?? []];
    const from = choices.find((choice) => choice.key === this.#current);
    if (!arrow || !from || event.altKey || event.metaKey) return;
    const next = nearest(from, choices, arrow);
    if (!next) return;
    event.preventDefault();
    this.#buttons.get(next.key)?.focus({ preventScroll: isTallerThan(this.#buttons.get(next.key), this.element) });
  }

  /** The style sheet decides whether "auto" glides. @param {ScrollBehavior} behavior */
  #scrollToAction(behavior) {
    if (!this.#shown?.action) return;
    const [[, y, , height], scale] = [this.#shown.action, this.#sheet.offsetHeight / this.#shown.size[1]];
    const spare = Math.max(this.element.clientHeight - height * scale, 0);
    this.element.scrollTo({ top: y * scale - spare / 2, behavior });
  }
}

/** @type {(one: HTMLElement | undefined, other: HTMLElement) => boolean} */
const isTallerThan = (one, other) => (one?.offsetHeight ?? 0) > other.clientHeight;

/** @param {Area | null} area */
function middleOf(area) {
  const [x, y, width, height] = area ?? [0, 0, 0, 0];
  return [x + width / 2, y + height / 2];
}

/** @param {Choice} from @param {Choice[]} choices @param {[number, number]} arrow */
function nearest(from, choices, [right, down]) {
  const [x, y] = middleOf(from.area);
  const ways = choices.map((choice) => {
    const [toX, toY] = middleOf(choice.area);
    const [ahead, aside] = [(toX - x) * right + (toY - y) * down, Math.abs((toX - x) * down + (toY - y) * right)];
    return { choice, ahead, far: ahead + ASIDE * aside };
  });
  return ways.filter((way) => way.ahead > 0.5).sort((one, other) => one.far - other.far)[0]?.choice;
}
