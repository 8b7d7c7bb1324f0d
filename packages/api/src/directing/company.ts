import {
  createClock,
  createRegistry,
  type Document,
  type Entity,
  type Feature,
  type Manifest,
  messageOf,
  NONE,
  type Note,
  quote,
  type ReloadReport,
  type Rename,
  Runtime,
  type Value,
  withDefinitions,
} from "@rehearse/bt-core";
import type { Director, DirectorOptions, Place, Role, Snapshot } from "./director.ts";
import { Roster } from "./roster.ts";

declare const console: Record<"info" | "warn", (text: string) => void>;

/** What an `Extension` is inside. */
export type Attach<T> = (roster: Roster<T>) => {
  readonly features: readonly Feature[];
  /** Joins the host of nodes. */
  readonly host: object;
  beforeTick?(): void;
  afterTick?(): void;
  /** An object has been added or given another role, or is about to be forgotten. */
  entered(entity: Entity): void;
  leaving?(entity: Entity): void;
  /** Gives the function that goes back to this moment. */
  save(): () => void;
};

/** A linked editor's hold on the clock. */
export interface Prompter {
  readonly paused: boolean;
  /** Times real time. */
  readonly speed: number;
  /** The ticks that it has asked for during the pause. */
  readonly owed: number;
  ticked(): void;
  note(note: Note): void;
}

function logNote({ kind, document, node, label, text }: Note): void {
  console[kind === "fault" ? "warn" : "info"](`${document}, node ${quote(node)}, ${label}: ${text}`);
}

/** The director, with what the link and the test bench need of it too. */
export class Company<T> implements Director<T> {
  readonly roster: Roster<T>;
  readonly runtime: Runtime;
  readonly manifest: Manifest;
  prompter: Prompter | undefined;
  /** Why each of those stands idle whose graph cannot run yet. Only a linked game has any. */
  readonly waiting = new Map<Entity, string>();
  private readonly parts: readonly ReturnType<Attach<T>>[];
  private readonly clock = createClock();
  /** While nodes run, those who are to go. Their nodes' ends still need them. */
  private leaving: Set<Entity> | undefined;

  constructor({ documents, nodes = [], uses = [], locate, seed, onNote = logNote }: DirectorOptions<T>) {
    const roster = new Roster<T>(locate);
    this.roster = roster;
    this.parts = uses.map((extension) => (extension as unknown as Attach<T>)(roster));
    const registry = withDefinitions(createRegistry(...this.parts.flatMap(({ features }) => features)), nodes);
    this.manifest = registry.manifest;
    this.runtime = new Runtime({
      registry,
      host: Object.assign(roster, ...this.parts.map(({ host }) => host), {
        enlist: (entity: Entity) => this.runtime.assign(entity, { team: roster.roleOf(entity).team }),
      }),
      documents,
      seed,
      onNote: (bare) => {
        const note = { ...bare, label: roster.labelOf(bare.agent) };
        this.prompter?.note(note);
        onNote(note);
      },
    });
  }

  get tick(): number {
    return this.runtime.now;
  }

  get paused(): boolean {
    return this.prompter?.paused ?? false;
  }

  /** Runs work that may call nodes, and then removes those who were to go. */
  private settling<Result>(work: () => Result): Result {
    if (this.leaving) return work();
    const leaving = new Set<Entity>();
    this.leaving = leaving;
    try {
      return work();
    } finally {
      for (const entity of leaving) {
        this.runtime.remove(entity);
        for (const part of this.parts) part.leaving?.(entity);
        this.roster.leave(entity);
        this.waiting.delete(entity);
      }
      this.leaving = undefined;
    }
  }

  private known(object: T): Entity {
    const entity = this.entityOf(object);
    if (entity === NONE) throw new Error("The director does not have this object. Add it first.");
    return entity;
  }

  /** Beside an editor, a graph that is missing or broken is about to be mended, so it stops only its own agents. */
  private cast(entity: Entity, { graph, team, values: overrides }: Role): void {
    try {
      if (graph !== undefined || this.runtime.has(entity)) this.runtime.assign(entity, { graph, team, overrides });
      this.waiting.delete(entity);
    } catch (refusal) {
      if (!this.prompter) throw refusal;
      this.waiting.set(entity, messageOf(refusal));
    }
  }

  add(object: T, role: Role = {}): Entity {
    const { roster } = this;
    const entity = roster.handleFor(object);
    return this.settling(() => {
      this.cast(entity, role);
      roster.enter(object, role);
      for (const part of this.parts) part.entered(entity);
      this.leaving?.delete(entity);
      return entity;
    });
  }

  remove(object: T): void {
    this.settling(() => this.leaving?.add(this.entityOf(object)));
  }

  entityOf(object: T): Entity {
    return this.roster.entityOf(object);
  }

  objectOf(entity: Entity): T | undefined {
    return this.roster.objectOf(entity);
  }

  /** One tick, in which `think` lets the graphs think. */
  tickWith<Result>(think: () => Result): Result {
    return this.settling(() => {
      for (const part of this.parts) part.beforeTick?.();
      const result = think();
      for (const part of this.parts) part.afterTick?.();
      this.runtime.endTick();
      return result;
    });
  }

  step(): boolean {
    const { prompter } = this;
    if (prompter?.paused && prompter.owed === 0) return false;
    this.tickWith(() => this.runtime.think());
    prompter?.ticked();
    return true;
  }

  advance(seconds: number, afterTick?: () => void): number {
    const { prompter } = this;
    const due = prompter?.paused ? prompter.owed : this.clock.advance(seconds * (prompter?.speed ?? 1));
    let ticks = 0;
    for (; ticks < due && this.step(); ticks++) afterTick?.();
    return ticks;
  }

  read(object: T, key: string): Value {
    return this.runtime.read(this.known(object), key);
  }

  write(object: T, key: string, value: Value | Place): void {
    const entity = this.known(object);
    if (!this.waiting.has(entity)) this.runtime.write(entity, key, value as Value);
  }

  send(object: T, event: string, sender?: T): void {
    this.runtime.send(this.known(object), event, sender === undefined ? NONE : this.entityOf(sender));
  }

  order(object: T, sequence: string, args?: Readonly<Record<string, Value>>): void {
    this.settling(() => this.runtime.order(this.known(object), { sequence, args }));
  }

  running(object: T): string[] {
    return this.runtime.running(this.known(object)).map(({ node }) => node);
  }

  reload(documents: Iterable<Document>, renames?: readonly Rename[]): ReloadReport {
    return this.settling(() => {
      const report = this.runtime.reload(documents, { renames });
      for (const entity of this.prompter ? this.waiting.keys() : []) this.cast(entity, this.roster.roleOf(entity));
      return report;
    });
  }

  snapshot(): Snapshot {
    const state = this.runtime.snapshot();
    const undos = [() => this.runtime.restore(state), this.roster.save(), ...this.parts.map((part) => part.save())];
    return { owner: this, undos } as unknown as Snapshot;
  }

  restore(snapshot: Snapshot): void {
    const { owner, undos } = snapshot as unknown as { owner: unknown; undos: (() => void)[] };
    if (owner !== this) throw new Error("This snapshot is not one that this director has made.");
    for (const undo of undos) undo();
  }
}
