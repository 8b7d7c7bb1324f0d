import { Hasher } from "../basics/hasher.ts";
import { seedStream } from "../basics/random.ts";
import { Status } from "../basics/status.ts";
import { createClock } from "../basics/time.ts";
import {
  type Entity,
  isValueOf,
  NONE,
  slotOf,
  type Value,
  type ValueOfType,
  type ValueType,
} from "../basics/values.ts";
import { didYouMean, quote, withCommas } from "../basics/words.ts";
import type { Problem } from "../documents/diagnostic.ts";
import { type Declaration, type Document, type DocumentKey, ownerOfKey } from "../documents/document.ts";
import type { Json, JsonObject } from "../documents/json.ts";
import { LIMITS } from "../documents/limits.ts";
import { ReadThroughNone } from "../expressions/bind.ts";
import type { Host } from "../nodes/host.ts";
import type { Registry } from "../nodes/registry.ts";
import type { Project } from "../project/project.ts";
import type { Rename } from "../project/rename.ts";
import { Binder } from "./bind-params.ts";
import { fillKeys, keptValues } from "./carry-keys.ts";
import { Frame, type Observer } from "./frame.ts";
import { haltNode, tickNode } from "./interpreter.ts";
import { Library } from "./library.ts";
import type { NodePlace } from "./program.ts";
import { type Readout, takeReadouts } from "./readouts.ts";
import { refusal, reload, renamedDocument } from "./reload.ts";
import type { Note, ReloadReport } from "./reports.ts";
import { type Sketch, takeSketch } from "./sketching.ts";
import { hashState, type RuntimeSnapshot, restoreSnapshot, takeSnapshot } from "./snapshot.ts";
import type { Table } from "./table.ts";

export interface RuntimeOptions<H> {
  readonly registry: Registry<H>;
  readonly host: H;
  readonly documents: Iterable<Document>;
  readonly seed?: number;
  /** Takes the lines of log nodes, and each node that throws, once. */
  readonly onNote?: (note: Note) => void;
}

export interface AgentOptions {
  /** An id, or `kind:id`. */
  readonly graph: string;
  /** Agents with the same team share its `team.` keys. */
  readonly team?: string;
  /** Values in place of the keys' defaults, as a document writes them. */
  readonly overrides?: JsonObject;
}

export interface ReloadOptions {
  readonly renames?: readonly Rename[];
  /** Documents that must be sound beside the graphs in use, such as the running scenario, by their keys before. */
  readonly needs?: readonly DocumentKey[];
}

/** Runs graphs for the entities of a host, one tick of 1/60 s at a time. */
export class Runtime<H extends Host = Host> {
  private readonly frame: Frame;
  private readonly clock = createClock();
  private library: Library;
  private seed: number;
  /** While a node's code runs, changes to the agents wait here. */
  private deferred: (() => void)[] | undefined;

  constructor({ registry, host, documents, seed = 1, onNote }: RuntimeOptions<H>) {
    this.frame = new Frame(host, (note) => onNote?.(note));
    this.library = new Library(documents, registry as unknown as Registry, this.frame);
    this.seed = seed;
  }

  /** The tick that runs next. */
  get now(): number {
    return this.frame.now;
  }

  /** The documents that run. */
  get project(): Project {
    return this.library.project;
  }

  /** The errors in these documents and in all that they need. */
  errorsOf(keys: readonly DocumentKey[]): Problem[] {
    return this.library.errorsOf(keys);
  }

  graphOf(entity: Entity): DocumentKey | undefined {
    return this.tableOf(entity)?.program.call.document;
  }

  private tableOf(entity: Entity): Table | undefined {
    return this.frame.agents.has(entity) ? this.frame.agents.tables[slotOf(entity)] : undefined;
  }

  /** Runs code that may call nodes, and then the changes that they asked for. */
  private guarded<T>(work: () => T): T {
    if (this.deferred) throw new Error("A node cannot tick, reload or restore the runtime that is running it.");
    const deferred: (() => void)[] = [];
    this.deferred = deferred;
    try {
      return work();
    } finally {
      this.deferred = undefined;
      for (const change of deferred) change();
    }
  }

  private enter(slot: number, table: Table): void {
    this.frame.enter(slot, table);
    this.frame.watch();
  }

