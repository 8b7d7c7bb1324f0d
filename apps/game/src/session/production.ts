import { codeAt } from "@rehearse/api";
import {
  type Document,
  type DocumentBatch,
  documentKey,
  HeldDocuments,
  messageOf,
  NONE,
  type Note,
  type Outbox,
  type Poke,
  type ReloadReport,
  type Rename,
  renamedDocument,
  splitKey,
} from "@rehearse/bt-core";
import { type Carried, carriedInto, hasExpectations, PhysicsNeeded, World } from "@rehearse/gameplay";
import { Run } from "../run/run.ts";
import type { Gate } from "./gate.ts";

/** The version of a run that has gone on from the past, and refused the editor's documents. */
const BEHIND = -1;
const NOTHING_TO_KEEP: ReloadReport = { applied: true, problems: [], kept: 0, restarted: [], resetKeys: [] };

export interface Crew {
  readonly outbox: Outbox;
  readonly gate: Gate;
  readonly records: boolean;
  /** There is another run, or none. */
  replaced(): void;
}

/** Which scenario runs, on which version of the documents, or why none does. */
export class Production {
  run: Run | undefined;
  readonly held = new HeldDocuments();
  version = 0;
  /** The URL of the project's own code, as the editor last gave it. */
  private code = "";
  /** The scenario that was asked for, which starts as soon as the documents allow. */
  private wanted: string | null = null;
  /** What the level before handed to this one, with which every restart begins. */
  handed: Carried | undefined;
  /** What the run began with: that, or else what the tests that it comes `after` hand on. */
  carried: Carried = {};
  error: string | null = null;
  /** By scenario, in place of its own. */
  private readonly seeds = new Map<string, number>();

  /** The latest setting of each slider of the scenario that runs. */
  private readonly slid = new Map<string, Poke>();

  constructor(private readonly crew: Crew) {}

  get world(): World | undefined {
    return this.run?.world;
  }

  get scenario(): string | null {
    return this.world?.scenario.id ?? this.wanted;
  }

  /** Makes the moment in view the present, with the editor's documents. */
  branch(keepInputs: boolean): Run | undefined {
    const { run, held } = this;
    if (run?.recording.isInPast && held.differFrom(run.world.runtime.project.documents)) {
      const renames = [...run.recording.laterRenames, ...held.renames];
      this.useDocuments(held.version, []);
      if (run.recording.isInPast) [held.renames, this.version] = [renames, BEHIND];
    }
    if (run?.recording.replays) run.branch(keepInputs);
    return run;
  }

  /** A move of a node on the canvas is no edit of the run, and so no change of its past either. */
  takeDocuments(batch: DocumentBatch): void {
    const { code = this.code } = batch;
    // This throws until the code has loaded, so it comes before any change.
    codeAt(code);
    const isNewCode = code !== this.code;
    this.code = code;
    const wasCurrent = this.world !== undefined && this.version === this.held.version;
    if (this.held.take(batch) || isNewCode || !wasCurrent)
      this.crew.gate.pass(() => this.useDocuments(batch.version, batch.renames));
    else {
      this.catchUp();
      this.crew.outbox.send({ type: "reloaded", version: batch.version, report: NOTHING_TO_KEEP });
    }
  }

  /** Gives the scenario's later runs the next seed. A test keeps the one that its inputs were made for. */
  reseed(): void {
    const { world } = this;
    if (world && !hasExpectations(world.runtime.project, world.scenario.id))
      this.seeds.set(world.scenario.id, (world.seed + 1) >>> 0);
  }

  slide(key: string, value: number): Poke {
    const poke = { type: "write", entity: NONE, key, value } as const;
    this.slid.set(key, poke);
    return poke;
  }

  stop(error: string): void {
    this.wanted = this.scenario;
    this.run = undefined;
    this.error = error;
    this.crew.replaced();
  }

  private useDocuments(version: number, renames: readonly Rename[]): void {
    const { world, wanted } = this;
    const carry = JSON.stringify(world?.scenario.carry);
    const report = this.reload() ?? NOTHING_TO_KEEP;
    if (report.applied) this.catchUp();
    if (this.run && carry !== JSON.stringify(world?.scenario.carry)) this.run.carriedOut = this.run.world.carryOut();
    if (!world && wanted !== null) {
      this.start(splitKey(renamedDocument(documentKey({ kind: "scenario", id: wanted }), renames)).id);
    }
    this.crew.outbox.send({ type: "reloaded", version, report });
  }

  /** The past cannot be played again under other code, so new code begins a new recording. */
  private reload(): ReloadReport | undefined {
    const { run, held, code } = this;
    if (!run || run.code === code) return run?.recording.reload(held.all, held.renames);
    const report = run.world.reload(held.all, [...run.recording.laterRenames, ...held.renames], codeAt(code));
    if (!report.applied) return report;
    run.code = code;
    run.recordAnew();
    this.crew.replaced();
    return report;
  }

  private catchUp(): void {
    this.version = this.held.version;
    this.held.renames = [];
  }

  start(scenario: string): void {
    const { world, held } = this;
    const isRestart = world?.scenario.id === scenario;
    if (!isRestart) this.slid.clear();
    const renamed = splitKey(renamedDocument(documentKey({ kind: "scenario", id: scenario }), held.renames)).id;
    const refusal = this.begin(held.all, isRestart ? renamed : scenario);
    // A restart must not cost the last good version, while the newest is one that cannot run.
    if (
      refusal !== undefined &&
      isRestart &&
      !this.begin(world.runtime.project.documents.values(), scenario, this.run?.code)
    )
      return;
    this.catchUp();
    if (refusal === undefined) return;
    this.stop(refusal);
    this.wanted = scenario;
  }

  /** Says why the scenario cannot run, or else runs it. */
  private begin(documents: Iterable<Document>, scenario: string, code = this.code): string | undefined {
    try {
      const onNote = (note: Note): void => void (this.run?.repeats || this.crew.outbox.note(note));
      const level = { documents: [...documents], scenario, seed: this.seeds.get(scenario), registry: codeAt(code) };
      const carried = this.handed ?? carriedInto(level);
      const world = new World({ ...level, carried, onNote });
      this.carried = carried;
      this.run = new Run(world, this.crew.records, code, this.run?.devices.carriedOn());
      // A test must run as it is written.
      const sliders = hasExpectations(world.runtime.project, scenario) ? [] : world.hud();
      for (const { key = "" } of sliders) {
        const poke = this.slid.get(key);
        if (poke) this.run.recording.apply(poke);
      }
      this.crew.replaced();
    } catch (refusal) {
      if (refusal instanceof PhysicsNeeded) throw refusal;
      return messageOf(refusal);
    }
    this.error = null;
    return undefined;
  }
}
