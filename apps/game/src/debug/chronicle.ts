import {
  type Bar,
  type Entity,
  joinBars,
  NONE,
  placeKey,
  type Span,
  type Timeline,
  type Trace,
} from "@rehearse/bt-core";
import type { Chapter, Recording } from "@rehearse/gameplay";
import type { Consultant } from "./consultant.ts";
import { type Piece, Pieces } from "./pieces.ts";

/** While the game plays, the newest ticks are told once there are this many. */
const LEAST_IN_PLAY = 20;

/** How far before the start of a trace it is told what its nodes last did. */
export const RECALLED_TICKS = 600;

/** The selected agent's past, as far as somebody has wanted it. */
export class Chronicle {
  readonly pieces = new Pieces<Chapter>();
  private agent: Entity = NONE;
  private joined: { readonly of: unknown; readonly bars: readonly Bar[] } | undefined;

  follow(agent: Entity): void {
    if (agent !== this.agent) this.pieces.cut(0);
    this.agent = agent;
  }

  /** Asks for the next stretch of a span that is missing, and says whether there is one. */
  study(consultant: Consultant, recording: Recording, wanted: Span, plays: boolean): boolean {
    const { from, to } = recording.state;
    const clipped = { from: Math.max(wanted.from, from), to: Math.min(wanted.to, to) };
    const span =
      this.agent === NONE ? undefined : this.pieces.lastGap(clipped, plays && wanted.to >= to ? LEAST_IN_PLAY : 1);
    const tape = span && recording.tapeOf(span.from, span.to);
    if (span && tape) consultant.ask({ type: "chapter", agent: this.agent, span }, tape, this.pieces.expect(span));
    return span !== undefined;
  }

  private get bars(): readonly Bar[] {
    const { all } = this.pieces;
    if (this.joined?.of !== all) this.joined = { of: all, bars: joinBars(all.map(({ value }) => value.bars)) };
    return this.joined.bars;
  }

  /** A trace that also says what came before it was taken up: when its running nodes began, and how others ended. */
  dated(trace: Trace): Trace {
    if (this.pieces.all.length === 0 || trace.agent !== this.agent) return trace;
    const at = trace.watchedFrom;
    const running = this.bars.filter(({ from, to, continued }) => !continued && from < at && to >= at);
    const starts = new Map(running.map((bar) => [placeKey(bar), bar.from]));
    const nodes = trace.nodes.map((node) =>
      node.status === "running" && node.since === undefined ? { ...node, since: starts.get(placeKey(node)) } : node,
    );
    const ends = this.pieces.all
      .filter(({ from, to }) => from < at && to > at - RECALLED_TICKS)
      .flatMap(({ value }) => value.ends);
    return { ...trace, nodes, earlier: ends.filter(({ tick }) => tick < at) };
  }

  timelineOf(span: Span): Timeline {
    const isInView = ({ from, to }: Span): boolean => to >= span.from && from <= span.to;
    const pieces: readonly Piece<Chapter>[] = this.pieces.all.filter(isInView);
    const series = new Map<string, number[]>();
    for (const [name, values] of pieces.flatMap(({ value }) => value.series))
      series.set(name, (series.get(name) ?? []).concat(values));
    return {
      agent: this.agent,
      known: pieces.map(({ from, to }) => ({ from, to })),
      bars: this.bars.filter(isInView),
      marks: pieces.flatMap(({ value }) => value.marks),
      series: [...series],
    };
  }
}
