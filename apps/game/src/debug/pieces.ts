import type { Span } from "@rehearse/bt-core";

/** The most ticks of one job, so that a long span fills in as one watches. */
const LONGEST = 300;

export interface Piece<Value> extends Span {
  readonly value: Value;
}

/** What has been worked out about stretches of a recording. */
export class Pieces<Value> {
  /** In order, and without overlaps. A change makes a new list. */
  all: readonly Piece<Value>[] = [];
  /** The stretch that is being worked on, while its answer would still be true. */
  private pending: Span | undefined;

  /** Forgets all that leads to a moment or lies after it. */
  cut(tick: number): void {
    if (this.all.some(({ to }) => to >= tick)) this.all = this.all.filter(({ to }) => to < tick);
    if (this.pending && this.pending.to >= tick) this.pending = undefined;
  }

  /** Forgets what the recording no longer has. */
  trim(tick: number): void {
    if ((this.all[0]?.to ?? Number.POSITIVE_INFINITY) <= tick) this.all = this.all.filter(({ to }) => to > tick);
  }

  /** The last stretch of a span that is missing. One at the span's end waits until it has `least` ticks. */
  lastGap({ from, to }: Span, least: number): Span | undefined {
    let end = to;
    for (const piece of [...this.all.toReversed(), { from, to: from }]) {
      if (piece.from >= end) continue;
      const start = Math.max(piece.to, from, end - LONGEST);
      if (end - start >= (end === to ? least : 1)) return { from: start, to: end };
      end = piece.from;
    }
    return undefined;
  }

  /** Gives the function that takes a stretch's value. */
  expect(span: Span): (value: Value) => void {
    this.pending = span;
    return (value) => {
      if (this.pending === span) this.all = [...this.all, { ...span, value }].sort((a, b) => a.from - b.from);
    };
  }
}
