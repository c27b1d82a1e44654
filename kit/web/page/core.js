// Asks the core, and turns each way of failing into something that can be shown.

/** @import { Line, Message, Progress } from "./line.js" */
import { LineError } from "./line-error.js";
import { words } from "./words.js";

/** Something that the teacher can mend. */
export class Refusal extends Error {
  /** @param {Message} said @param {string[][]} [details] Each in its pieces. */
  constructor({ text, option, marked }, details = []) {
    super(text);
    this.option = option;
    this.marked = marked;
    this.details = details;
  }
}

/**
 * Rejects if the signal was given, even where the answer had already come.
 * @param {Line} line @param {object} request @param {AbortSignal} [signal] @param {(at: Progress) => void} [onProgress]
 */
export async function ask(line, request, signal, onProgress) {
  await line.ready;
  signal?.throwIfAborted();
  const reply = await line.ask({ ...request, language: words.code }, signal, onProgress);
  signal?.throwIfAborted();
  if (reply.error) throw new Refusal(reply.error);
  return reply.answer;
}

/** What to tell the teacher. A fault of the page's own is thrown on. @param {unknown} error */
export function explained(error) {
  if (error instanceof Refusal) return error.message;
  if (error instanceof LineError) return words.trouble[error.why];
  throw error;
}

/** Work of which only the newest counts. */
export class Newest {
  #controller = new AbortController();

  /** Stops what went before, and gives the signal for what comes next. */
  next() {
    this.#controller.abort();
    this.#controller = new AbortController();
    return this.#controller.signal;
  }
}
