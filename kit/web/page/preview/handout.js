// Every way in which pages leave the preview. Those of a whole lesson for the whole class start its week as they go.

/**
 * @import { Choices } from "../choices.js"
 * @import { WeekStarter } from "../class/week-starter.js"
 * @import { Line } from "../line.js"
 * @import { Made, MadeFile } from "../maker.js"
 */
import { recordFile } from "../class/record-file.js";
import { explained } from "../core.js";
import { download } from "../files.js";
import { toast } from "../toast.js";
import { words } from "../words.js";
import { print } from "./printing.js";
import { zipOf } from "./zip.js";

export class Handout {
  #line;
  #choices;
  #starter;
  #onRecordSaved;

  /** @param {Line} line @param {Choices} choices @param {WeekStarter} starter @param {() => void} onRecordSaved */
  constructor(line, choices, starter, onRecordSaved) {
    this.#line = line;
    this.#choices = choices;
    this.#starter = starter;
    this.#onRecordSaved = onRecordSaved;
  }

  /** @param {Made} made @param {MadeFile} file */
  print(made, file) {
    print(file);
    this.#startWeek(made).catch(tellNotStarted);
  }

  /** @param {Made} made @param {MadeFile} file */
  download(made, file) {
    download(file);
    this.#startWeek(made).catch(tellNotStarted);
  }

  /** @param {Made} made */
  async downloadAll(made) {
    const { classes } = this.#choices;
    toast.show(words.work.packing);
    try {
      await this.#startWeek(made);
      const schoolClass = this.hasRecord(made) ? classes.latest(made.request.class?.id ?? "") : undefined;
      const record = schoolClass && (await recordFile(this.#line, schoolClass));
      download(await zipOf(this.#line, made, record?.file));
      toast.hide();
      if (!record) return;
      classes.noteDownloaded(schoolClass.id, record.edits);
      this.#onRecordSaved();
      if (record.notes.length) toast.keep(record.notes);
    } catch (error) {
      toast.show(explained(error));
    }
  }

  /** Only the zip of a set for the whole class holds the record. Any other may go to a family. @param {Made} made */
  hasRecord(made) {
    return Boolean(this.#materialForAll(made)?.is_set);
  }

  /** @param {Made} made */
  async #startWeek(made) {
    if (this.#materialForAll(made)?.by_day) await this.#starter.start(made.request.class?.id ?? "", made.request);
  }

  /** What was made, if it was made for the whole of a named class, and is no short form. @param {Made} made */
  #materialForAll({ request }) {
    if (!request.class || request.options.only || request.options.short) return undefined;
    return this.#choices.catalogue.materials.find((each) => each.name === request.material);
  }
}

/** @param {unknown} error */
function tellNotStarted(error) {
  toast.keep([words.week.notStarted, explained(error)]);
}
