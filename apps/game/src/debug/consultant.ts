import type { Document } from "@rehearse/bt-core";
import type { Tape } from "@rehearse/gameplay";
import { type Answers, type Job, type Outcome, type Question, withDocuments } from "./jobs.ts";

/** A worker, which is given one job at a time. */
export type Helper = (job: Job) => Promise<Outcome>;

/** A helper is made to forget its documents once it has this many beyond the project's own. */
const MOST_OLD_DOCUMENTS = 500;

export interface Office {
  hire(): Helper;
  /** The URL of the code that the recording ran. */
  code(): string;
  /** Called when a helper is free again. */
  wake(): void;
  complain(text: string): void;
}

/** Puts questions to one helper, which is hired for the first. */
export class Consultant {
  /** After an error it stays busy, or the same question would be put for ever. */
  isBusy = false;
  private failed = false;
  private helper: Helper | undefined;
  private readonly ids = new Map<Document, number>();

  constructor(private readonly office: Office) {}

  /** Gives it another chance after an error. */
  revive(): void {
    if (this.failed) this.isBusy = this.failed = false;
  }

  private pack(question: Question, tape: Tape): Job {
    const { ids } = this;
    const fresh = new Map<number, Document>();
    const forget = ids.size > tape.start.snapshot.runtime.documents.size + MOST_OLD_DOCUMENTS;
    if (forget) ids.clear();
    const numbered = withDocuments(tape, (document) => {
      if (!ids.has(document)) fresh.set(ids.size, document);
      ids.set(document, ids.get(document) ?? ids.size);
      return ids.get(document) as unknown as Document;
    });
    return { question, tape: numbered, fresh, forget, code: this.office.code() };
  }

  ask<Asked extends Question>(question: Asked, tape: Tape, take: (answer: Answers[Asked["type"]]) => void): void {
    this.isBusy = true;
    this.helper ??= this.office.hire();
    void this.helper(this.pack(question, tape)).then((outcome) => {
      this.isBusy = this.failed = "error" in outcome;
      if ("error" in outcome) this.office.complain(`The debugger cannot play the recording again. ${outcome.error}`);
      else take(outcome.answer as Answers[Asked["type"]]);
      this.office.wake();
    });
  }
}
