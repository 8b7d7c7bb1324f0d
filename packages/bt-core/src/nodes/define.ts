import type { Phrase } from "../basics/phrase.ts";
import type { Status } from "../basics/status.ts";
import type { Value, ValueOfType, ValueType } from "../basics/values.ts";
import { titleOf } from "../basics/words.ts";
import type { Fields } from "../fields/field.ts";
import type { BranchContext, FunctionContext, LeafContext, ReadoutContext } from "./context.ts";
import type { Host } from "./host.ts";
import type { FunctionParameter, FunctionType, NodeFamily, NodeType } from "./manifest.ts";
import type { MemoryCells } from "./memory.ts";
import type { Pen } from "./sketch.ts";

/** A context with the types of its parameters and memory erased, as the runtime holds it. */
export type AnyContext<H> = BranchContext<H, unknown, unknown>;

export interface Behaviour<Context> {
  /** Called before the first tick of each run. */
  readonly start?: (context: Context) => void;
  readonly tick: (context: Context) => Status;
  /** Called once for each start, after the children have ended, whether the node finished or was halted. */
  readonly end?: (context: Context, halted: boolean) => void;
  /**
   * Draws the running node and its whole branch for whoever watches the agent. It is asked between ticks, on a copy of
   * the agent's memory and dice. So it may tick its children, which then have a pen too, but must leave the host alone.
   */
  readonly sketch?: (context: Context, pen: Pen) => void;
  /** While it runs in an order and this holds, a new order waits for the end of that one instead of replacing it. */
  readonly holdsQueue?: (context: Context) => boolean;
}

/** A few words on a node's state, for whoever watches an agent. They are asked between ticks, and must be pure. */
interface Readouts<Context> {
  /** Shown on the node. It is asked whether or not the node runs. */
  readonly readout?: (context: Context) => string | undefined;
  /** Why it has just failed, with the values. It is asked only for an agent that is watched, within the tick. */
  readonly explain?: (context: Context) => Phrase | string | undefined;
  /** Shown on the wire to a child. */
  readonly childReadout?: (context: Context, child: number) => string | undefined;
}

export interface NodeDefinition<H = Host> extends Partial<Behaviour<AnyContext<H>>>, Readouts<AnyContext<H>> {
  readonly manifest: NodeType;
  readonly memory: MemoryCells;
  /** See batched.ts. */
  readonly tickForAll?: (context: AnyContext<H>, asked: Uint8Array, running: Uint8Array) => string;
  readonly afterThinking?: (context: AnyContext<H>) => void;
  /** A condition has this in place of `tick`. */
  readonly check?: (context: AnyContext<H>) => boolean;
  /** In place of `tick`: the runtime itself ticks the children in order, for as long as they give this result. */
  readonly goesOnAfter?: "success" | "failure";
}

interface Description<Params> {
  readonly type: string;
  readonly help: string;
  /** Defaults to the type in words. */
  readonly title?: string;
  /** A sentence in which `{name}` stands for a parameter's value. Defaults to the title. */
  readonly label?: string;
  /** The palette's heading. Defaults to the family. */
  readonly group?: string;
  readonly keywords?: readonly string[];
  /** Events that the game sends because of it, which the editor suggests. */
  readonly events?: readonly string[];
  /** The kind of graph in which it can stand. Defaults to "tree". */
  readonly usedIn?: string;
  readonly params?: Params;
}

interface Remembering<Params, Cells> extends Description<Params> {
  readonly memory?: Cells;
}

export type Stateful<H, Params, Cells> = Remembering<Params, Cells> & Readouts<ReadoutContext<H, Params, Cells>>;

/** With `childRoles`, the node takes at most one child a role. */
export type Arity = Partial<Pick<NodeType, "minChildren" | "childRoles" | "root">>;

type Nothing = Record<never, never>;

const FAMILIES: Readonly<Record<NodeFamily, Pick<NodeType, "group" | "minChildren" | "maxChildren">>> = {
  composite: { group: "Composites", minChildren: 1 },
  decorator: { group: "Decorators", minChildren: 1, maxChildren: 1 },
  condition: { group: "Conditions", minChildren: 0, maxChildren: 0 },
  action: { group: "Actions", minChildren: 0, maxChildren: 0 },
  subtree: { group: "Actions", minChildren: 0, maxChildren: 0 },
};

