import {
  type Entity,
  isValueOf,
  NONE,
  slotOf,
  type Value,
  type ValueOfType,
  type ValueType,
} from "../basics/values.ts";
import { didYouMean, quote } from "../basics/words.ts";
import { type Declaration, type Declarations, type DocumentKey, ownerOfKey } from "../documents/document.ts";
import type { Json } from "../documents/json.ts";
import { ReadThroughNone } from "../expressions/bind.ts";
import { explainTest } from "../expressions/explain.ts";
import {
  type FiredTransition,
  innermostStates,
  isForbidden,
  isRefused,
  lastTransitions,
  refusingStates,
} from "../machines/queries.ts";
import type { Order } from "../orders/orders.ts";
import { Binder } from "./bind-params.ts";
import type { Frame } from "./frame.ts";
import type { Library } from "./library.ts";
import { Audience, type Observer } from "./observers.ts";
import type { NodePlace, Program } from "./program.ts";
import { type Readout, takeReadouts } from "./readouts.ts";
import { type Sketch, takeSketch } from "./sketching.ts";

/** The part of a runtime that reaches into its agents without running them. */
export abstract class Inspection {
  protected abstract readonly frame: Frame;
  protected abstract library: Library;
  protected abstract guarded<T>(work: () => T): T;

  /** The keys of an agent's blackboard, with shared ones and those of its running order. */
  keysOf(entity: Entity): Declaration[] {
    return [...this.keysByName(entity).values()];
  }

  private keysByName(entity: Entity): Declarations {
    const [graph, order] = this.frame.tablesOf(entity);
    if (!graph || !order) return graph?.program.keys ?? new Map();
    return new Map([
      ...graph.program.keys,
      ...[...order.program.keys].filter(([name]) => !graph.program.keys.has(name)),
    ]);
  }

  private keyOf(entity: Entity, name: string): Declaration {
    const keys = this.keysByName(entity);
    const key = keys.get(name);
    if (!key) throw new Error(`Entity ${entity} has no key ${quote(name)}.${didYouMean(name, keys.keys())}`);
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

  /** The values that decide a condition of a document now, such as "speed was 2, needs > 3". */
  explain(document: DocumentKey, stored: Json | undefined, self: Entity, subject?: DocumentKey): string | undefined {
    const binder = new Binder(this.library, document, new Map(), new Map(), subject);
    const term = binder.termOf(stored);
    try {
      return term && this.frame.readAs(self, () => explainTest(term, binder));
    } catch (thrown) {
      if (thrown instanceof ReadThroughNone) return thrown.reason;
      throw thrown;
    }
  }

  /** Whether the agent's machine keeps an input from it. A game applies this wherever its own nodes read input. */
  refuses(entity: Entity, action: string): boolean {
    const row = this.frame.rowOf(entity);
    return row !== undefined && isRefused(row.charts, row, action);
  }

  /** The names of the states that keep an input from the agent. */
  statesRefusing(entity: Entity, action: string): string[] {
    const row = this.frame.rowOf(entity);
    return row ? refusingStates(row.charts, row, action).map(({ name }) => name) : [];
  }

  /** Whether an active state of the agent has the action in its `forbids`. */
  forbids(entity: Entity, action: string): boolean {
    const row = this.frame.rowOf(entity);
    return row !== undefined && isForbidden(row.charts, row, action);
  }

  /** The innermost active states of the agent's machines. */
  statesOf(entity: Entity): { readonly id: string; readonly name: string }[] {
    const row = this.frame.rowOf(entity);
    return row ? innermostStates(row.charts, row).map(({ node, name }) => ({ id: node.place.node, name })) : [];
  }

  /** The agent's queue. Only the first order can have started. */
  ordersOf(entity: Entity): readonly Order[] {
    return this.frame.ordersOf(entity);
  }

  /** Shows one agent's nodes, or every agent's, to an observer, in place of any earlier one in the same seat. */
  observe(observer: Observer | undefined, agent?: Entity, seat = "trace"): void {
    const watches = new Map(this.frame.watching?.watches);
    if (observer) watches.set(seat, { observer, agent });
    else watches.delete(seat);
    this.frame.watching = watches.size > 0 ? new Audience(watches) : undefined;
  }

  /** How many agents are in each node that any is in. One that runs a node through two calls counts for each. */
  occupancy(): Map<NodePlace, number> {
    const counts = new Map<NodePlace, number>();
    for (const entity of this.frame.agents.entities)
      for (const place of this.running(entity)) counts.set(place, (counts.get(place) ?? 0) + 1);
    return counts;
  }

  /** Asks something of the agent's graph and of its running order, each under the cursor. */
  private ask<T>(entity: Entity, question: (program: Program) => T): T[] {
    return this.guarded(() =>
      this.frame.tablesOf(entity).map((table) => {
        this.frame.enter(slotOf(entity), table);
        return question(table.program);
      }),
    );
  }

  /** What the agent's nodes say of their state. */
  readouts(entity: Entity): Readout[] {
    return this.ask(entity, (program) => takeReadouts(this.frame, program, this.library.registry)).flat();
  }

  /** What the agent's running nodes draw of their workings, as things now stand. */
  sketch(entity: Entity): Sketch {
    const { registry, project } = this.library;
    const sketches = this.ask(entity, (program) => takeSketch(this.frame, program, registry, project));
    return {
      figures: sketches.flatMap(({ figures }) => figures),
      readouts: sketches.flatMap(({ readouts }) => readouts),
      curves: sketches.flatMap(({ curves }) => curves),
    };
  }

  /** The latest transition of each of the agent's running machines. */
  transitionsOf(entity: Entity): FiredTransition[] {
    return this.ask(entity, ({ charts }) => lastTransitions(charts, this.frame)).flat();
  }

  /** The agent's running nodes, among them its active states. */
  running(entity: Entity): NodePlace[] {
    return this.frame.tablesOf(entity).flatMap(({ program, marks, rows = this.frame.agents.rows }) => {
      const base = (rows[slotOf(entity)] as number) * program.markCount;
      return program.nodes.filter(({ mark }) => marks[base + mark] !== 0).map(({ place }) => place);
    });
  }
}
