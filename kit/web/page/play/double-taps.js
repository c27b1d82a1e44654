// A double tap is one tap, and a held key is one press. Otherwise the second would press what the first had brought up.

const DOUBLE_TAP = 600; // Milliseconds. Children are slower than a desktop's usual 500.
const TO_NOTICE = 350; // Milliseconds, from a change on the screen.
const SAME_PLACE = 40; // Pixels.
const GUARDED = ".play, .play-dialog";
const CONTROLS = "button, input, select";

/** @type {{control: Element, x: number, y: number, until: number, isGuarded: boolean} | null} */
let last = null;

/** Call it when a tap's answer is shown: a slow one can replace a button just as an impatient finger lands. */
export function allowTimeToNotice() {
  if (last) last.until = Math.max(last.until, performance.now() + TO_NOTICE);
}

/** @param {MouseEvent} event @param {Element} target */
function isSecondTap(event, target) {
  if (!last || performance.now() > last.until) return false;
  if (!last.isGuarded && !document.querySelector(".play-dialog[open]")) return false;
  if (Math.hypot(event.clientX - last.x, event.clientY - last.y) > SAME_PLACE) return false;
  if (last.control.contains(target)) return last.control.matches("button:not([data-repeats])");
  // While the first is still there, this is a quick tap on its neighbour.
  return !last.control.contains(document.elementFromPoint(last.x, last.y));
}

/** @param {MouseEvent} event */
function watch(event) {
  const { target, clientX: x, clientY: y } = event;
  if (!(target instanceof Element) || !event.detail) return; // A key or a screen reader made it.
  if (isSecondTap(event, target)) {
    event.preventDefault();
    event.stopPropagation();
  } else if (event.type === "click") {
    const [control, isGuarded] = [target.closest(CONTROLS), Boolean(target.closest(GUARDED))];
    last = control && { control, x, y, until: performance.now() + DOUBLE_TAP, isGuarded };
  }
}

addEventListener("mousedown", watch, true); // It would move the focus.
addEventListener("click", watch, true);
addEventListener(
  "keydown",
  (event) => {
    last = null;
    const isHeld = event.repeat && event.key === "Enter";
    if (isHeld && event.target instanceof Element && event.target.closest(GUARDED)) event.preventDefault();
  },
  true,
);
