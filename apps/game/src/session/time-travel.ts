import { type Breakpoint, type DebugReport, type Hit, NONE } from "@rehearse/bt-core";
import { Breaker } from "../debug/breaker.ts";
import type { HeldDocuments } from "./held-documents.ts";
import type { Run } from "./run.ts";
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
  private told: { readonly sources: readonly unknown[]; readonly isEmpty: boolean } = { sources: [], isEmpty: true };

  constructor(
    private readonly selection: Selection,
    private readonly send: (report: DebugReport) => void,
  ) {}

  arm(run: Run | undefined, breakpoints = this.breakpoints): void {
    this.breakpoints = breakpoints;
    if (run) this.breaker.arm(run.world, breakpoints);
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
    selection.follow(run.world);
    if (selection.entity !== watched) this.retrace(run);
  }

  /** Gets the trace of an agent that has only just been selected. */
  retrace(run: Run): void {
    if (this.selection.entity !== NONE) this.unarmed(run, () => run.retrace(() => this.selection.jumped()));
  }

  /** Whether the tick that has just run has hit a breakpoint. */
  breaks(run: Run): boolean {
    this.hit = this.breaker.take(run.world);
    return this.hit !== undefined;
  }

  /** Selects the agent of the latest hit, and gives the report of it. */
  takeHit(run: Run): DebugReport | undefined {
    const { hit, selection } = this;
    if (!hit) return undefined;
    this.hit = undefined;
    const label = run.world.stage.labelOf(hit.agent);
    if (label !== undefined && hit.agent !== selection.entity) {
      selection.set(run.world, hit.agent);
      this.retrace(run);
    }
    return { type: "broke", hit, label: label ?? "An agent that is now gone" };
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
