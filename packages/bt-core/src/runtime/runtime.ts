import { Hasher } from "../basics/hasher.ts";
import { seedStream } from "../basics/random.ts";
import { Status } from "../basics/status.ts";
import { createClock } from "../basics/time.ts";
import { type Entity, NONE, slotOf } from "../basics/values.ts";
import { withCommas } from "../basics/words.ts";
import type { Problem } from "../documents/diagnostic.ts";
import type { Document, DocumentKey } from "../documents/document.ts";
import type { JsonObject } from "../documents/json.ts";
import { LIMITS } from "../documents/limits.ts";
import type { Mail, OrderOptions, Queues } from "../nodes/context.ts";
import type { Host } from "../nodes/host.ts";
import type { Registry } from "../nodes/registry.ts";
import { addOrder, endOrders, haltOrder, hasRoom, prepareOrder, runQueue } from "../orders/queue.ts";
import type { Project } from "../project/project.ts";
import type { Rename } from "../project/rename.ts";
import { fillKeys, keptValues } from "./carry-keys.ts";
import { tickDecidingEvery } from "./deciding.ts";
import { Frame } from "./frame.ts";
import { Inspection } from "./inspection.ts";
import { haltNode, tickNode } from "./interpreter.ts";
import { Library, NO_GRAPH } from "./library.ts";
import type { CompiledNode } from "./program.ts";
import { refusal, reload, renamedDocument } from "./reload.ts";
import type { Note, ReloadReport } from "./reports.ts";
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
  /** An id, or `kind:id`. Without a graph, the agent only takes orders. */
  readonly graph?: string;
  /** Agents with the same team share its `team.` keys. */
  readonly team?: string;
  /** Values in place of the keys' defaults, as a document writes them. */
  readonly overrides?: JsonObject;
}

export interface ReloadOptions<H = Host> {
  /** New code. Snapshots from before it can no longer be restored. */
  readonly registry?: Registry<H>;
  readonly renames?: readonly Rename[];
  /** Documents that must be sound beside the graphs in use, such as the running scenario, by their keys before. */
  readonly needs?: readonly DocumentKey[];
}

/** Runs graphs for the entities of a host, one tick of 1/60 s at a time. */
export class Runtime<H extends Host = Host> extends Inspection implements Queues {
  protected readonly frame: Frame;
  private readonly clock = createClock();
  protected library: Library;
  private seed: number;
  /** While a node's code runs, changes to the agents wait here. */
  private deferred: (() => void)[] | undefined;
  /** Whether a queue is running, so that an order given now waits for the next tick. */
  private inQueue = false;
  /** The tick in which graphs last began to think. */
  private thoughtAt = -1;

  constructor({ registry, host, documents, seed = 1, onNote }: RuntimeOptions<H>) {
    super();
    this.frame = new Frame(host, this, (note) => onNote?.(note));
    this.library = Library.opening(documents, registry as unknown as Registry, this.frame);
    this.seed = seed;
  }

  /** The tick that runs next. */
  get now(): number {
    return this.frame.now;
  }

  /** Whether a tick is under way, from the first thought in it to its end. */
  get isThinking(): boolean {
    return this.thoughtAt === this.frame.now;
  }

  /** During a tick, whether the agent that is being ticked may change its mind. */
  get decides(): boolean {
    return this.frame.decides;
  }

  /** The documents that run. */
  get project(): Project {
    return this.library.project;
  }

  /** The errors in these documents and in all that they need. */
  errorsOf(keys: readonly DocumentKey[]): Problem[] {
    return this.library.errorsOf(keys);
  }

  /** Whether the entity is an agent, with or without a graph. */
  has(entity: Entity): boolean {
    return this.frame.agents.has(entity);
  }

  graphOf(entity: Entity): DocumentKey | undefined {
    return this.tableOf(entity)?.program.call.document || undefined;
  }

  private tableOf(entity: Entity): Table | undefined {
    return this.frame.agents.has(entity) ? this.frame.agents.tables[slotOf(entity)] : undefined;
  }

