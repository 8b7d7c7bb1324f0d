import {
  Breaker,
  type Breakpoint,
  type DebugReport,
  type Entity,
  type HeldDocuments,
  type Hit,
  NONE,
} from "@rehearse/bt-core";
import { breakableOf } from "../debug/crowd.ts";
import type { Run } from "../run/run.ts";
import type { Selection } from "./selection.ts";

/** A future that has yet to be simulated is gone through in frames of this many ticks. */
const NEW_TICKS_A_FRAME = 240;

/** Moves a run through its recording with the selection in step, and stops it at breakpoints. */
export class TimeTravel {
  /** Times real time. */
  speed = 1;
  /** The moment that a seek has yet to reach. */
  goal: number | undefined;
  private readonly breaker = new Breaker();
  private breakpoints: readonly Breakpoint[] = [];
  private hit: Hit | undefined;
  /** The moment of a hit that was reported a tick early. */
  private announced = -1;
  private awaited: { readonly agent: Entity; hasArrived: boolean } | undefined;
  private told: { readonly sources: readonly unknown[]; readonly isEmpty: boolean } = { sources: [], isEmpty: true };

  constructor(
    private readonly selection: Selection,
    private readonly send: (report: DebugReport) => void,
  ) {}

  arm(run: Run | undefined, breakpoints = this.breakpoints): void {
    this.breakpoints = breakpoints;
    if (run) this.breaker.arm(breakableOf(run.world), breakpoints);
  }

  /** Ticks that are only gone through on the way to a moment hit nothing. */
  private unarmed(run: Run, work: () => void): void {
    this.breaker.disarm(run.world);
    work();
    this.arm(run);
  }

  seek(run: Run, wanted: number): void {
    const { selection } = this;
    const tick = run.recording.clamp(wanted);
    const watched = selection.entity;
    this.unarmed(run, () => run.seek(tick, () => selection.jumped(), NEW_TICKS_A_FRAME));
    this.goal = run.world.tick < tick ? tick : undefined;
    const { awaited } = this;
    if (awaited && this.goal === undefined) {
      // One who has gone on that very tick is seen on the tick before.
      if (awaited.agent !== NONE && !run.world.stage.isAlive(awaited.agent))
        this.unarmed(run, () => run.seek(tick - 1, () => {}));
      selection.set(run.world, awaited.agent);
      awaited.hasArrived = true;
    }
    selection.follow(run.world);
    if (selection.entity !== watched) this.retrace(run);
  }

  /** Plays a new run up to a moment, and selects an agent there. */
  revisit(run: Run, tick: number, agent: Entity): void {
    run.recording.extendTo(tick);
    this.awaited = { agent, hasArrived: false };
    this.seek(run, tick);
  }

  /** True once, when a revisit has come to its moment. One that has been given up is forgotten. */
  hasArrived(): boolean {
    const { awaited } = this;
    if (this.goal === undefined) this.awaited = undefined;
    return awaited?.hasArrived === true;
  }

  /** Gets the trace of an agent that has only just been selected. */
  retrace(run: Run): void {
    if (this.selection.entity !== NONE) this.unarmed(run, () => run.retrace(() => this.selection.jumped()));
  }

  /** Whether the tick that has just run has hit a breakpoint. */
  breaks(run: Run): boolean {
    const hit = this.breaker.take(breakableOf(run.world));
    this.hit = run.world.tick === this.announced ? undefined : hit;
    this.announced = -1;
    return this.hit !== undefined;
  }

  /** Selects the agent of the latest hit, and gives the report of it. */
  takeHit(run: Run): DebugReport | undefined {
    const { hit, selection } = this;
    if (!hit) return undefined;
    this.hit = undefined;
    // An agent that has gone in that very tick can only be seen before it.
    const isLast = !run.world.stage.isAlive(hit.agent);
    if (isLast) {
      this.announced = run.world.tick;
      this.seek(run, run.world.tick - 1);
    }
    const label = run.world.stage.labelOf(hit.agent);
    if (label !== undefined && hit.agent !== selection.entity) {
      selection.set(run.world, hit.agent);
      this.retrace(run);
    }
    return {
      type: "broke",
      hit,
      label: label === undefined ? "an agent that has gone" : isLast ? `${label} on the next tick, its last` : label,
    };
  }

  /** Tells the editor of the graphs that this moment has in other versions than it, whenever those change. */
  reportPast(run: Run | undefined, held: HeldDocuments): void {
    const project = run?.recording.isInPast ? run.world.runtime.project : undefined;
    const sources = [project, held.version];
    if (sources.every((source, index) => source === this.told.sources[index])) return;
    const older = project ? held.otherVersionsIn(project.documents) : [];
    const documents = older.filter(({ kind }) => project?.kinds.get(kind)?.graph);
    if (documents.length > 0 || !this.told.isEmpty) this.send({ type: "past", documents });
    this.told = { sources, isEmpty: documents.length === 0 };
  }
}
