import {
  type DebugReport,
  type Entity,
  type Interests,
  NONE,
  type NodeUse,
  type Span,
  type Trace,
} from "@rehearse/bt-core";
import type { Recording } from "@rehearse/gameplay";
import type { Run } from "../run/run.ts";
import { Chronicle, RECALLED_TICKS } from "./chronicle.ts";
import { Consultant, type Office } from "./consultant.ts";
import { heatOf, listAgents } from "./crowd.ts";
import { Forecast } from "./forecast.ts";
import { Pieces } from "./pieces.ts";

/** While the game plays, the crowd is reported after this many ticks, and counted after this many. */
const CROWD_TICKS = 15;
const CENSUS_TICKS = 60;

/** The game as an analyst sees it. */
export interface Scene {
  readonly run: Run | undefined;
  readonly selected: Entity;
  /** It is paused, or over. */
  readonly standsStill: boolean;
  /** Grows with each change. */
  readonly revision: number;
}

export interface Outlets extends Office {
  send(report: DebugReport): void;
  /** The trails have changed. */
  redraw(): void;
  /** More is known of the selected agent's past. */
  retell(): void;
}

/** Works out what the editor has on show, and nothing else: the timeline, the trails, the agents and the heat. */
export class Analyst {
  interests: Interests = { timeline: null, agents: false, heat: false, trails: null };
  readonly forecast: Forecast;
  private readonly chronicle = new Chronicle();
  private readonly census = new Pieces<NodeUse[]>();
  /** Trails have a helper of their own, so that a drag never waits for the past. */
  private readonly ofFuture: Consultant;
  private readonly ofPast: Consultant;
  private recording: Recording | undefined;
  /** The past that the trace of a paused game is missing. */
  private undated: Span | undefined;
  /** What each kind of report was last made from. */
  private readonly sent = new Map<string, readonly unknown[]>();

  constructor(private readonly outlets: Outlets) {
    this.ofFuture = new Consultant(outlets);
    this.ofPast = new Consultant(outlets);
    this.forecast = new Forecast(this.ofFuture);
  }

  /** Adds to a trace what only the recording knows. */
  dated(original: Trace, { run, standsStill }: Scene): Trace {
    const trace = this.chronicle.dated(original);
    const isUndated = ({ status, since, document, node }: Trace["nodes"][number]): boolean =>
      status === "running" && since === undefined && run?.world.runtime.project.shapeOf(document).root !== node;
    const to = trace.watchedFrom;
    this.undated = standsStill ? { from: trace.nodes.some(isUndated) ? 0 : to - RECALLED_TICKS, to } : undefined;
    return trace;
  }

  private rewritten(tick: number): void {
    this.chronicle.pieces.cut(tick);
    this.census.cut(tick + 1);
    this.forecast.outdate();
    this.ofFuture.revive();
    this.ofPast.revive();
  }

  private isNews(kind: string, ...sources: unknown[]): boolean {
    const before = this.sent.get(kind);
    this.sent.set(kind, sources);
    return !before || sources.some((source, index) => source !== before[index]);
  }

  private study(recording: Recording, plays: boolean): void {
    const { chronicle, census, ofPast, interests, undated } = this;
    chronicle.pieces.trim(recording.state.from);
    census.trim(recording.state.from);
    if (ofPast.isBusy || (interests.timeline && chronicle.study(ofPast, recording, interests.timeline, plays))) return;
    if (undated && !plays && chronicle.study(ofPast, recording, undated, plays)) return;
    const span = interests.heat ? census.lastGap(recording.state, plays ? CENSUS_TICKS : 1) : undefined;
    const tape = span && recording.tapeOf(span.from, span.to);
    if (span && tape) ofPast.ask({ type: "census", span }, tape, census.expect(span));
  }

  private report({ world, recording }: Run, { selected, standsStill, revision }: Scene): void {
    const { outlets, chronicle, census } = this;
    const { timeline, agents, heat } = this.interests;
    const moment = standsStill ? `at ${revision}` : Math.floor(world.tick / CROWD_TICKS);
    if (this.isNews("timeline", timeline?.from, timeline?.to, selected, chronicle.pieces.all) && timeline)
      outlets.send({ type: "timeline", timeline: chronicle.timelineOf(timeline) });
    if (this.isNews("agents", agents, moment) && agents) outlets.send({ type: "agents", agents: listAgents(world) });
    if (this.isNews("heat", heat, moment, census.all) && heat) {
      const complete = census.all.length > 0 && !census.lastGap(recording.state, standsStill ? 1 : 4 * CENSUS_TICKS);
      outlets.send({ type: "heat", heat: heatOf(world, census.all, complete) });
    }
  }

  /** Call it after every change and every frame. */
  update(scene: Scene): void {
    const { run, selected, standsStill } = scene;
    const { outlets, chronicle, forecast } = this;
    const { trails } = this.interests;
    if (run?.recording !== this.recording) {
      this.recording = run?.recording;
      this.rewritten(-1);
      forecast.update(undefined, [], outlets.redraw);
      if (run) run.recording.onRewrite = (tick) => this.rewritten(tick);
    }
    chronicle.follow(selected);
    if (this.isNews("story", chronicle.pieces.all) && this.undated && chronicle.pieces.all.length > 0) outlets.retell();
    const trailed = trails && standsStill && !run?.isOver ? new Set([selected, ...trails]) : [];
    const entities = [...trailed].filter((entity) => entity !== NONE && run?.world.stage.isAlive(entity));
    if (forecast.update(run, entities, outlets.redraw)) outlets.redraw();
    if (!run) return;
    this.study(run.recording, !standsStill);
    this.report(run, scene);
  }
}
