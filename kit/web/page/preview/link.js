// Copy link, which says what the link holds and what it does not.

/** @import { Choices } from "../choices.js" */
import { isFile } from "../catalogue.js";
import { toast } from "../toast.js";
import { labelOf, words } from "../words.js";

/** @param {Choices} choices */
export async function copyLink(choices) {
  const say = words.link;
  const leftOut = choices.fields.filter((field) => (field.private || isFile(field)) && choices.isChanged(field));
  const isWhole = !choices.ownExample && !leftOut.length;
  const sentences = [
    (await isCopied(location.href)) ? say.copied : say.notCopied,
    isWhole ? say.makesThese : say.makesOthers,
    Boolean(choices.texts().title) && say.hasTitle,
    choices.ownExample && say.noExample,
    leftOut.length > 0 && say.leavesOut(leftOut.map(labelOf)),
    location.protocol === "file:" && say.fromFile,
  ].filter((each) => typeof each === "string");
  if (sentences.length > 2) toast.keep(sentences);
  else toast.show(sentences.join(" "));
}

/** @param {string} text */
async function isCopied(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
