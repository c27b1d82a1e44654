// A cell for a ticket's score. One key fills it and moves down, so thirty scores are thirty keys.

import { h, markInvalid } from "../dom.js";

const SCORE = /^[0-3]$/;
const BLANK = /^[\s-]*$/;

/**
 * @param {number | null | undefined} score
 * @param {{enter: (scores: (number | null)[]) => void, move: (by: number) => void, refuse: () => void}} actions
 *   `enter` is given this pupil's score, and those of the pupils below if a column was pasted.
 */
export function scoreCell(score, { enter, move, refuse }) {
  const input = h("input", { type: "text", inputmode: "numeric", autocomplete: "off", value: score, class: "score" });
  let standing = input.value;

  /** @param {string[]} typed @param {boolean} movesOn */
  function take(typed, movesOn) {
    const isAllowed = typed.every((each) => SCORE.test(each) || BLANK.test(each));
    markInvalid(input, !isAllowed);
    if (!isAllowed) {
      input.value = standing;
      input.select();
      return refuse();
    }
    enter(typed.map((each) => (SCORE.test(each) ? Number(each) : null)));
    standing = input.value;
    if (movesOn) move(typed.length);
  }

  input.addEventListener("focus", () => {
    standing = input.value;
    input.select();
  });
  input.addEventListener("blur", () => markInvalid(input, false));
  input.addEventListener("input", (event) => {
    const typed = (event instanceof InputEvent && event.data) || input.value;
    take([typed.trim()], typed !== "");
  });
  input.addEventListener("paste", (event) => {
    event.preventDefault();
    const lines = (event.clipboardData?.getData("text") ?? "").replace(/\r?\n$/, "").split("\n");
    take(
      lines.map((line) => line.trim()),
      true,
    );
  });
  return input;
}
