/** The core cannot be reached. The page has words for each cause. */
export class LineError extends Error {
  /** @param {"server" | "no-webassembly" | "not-loaded" | "crashed"} why */
  constructor(why) {
    super(why);
    this.why = why;
  }
}
