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

/** What had happened by the tick on which the watching began. */
interface Past extends Pick<Trace, "earlier"> {
  readonly of: unknown;
  readonly at: number;
  /** The runs that were under way, by the id of their node. */
  readonly starts: ReadonlyMap<string, readonly Bar[]>;
}

/** The selected agent's past, as far as somebody has wanted it. */
export class Chronicle {
  readonly pieces = new Pieces<Chapter>();
  private agent: Entity = NONE;
  private joined: { readonly of: unknown; readonly bars: readonly Bar[] } | undefined;
  private past: Past | undefined;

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
    const { starts, earlier } = this.pastAt(trace.watchedFrom);
    const nodes = trace.nodes.map((each) => {
      if (each.status !== "running" || each.since !== undefined) return each;
      const since = starts.get(each.node)?.find((bar) => placeKey(bar) === placeKey(each))?.from;
      return since === undefined ? each : { ...each, since };
    });
    return { ...trace, nodes, earlier };
  }

  /** It is wanted for every trace, and changes only with the pieces. */
  private pastAt(at: number): Past {
    const { all } = this.pieces;
    if (this.past?.of === all && this.past.at === at) return this.past;
    const starts = new Map<string, Bar[]>();
    for (const bar of this.bars)
      if (!bar.continued && bar.from < at && bar.to >= at) starts.set(bar.node, [bar, ...(starts.get(bar.node) ?? [])]);
    const ends = all.filter(({ from, to }) => from < at && to > at - RECALLED_TICKS).flatMap(({ value }) => value.ends);
    this.past = { of: all, at, starts, earlier: ends.filter(({ tick }) => tick < at) };
    return this.past;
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