export function defineNode<H>(family: NodeFamily, spec: Remembering<Fields, MemoryCells> & Arity): NodeDefinition<H> {
  const { type, help, title = titleOf(type), label = title, keywords = [], params = {}, memory = {} } = spec;
  const { group = FAMILIES[family].group, minChildren = FAMILIES[family].minChildren, childRoles } = spec;
  const { start, tick, end, sketch, check, goesOnAfter, readout, childReadout } = spec as Partial<NodeDefinition<H>>;
  const { tickForAll, afterThinking, holdsQueue, explain } = spec as Partial<NodeDefinition<H>>;
  const roles = childRoles && { childRoles, maxChildren: childRoles.length };
  const manifest = {
    ...FAMILIES[family],
    type,
    family,
    usedIn: spec.usedIn ?? "tree",
    title,
    group,
    help,
    label,
    keywords,
    params,
    minChildren,
    ...roles,
    ...(spec.root && { root: spec.root }),
    ...(spec.events && { events: spec.events }),
  };
  return {
    manifest,
    memory,
    start,
    tick,
    end,
    sketch,
    check,
    goesOnAfter,
    readout,
    childReadout,
    explain,
    tickForAll,
    afterThinking,
    holdsQueue,
  };
}

export interface FunctionDefinition<H = Host> {
  readonly manifest: FunctionType;
  readonly call: (context: FunctionContext<H>, ...values: Value[]) => Value;
  readonly explain?: (context: FunctionContext<H>, ...values: Value[]) => string;
}

type ValuesOf<Params extends readonly FunctionParameter[]> = {
  [Index in keyof Params]: ValueOfType[Params[Index]["type"]];
};

export interface Definers<H> {
  /** A leaf that may run for many ticks. */
  defineAction<Params extends Fields = Nothing, Cells extends MemoryCells = Nothing>(
    spec: Stateful<H, Params, Cells> & Behaviour<LeafContext<H, Params, Cells>>,
  ): NodeDefinition<H>;
  /** A leaf that answers at once and remembers nothing. */
  defineCondition<Params extends Fields = Nothing>(
    spec: Description<Params> &
      Pick<Readouts<LeafContext<H, Params, Nothing>>, "explain"> & {
        readonly check: (context: LeafContext<H, Params, Nothing>) => boolean;
      },
  ): NodeDefinition<H>;
  defineDecorator<Params extends Fields = Nothing, Cells extends MemoryCells = Nothing>(
    spec: Stateful<H, Params, Cells> & Behaviour<BranchContext<H, Params, Cells>>,
  ): NodeDefinition<H>;
  defineComposite<Params extends Fields = Nothing, Cells extends MemoryCells = Nothing>(
    spec: Stateful<H, Params, Cells> & Arity & Behaviour<BranchContext<H, Params, Cells>>,
  ): NodeDefinition<H>;
  /** Its one child is the root of the graph that its joining document parameter names, unless that graph is empty. */
  defineCall<Params extends Fields, Cells extends MemoryCells = Nothing>(
    spec: Stateful<H, Params, Cells> & Behaviour<BranchContext<H, Params, Cells>>,
  ): NodeDefinition<H>;
  /** A function of expressions. It must be pure. A point that it returns is copied, so it can reuse one object. */
  defineFunction<const Params extends readonly FunctionParameter[], Returns extends ValueType>(spec: {
    readonly name: string;
    readonly help: string;
    readonly params: Params;
    readonly returns: Returns;
    readonly call: (context: FunctionContext<H>, ...values: ValuesOf<Params>) => ValueOfType[Returns];
    /** For one that is true or false: the values behind its answer, for whoever asks why. */
    readonly explain?: (context: FunctionContext<H>, ...values: ValuesOf<Params>) => string;
  }): FunctionDefinition<H>;
}

/** The definers for a game's own nodes and functions, whose `host` has the game's type. */
export function definersFor<H extends Host>(): Definers<H> {
  return {
    defineAction: (spec) => defineNode("action", spec),
    defineCondition: (spec) => defineNode("condition", spec),
    defineDecorator: (spec) => defineNode("decorator", spec),
    defineComposite: (spec) => defineNode("composite", spec),
    defineCall: (spec) => defineNode("subtree", spec),
    defineFunction: ({ call, explain, ...manifest }) =>
      ({ manifest, call, explain }) as unknown as FunctionDefinition<H>,
  };
}

export const { defineAction, defineCondition, defineDecorator, defineComposite, defineCall, defineFunction } =
  definersFor<Host>();