  /**
   * Makes an entity an agent, or changes one. An agent that stays on its graph keeps its place, and any agent keeps
   * the values that play has written. Throws if the graph is missing or has errors.
   */
  assign(entity: Entity, options: AgentOptions): void {
    const slot = slotOf(entity);
    if (!Number.isInteger(entity) || entity < 0 || entity > 0x7fffffff || slot >= LIMITS.entities) {
      throw new Error(
        `An entity is a whole number from 0, within the limit of ${withCommas(LIMITS.entities)} entities.`,
      );
    }
    const table = this.library.table(options.graph);
    if (this.deferred) {
      this.deferred.push(() => this.assign(entity, options));
      return;
    }
    const { frame } = this;
    const { agents } = frame;
    if (this.tableOf(entity) !== table) this.halt(entity);
    // Read only now, since a halted node may have removed its agent.
    const old = this.tableOf(entity);
    agents.reserve(slot);
    if (!old) {
      this.remove(agents.entities[slot] as Entity);
      agents.entities[slot] = entity;
      agents.randomStates[slot] = seedStream(this.seed, entity);
    }
    if (old !== table) {
      old?.releaseRow(agents.rows[slot] as number);
      agents.tables[slot] = table;
      agents.rows[slot] = table.takeRow();
    }
    agents.teams[slot] = options.team ?? "";
    if (options.overrides) agents.overrides.set(slot, options.overrides);
    else agents.overrides.delete(slot);
    fillKeys(frame, slot, table.program.keys, old && keptValues(frame, slot, old.program.keys));
  }

  /** Halts the agent's running nodes. Its graph starts again on its next tick. */
  halt(entity: Entity): void {
    const table = this.tableOf(entity);
    const root = table?.program.root;
    if (this.deferred) this.deferred.push(() => this.halt(entity));
    else if (table && root) {
      this.enter(slotOf(entity), table);
      this.guarded(() => haltNode(this.frame, root));
    }
  }

  /** Halts the agent's running nodes and forgets it. From within a node, this waits until all have thought. */
  remove(entity: Entity): void {
    if (this.deferred) {
      this.deferred.push(() => this.remove(entity));
      return;
    }
    this.halt(entity);
    const { agents } = this.frame;
    const slot = slotOf(entity);
    const table = this.tableOf(entity);
    if (!table) return;
    table.releaseRow(agents.rows[slot] as number);
    agents.entities[slot] = NONE;
    agents.tables[slot] = undefined;
    agents.overrides.delete(slot);
    agents.inboxes.delete(slot);
  }

  private tickSlot(slot: number, table: Table): Status {
    const { frame } = this;
    const { root } = table.program;
    this.enter(slot, table);
    const status = root === undefined ? Status.Failure : tickNode(frame, root);
    if (frame.agents.inboxes.size !== 0) frame.agents.clearArrived(slot, frame.now);
    return status;
  }

  /** Ticks one agent's graph, without moving time on. A root that has finished starts again. */
  tickAgent(entity: Entity): Status {
    const table = this.tableOf(entity);
    if (!table) throw new Error(`Entity ${entity} is not an agent. Assign it a graph first.`);
    return this.guarded(() => {
      const status = this.tickSlot(slotOf(entity), table);
      this.frame.batches.run();
      return status;
    });
  }

  /** Ticks every agent's graph in the order of their slots, and then what they have deferred, without moving time on. */
  think(): void {
    this.guarded(() => {
      const { tables } = this.frame.agents;
      for (let slot = 0; slot < tables.length; slot++) {
        const table = tables[slot];
        if (table !== undefined) this.tickSlot(slot, table);
      }
      this.frame.batches.run();
    });
  }

  endTick(): void {
    this.frame.now++;
  }

  /** One whole tick. */
  step(): void {
    this.think();
    this.endTick();
  }

  /** Takes as many steps as a frame of this length is worth, up to a bound, and says how many. */
  advance(seconds: number): number {
    const ticks = this.clock.advance(seconds);
    for (let tick = 0; tick < ticks; tick++) this.step();
    return ticks;
  }

  /** Sends an event from the host. It arrives when the agent next thinks; from within a node, on the next tick. */
  send(entity: Entity, name: string, sender: Entity = NONE): void {
    const { agents, now } = this.frame;
    if (agents.has(entity)) agents.post(slotOf(entity), name, sender, this.deferred ? now + 1 : now);
  }

  /** The keys of an agent's blackboard, shared ones included. */
  keysOf(entity: Entity): Declaration[] {
    return [...(this.tableOf(entity)?.program.keys.values() ?? [])];
  }

  private keyOf(entity: Entity, name: string): Declaration {
    const keys = this.tableOf(entity)?.program.keys;
    const key = keys?.get(name);
    if (!key) throw new Error(`Entity ${entity} has no key ${quote(name)}.${didYouMean(name, keys?.keys() ?? [])}`);
    return key;
  }

