import type { Status } from "../basics/status.ts";
import type { Entity, Value, ValueOfType, ValueType } from "../basics/values.ts";
import type { DocumentKey } from "../documents/document.ts";
import type { Filled } from "../fields/defaults.ts";
import type * as Kinds from "../fields/field.ts";
import type { MemoryOf } from "./memory.ts";
import type { Pen } from "./sketch.ts";

/** A blackboard key of the agent that is being ticked. */
export interface KeyAccess {
  readonly type: ValueType;
  get(): Value;
  set(value: Value): void;
}

/** An event in an agent's inbox. */
export interface Mail {
  readonly name: string;
  readonly sender: Entity;
  /** The first tick on which the recipient sees it. */
  readonly due: number;
  /** Counts the events sent in the whole run, from 1. */
  readonly serial: number;
}

/** Reading a parameter evaluates its expression, if it has one. A point is valid until the next read. */
type ParamOf<F> =
  F extends Kinds.ExpressionField<infer Type>
    ? Type extends ValueType
      ? ValueOfType[Type]
      : Value
    : F extends Kinds.KeyField
      ? KeyAccess | undefined
      : F extends Kinds.KeyValueField
        ? Value
        : F extends Kinds.PerChildField
          ? (child: number) => number
          : F extends Kinds.ArgumentsField
            ? Readonly<Record<string, Value>>
            : Filled<F>;

export type ParamsOf<Params> = { readonly [Name in keyof Params]: ParamOf<Params[Name]> };

export interface OrderOptions {
  /** An id, or `commands:id`. */
  readonly sequence: string;
  /** A parameter that is left out, or given a value of another type, takes its default. */
  readonly args?: Readonly<Record<string, Value>>;
  /** Defaults to "replace". */
  readonly mode?: "replace" | "append";
}

/** The agents' queues of command sequences. */
export interface Queues {
  /** False if the queue is full. Throws if the sequence is missing or has errors. */
  order(entity: Entity, options: OrderOptions): boolean;
  cancelOrders(entity: Entity): void;
}

export interface FunctionContext<H> {
  readonly host: H;
  readonly self: Entity;
  /** The current tick. */
  readonly now: number;
}

/** What a leaf sees. It names no graph kind, so one action serves in any of them. */
export interface LeafContext<H, Params, Cells> extends FunctionContext<H> {
  readonly params: ParamsOf<Params>;
  readonly memory: MemoryOf<Cells>;
  /** Whether the designer has silenced it, in a graph that mixes. */
  readonly muted: boolean;
  /** Only while an ancestor's `sketch` ticks it, which is a trial and must leave the host alone. */
  readonly pen: Pen | undefined;
  /** A number in [0, 1) from the agent's own stream. */
  readonly random: () => number;
  /** Sends an event, which arrives on the next tick. */
  readonly send: (to: Entity | "team" | "everyone", name: string) => void;
  /** The oldest event of this name that has arrived, among those with a serial above `after`. */
  readonly received: (name: string, after?: number) => Mail | undefined;
  readonly queues: Queues;
  /** The graph in which the node stands. */
  readonly document: DocumentKey;
  /** The value of a parameter of that graph, if it has one of this name and type. */
  readonly parameter: <Type extends ValueType>(name: string, type: Type) => ValueOfType[Type] | undefined;
  readonly log: (text: string) => void;
  /** Gives failure, with a reason for whoever is watching. */
  readonly fail: (reason: string) => "failure";
}

/** What a readout sees: nothing that acts. `now` is the tick that runs next. */
export interface ReadoutContext<H, Params, Cells> extends FunctionContext<H> {
  readonly params: ParamsOf<Params>;
  readonly memory: Readonly<MemoryOf<Cells>>;
  readonly isRunning: (child?: number) => boolean;
}

/** Children are counted from 0, without the disabled ones. A decorator leaves the index out. */
export interface BranchContext<H, Params, Cells> extends LeafContext<H, Params, Cells> {
  readonly childCount: number;
  /** False between the decisions of a graph that decides less often. A running child then goes on unquestioned. */
  readonly decides: boolean;
  /** The child at this place in the document, or NO_CHILD if it is disabled, so that the next cannot take its role. */
  readonly childInRole: (role: number) => number;
  readonly tickChild: (child?: number) => Status;
  /** Does nothing unless the child is running. */
  readonly haltChild: (child?: number) => void;
  readonly isRunning: (child?: number) => boolean;
}
