// What the game asks of a worker, and the worker's side of it.

import { codeAt, loadCode } from "@rehearse/api";
import { type Document, type DocumentKey, type Entity, messageOf, type NodeUse, type Span } from "@rehearse/bt-core";
import {
  type Chapter,
  type Documents,
  loadPhysics,
  PhysicsNeeded,
  type Tape,
  type Trail,
  takeCensus,
  tellChapter,
  traceTrails,
  World,
  type WorldSnapshot,
} from "@rehearse/gameplay";

export type Question =
  | { readonly type: "trails"; readonly entities: readonly Entity[]; readonly ticks: number }
  | { readonly type: "chapter"; readonly agent: Entity; readonly span: Span }
  | { readonly type: "census"; readonly span: Span };

export interface Answers {
  trails: Trail[];
  chapter: Chapter;
  census: NodeUse[];
}

/** In its tape each document is a number, since a worker that got fresh copies would compile them all again. */
export interface Job {
  readonly question: Question;
  readonly tape: Tape;
  /** The documents that the worker does not have yet. */
  readonly fresh: ReadonlyMap<number, Document>;
  /** Whether it may forget all that it has. */
  readonly forget: boolean;
  /** The URL of the project's own code. */
  readonly code: string;
}

export type Outcome = { readonly answer: Answers[keyof Answers] } | { readonly error: string };

/** The tape with each document swapped for something else. */
export function withDocuments({ start, log }: Tape, swap: (document: Document) => Document): Tape {
  const swapAll = (documents: Documents): Documents =>
    new Map(Array.from(documents, ([key, document]): [DocumentKey, Document] => [key, swap(document)]));
  const inSnapshot = (snapshot: WorldSnapshot): WorldSnapshot => ({
    ...snapshot,
    runtime: { ...snapshot.runtime, documents: swapAll(snapshot.runtime.documents) },
  });
  const entries = Array.from(log, ([tick, { inputs, changes }]) => {
    const swapped = changes.map((change) =>
      change.type === "reload"
        ? { ...change, documents: swapAll(change.documents), result: change.result && inSnapshot(change.result) }
        : change,
    );
    return [tick, { inputs, changes: swapped }] as const;
  });
  return { start: { ...start, snapshot: inSnapshot(start.snapshot) }, log: new Map(entries) };
}

/** Answers jobs, one after another, in a world of its own. */
export class Student {
  private readonly documents = new Map<number, Document>();
  private world: World | undefined;
  private code = "";

  private answer(question: Question, tape: Tape): Answers[keyof Answers] {
    const { scenario, runtime } = tape.start.snapshot;
    const world =
      this.world ?? new World({ documents: runtime.documents.values(), scenario, registry: codeAt(this.code) });
    // A world that has thrown is half stepped, and is not used again.
    this.world = undefined;
    const answer =
      question.type === "trails"
        ? traceTrails(world, tape, question.entities, question.ticks)
        : question.type === "chapter"
          ? tellChapter(world, tape, question.agent, question.span)
          : takeCensus(world, tape, question.span, () => performance.now());
    this.world = world;
    return answer;
  }

  async work({ question, tape: numbered, fresh, forget, code }: Job): Promise<Outcome> {
    if (forget) this.documents.clear();
    for (const [id, document] of fresh) this.documents.set(id, document);
    const tape = withDocuments(numbered, (id) => this.documents.get(id as unknown as number) as Document);
    if (code !== this.code) [this.world, this.code] = [undefined, code];
    try {
      await loadCode(code);
      try {
        return { answer: this.answer(question, tape) };
      } catch (thrown) {
        if (!(thrown instanceof PhysicsNeeded)) throw thrown;
        await loadPhysics();
        return { answer: this.answer(question, tape) };
      }
    } catch (thrown) {
      return { error: messageOf(thrown) };
    }
  }
}
