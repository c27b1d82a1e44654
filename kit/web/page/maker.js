// Keeps the pages in step with the choices. Only the newest request can ever give a result.

/**
 * @import { Choices } from "./choices.js"
 * @import { SentFile } from "./files.js"
 * @import { Line, Message, Progress } from "./line.js"
 * @typedef {SentFile & {pages: number, label: string | null, two_sided: boolean, used_again: boolean}} MadeFile
 * @typedef {{files: MadeFile[], notes: Message[], seed: string | null, sheets_of_paper: number}} Answer
 * @typedef {Answer & {request: Choices["request"], stepsChecked?: number}} Made
 * @typedef {{is: "working", progress?: Progress} | {is: "ready", made: Made} | {is: "cancelled"}
 *   | {is: "refused", refusal: Refusal} | {is: "lost", error: LineError}} State
 */
import { FORMULA } from "./catalogue.js";
import { ask, Newest, Refusal } from "./core.js";
import { LineError } from "./line-error.js";
import { words } from "./words.js";

const PAUSE_IN_TYPING = 300; // Milliseconds.
const PAUSE_BEFORE_BLAME = 2500; // Most formulas are wrong until they are finished.

export class Maker {
  /** @type {State} */
  state = { is: "working" };
  #newest = new Newest();
  #asked = "";
  #pause = 0;
  /** @type {(() => void)[]} */
  #waiting = [];
  #line;
  #onState;
  #onStart;

  /** @param {Line} line @param {(state: State) => void} onState
   * @param {() => void} onStart It may ask the core something quick, ahead of the pages. */
  constructor(line, onState, onStart) {
    this.#onStart = onStart;
    this.#line = line;
    this.#onState = onState;
  }

  /** @param {Choices["request"]} request @param {boolean} isTyping */
  make(request, isTyping) {
    const asked = JSON.stringify(request);
    const isInterrupted = this.state.is === "cancelled" || this.state.is === "lost";
    if (asked === this.#asked && !this.#pause && !isInterrupted) return;
    this.#asked = asked;
    const signal = this.#stop();
    this.#become({ is: "working" });
    const isPatient = FORMULA in request.options;
    if (isTyping) this.#pause = setTimeout(() => this.#run(request, signal, isPatient), PAUSE_IN_TYPING);
    else this.#run(request, signal);
  }

  cancel() {
    this.#stop();
    this.#become({ is: "cancelled" });
  }

  /** The pages for the choices as they now stand, once they are made. Null if there are none. */
  async current() {
    while (this.state.is === "working") await new Promise((wake) => this.#waiting.push(() => wake(null)));
    return this.state.is === "ready" ? this.state.made : null;
  }

  #stop() {
    clearTimeout(this.#pause);
    this.#pause = 0;
    return this.#newest.next();
  }

  /** @param {Choices["request"]} request @param {AbortSignal} signal
   * @param {boolean} isPatient Whether a refusal waits for her to stop typing. */
  async #run(request, signal, isPatient = false) {
    this.#pause = 0;
    this.#onStart();
    try {
      const stepsChecked = request.example && (await this.#check(request.example, signal));
      const answer = await ask(this.#line, { ask: "make", ...request }, signal, (progress) => {
        if (!signal.aborted) this.#become({ is: "working", progress });
      });
      if (!signal.aborted) this.#become({ is: "ready", made: { ...answer, request, stepsChecked } });
    } catch (error) {
      if (signal.aborted) return;
      if (error instanceof Refusal && isPatient)
        this.#pause = setTimeout(() => this.#refuse(error), PAUSE_BEFORE_BLAME);
      else if (error instanceof Refusal) this.#refuse(error);
      else if (error instanceof LineError) this.#become({ is: "lost", error });
      else throw error;
    }
  }

  /** @param {Refusal} refusal */
  #refuse(refusal) {
    this.#pause = 0;
    this.#become({ is: "refused", refusal });
  }

  /** @param {object} example @param {AbortSignal} signal @returns {Promise<number>} */
  async #check(example, signal) {
    /** @type {{steps: number, problems: {step: number, message: string}[]}} */
    const { steps, problems } = await ask(this.#line, { ask: "check", example }, signal).catch((error) => {
      throw error instanceof Refusal ? new Refusal({ text: error.message, option: "example" }) : error;
    });
    if (!problems.length) return steps;
    const faults = problems.map((each) => [words.example.step(each.step), each.message]);
    throw new Refusal({ text: words.example.wrong(faults.length), option: "example" }, faults);
  }

  /** @param {State} state */
  #become(state) {
    this.state = state;
    this.#onState(state);
    for (const wake of this.#waiting.splice(0)) wake();
  }
}