  read(entity: Entity, name: string): Value {
    const { frame } = this;
    const key = this.keyOf(entity, name);
    const value = frame.readAs(entity, frame.blackboard.access(key, frame).get);
    return key.type === "entity" && value !== NONE && frame.host.isAlive?.(value as Entity) === false ? NONE : value;
  }

  write(entity: Entity, name: string, value: Value): void {
    this.writeKey(entity, this.keyOf(entity, name), value);
  }

  /** Writes a `world.` key that a document declares, whether or not any agent has it yet. */
  writeWorld(key: Declaration, value: Value): void {
    if (ownerOfKey(key.name) !== "world") throw new Error(`${quote(key.name)} does not start with "world.".`);
    this.writeKey(NONE, key, value);
  }

  private writeKey(entity: Entity, key: Declaration, value: Value): void {
    if (!isValueOf(key.type, value)) throw new Error(`The key ${quote(key.name)} takes a value of type ${key.type}.`);
    const { frame } = this;
    frame.readAs(entity, () => frame.blackboard.access(key, frame).set(value));
  }

  /**
   * Compiles a value of an expression field of a checked document, valid until the next reload. With a `subject`, such
   * as an actor, it can read that document's keys. The result is undefined when it reads through none.
   */
  evaluator<Type extends ValueType>(
    document: DocumentKey,
    stored: Json | undefined,
    type: Type,
    subject?: DocumentKey,
  ): (self?: Entity) => ValueOfType[Type] | undefined {
    const read = new Binder(this.library, document, new Map(), new Map(), subject).bind(stored, type);
    return (self = NONE) => {
      try {
        return this.frame.readAs(self, read) as ValueOfType[Type];
      } catch (thrown) {
        if (thrown instanceof ReadThroughNone) return undefined;
        throw thrown;
      }
    };
  }

  /** Swaps in a whole new set of documents for every agent at once, or refuses it and runs on unchanged. */
  reload(documents: Iterable<Document>, { renames = [], needs = [] }: ReloadOptions = {}): ReloadReport {
    const next = new Library(documents, this.library.registry, this.frame);
    const needed = needs.map((key) => renamedDocument(key, renames));
    const errors = next.errorsOf(needed);
    if (errors.length > 0) return refusal(errors);
    return this.guarded(() => {
      const report = reload(this.library, next, renames, needed, (slot, table) => this.enter(slot, table));
      if (report.applied) this.library = next;
      return report;
    });
  }

  snapshot(): RuntimeSnapshot {
    return takeSnapshot(this.library, this.seed);
  }

  /** Goes back to a snapshot, documents included. No node is halted: the state is simply replaced. */
  restore(snapshot: RuntimeSnapshot): void {
    this.guarded(() => {
      this.library = this.library.holding(snapshot.documents);
      this.seed = snapshot.seed;
      restoreSnapshot(this.library, snapshot);
    });
  }

  /** A digest of the state. A host passes a hasher that has its own state in it. */
  hash(hasher = new Hasher()): string {
    hashState(this.frame, hasher);
    return hasher.digest();
  }

  /** Shows one agent's nodes, or every agent's, to an observer, in place of any earlier one. */
  observe(observer: Observer | undefined, agent?: Entity): void {
    this.frame.watching = observer && { observer, agent };
  }

  /** What the agent's nodes say of their state. */
  readouts(entity: Entity): Readout[] {
    const table = this.tableOf(entity);
    if (!table) return [];
    return this.guarded(() => {
      this.frame.enter(slotOf(entity), table);
      return takeReadouts(this.frame, table.program, this.library.registry);
    });
  }

  /** What the agent's running nodes draw of their workings, as things now stand. */
  sketch(entity: Entity): Sketch {
    const table = this.tableOf(entity);
    if (!table) return { figures: [], readouts: [], curves: [] };
    return this.guarded(() => {
      this.frame.enter(slotOf(entity), table);
      return takeSketch(this.frame, table.program, this.library.registry, this.project);
    });
  }

  /** The agent's running nodes. */
  running(entity: Entity): NodePlace[] {
    const table = this.tableOf(entity);
    if (!table) return [];
    const base = (this.frame.agents.rows[slotOf(entity)] as number) * table.program.markCount;
    return table.program.nodes.filter(({ mark }) => table.marks[base + mark] !== 0).map(({ place }) => place);
  }
}