  /** Runs code that may call nodes, and then the changes that they asked for. */
  protected guarded<T>(work: () => T): T {
    if (this.deferred) throw new Error("A node cannot tick, reload or restore the runtime that is running it.");
    const deferred: (() => void)[] = [];
    this.deferred = deferred;
    try {
      return work();
    } finally {
      this.deferred = undefined;
      this.frame.batches.drop();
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
    const table = this.library.table(options.graph ?? NO_GRAPH);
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
      agents.undecided[slot] = Number(table.program.decisionTicks > 1);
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

  /** Halts the agent's order and its running nodes, and forgets it. From within a node, this waits until all have thought. */
  remove(entity: Entity): void {
    if (this.deferred) {
      this.deferred.push(() => this.remove(entity));
      return;
    }
    const { agents, orders } = this.frame;
    const slot = slotOf(entity);
    if (agents.has(entity) && orders.tables.has(slot)) this.guarded(() => haltOrder(this.frame, slot));
    this.halt(entity);
    const table = this.tableOf(entity);
    if (!table) return;
    endOrders(this.frame, slot, "cancelled");
    table.releaseRow(agents.rows[slot] as number);
    agents.entities[slot] = NONE;
    agents.tables[slot] = undefined;
    agents.overrides.delete(slot);
    agents.inboxes.delete(slot);
  }

  private tickSlot(slot: number, table: Table): Status {
    const { frame } = this;
    const { root, decisionTicks } = table.program;
    this.thoughtAt = frame.now;
    this.enter(slot, table);
    const status =
      root === undefined
        ? Status.Failure
        : decisionTicks === 1
          ? tickNode(frame, root)
          : tickDecidingEvery(decisionTicks, frame, root);
    this.finishSlot(slot);
    return status;
  }

  /** What follows the tick of an agent's own graph: its order, and forgetting the events that it has seen. */
  private finishSlot(slot: number): void {
    const { frame } = this;
    if (frame.orders.queues.size !== 0) {
      this.inQueue = true;
      runQueue(this.library, slot);
      this.inQueue = false;
    }
    if (frame.agents.inboxes.size !== 0) frame.agents.clearArrived(slot, frame.now);
  }

  /**
   * Ticks the agents from a slot on that share a table, and gives the last one's slot. All that is the same for them is
   * looked up once. Nobody may be watching, and it stops as soon as there are orders or events.
   */
  private tickRun(from: number, table: Table, root: CompiledNode): number {
    const { frame } = this;
    const { tables, entities, rows, inboxes } = frame.agents;
    const { queues } = frame.orders;
    const { markCount, blankMemory, decisionTicks } = table.program;
    const memoryCount = blankMemory.length;
    this.thoughtAt = frame.now;
    this.enter(from, table);
    for (let slot = from; ; slot++) {
      const row = rows[slot] as number;
      frame.slot = slot;
      frame.self = entities[slot] as number;
      frame.markBase = row * markCount;
      frame.memoryBase = row * memoryCount;
      if (decisionTicks === 1) tickNode(frame, root);
      else tickDecidingEvery(decisionTicks, frame, root);
      if (queues.size + inboxes.size !== 0 || slot + 1 === tables.length || tables[slot + 1] !== table) return slot;
    }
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
        if (table === undefined) continue;
        const { root } = table.program;
        if (root === undefined || this.frame.watching !== undefined) this.tickSlot(slot, table);
        else {
          slot = this.tickRun(slot, table, root);
          this.finishSlot(slot);
        }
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

  /** The events in an agent's inbox. */
  mailOf(entity: Entity): readonly Mail[] {
    return (this.has(entity) && this.frame.agents.inboxes.get(slotOf(entity))) || [];
  }

  /** Sends an event from the host. It arrives when the agent next thinks; from within a node, on the next tick. */
  send(entity: Entity, name: string, sender: Entity = NONE): void {
    const { agents, now } = this.frame;
    this.frame.host.hear?.(name, sender);
    if (agents.has(entity)) agents.post(slotOf(entity), name, sender, this.deferred ? now + 1 : now);
  }

  /**
   * Gives an agent a command sequence. It starts when the agent next thinks, or on this tick if its own graph gives it.
   * False if the queue is full. Throws if the sequence is missing or has errors.
   */
  order(entity: Entity, options: OrderOptions): boolean {
    const { frame, deferred } = this;
    const ofAnother = deferred !== undefined && entity !== frame.self;
    const order = prepareOrder(this.library, options, frame.now + Number(ofAnother || this.inQueue));
    const room = hasRoom(frame, entity, options);
    const add = (): void => {
      if (!frame.agents.has(entity) && frame.host.isAlive?.(entity) !== false) frame.host.enlist?.(entity);
      // A reload may have come in between.
      if (this.errorsOf([order.sequence]).length === 0) addOrder(frame, entity, order, options);
    };
    if (ofAnother) deferred.push(add);
    else add();
    return room;
  }

  /** Drops the orders that wait. The one that runs is halted when the queue next has its turn. */
  cancelOrders(entity: Entity): void {
    const { frame, deferred } = this;
    if (deferred && entity !== frame.self) deferred.push(() => this.cancelOrders(entity));
    else if (frame.agents.has(entity)) endOrders(frame, slotOf(entity), "cancelled");
  }

  /** Swaps in a whole new set of documents for every agent at once, or refuses it and runs on unchanged. */
  reload(documents: Iterable<Document>, { renames = [], needs = [], registry }: ReloadOptions<H> = {}): ReloadReport {
    const next = this.library.edited(documents, renames, registry as Registry | undefined);
    const needed = needs.map((key) => renamedDocument(key, renames));
    const errors = next.errorsOf(needed);
    if (errors.length > 0) return refusal(errors);
    return this.guarded(() => {
      const report = reload(this.library, next, renames, needed);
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
      this.thoughtAt = -1;
      restoreSnapshot(this.library, snapshot);
    });
  }

  /** A digest of the state. A host passes a hasher that has its own state in it. */
  hash(hasher = new Hasher()): string {
    hashState(this.frame, hasher);
    return hasher.digest();
  }
}
