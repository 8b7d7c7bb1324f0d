// A branch can be ticked node by node for many agents, in place of agent by agent. A node then reads its constants once
// and runs one tight loop, which is what a flock of thousands needs. Ordinary leaves can stand in such a branch too.
import type { Fields } from "../fields/field.ts";
import type { LeafContext } from "./context.ts";
import { type Arity, type Behaviour, defineNode, type NodeDefinition, type Stateful } from "./define.ts";
import type { NodeFamily } from "./manifest.ts";
import type { MemoryCells } from "./memory.ts";

/** The most agents in a batch, so that scratch arrays can be made once. */
export const BATCH_SIZE = 16_384;

/** The agents for whom a branch is being ticked. Arrays that speak of them go by their index here. */
export interface Batch {
  readonly size: number;
  readonly entities: Int32Array;
  readonly slots: Int32Array;
  /** Of the agent that `self`, `params`, `memory` and `random` speak of. */
  readonly index: number;
  readonly slot: number;
  /** The same for all batches between which nothing has moved, so that they can share what they know of the host. */
  readonly round: number;
  enter(index: number): void;
}

/** `asked` is 0 for each agent that is left out. `running` takes a 1 for each for whom the node is running, or else 0. */
export interface BatchContext<H, Params, Cells> extends LeafContext<H, Params, Cells> {
  readonly childCount: number;
  readonly batch: Batch;
  /** From `tick`: puts the agent in this node's next batch, for which `afterThinking` is called once all have thought. */
  readonly defer: () => void;
  /** It halts the child for those that are left out. */
  readonly tickChildForAll: (child: number, asked: Uint8Array, running: Uint8Array) => void;
  /** Reads a number from the parameters for each agent. It is NaN for one whose expression fails. Says whether they may differ. */
  readonly readForAll: (asked: Uint8Array, out: Float64Array, read: () => number) => boolean;
  /** If a parameter is a plain key of points and all others are constants: that key's x, y and z, by slot. */
  readonly pointsOf: (param: keyof Params & string) => Float64Array | undefined;
  /** Enters each agent that is asked. If the visitor throws, that is the reason for this agent alone. */
  readonly forEachAsked: (asked: Uint8Array, visitor: () => void) => void;
  /** Read and write a cell of the node's memory that holds one number, for the whole batch. */
  readonly recallForAll: (cell: keyof Cells & string, out: Float64Array) => void;
  readonly rememberForAll: (cell: keyof Cells & string, values: Float64Array) => void;
  /** Gives one agent a reason of its own for the node's failure. */
  readonly failFor: (index: number, reason: string) => void;
}

interface BatchBehaviour<Context> {
  /** `running` comes cleared. The node fails for all that it leaves so, and it gives the reason. */
  readonly tickForAll: (context: Context, asked: Uint8Array, running: Uint8Array) => string;
  /** Only the top of such a branch has this, and a `tick` that defers. From its `sketch`, the batch is that one agent. */
  readonly afterThinking?: (context: Context) => void;
}

export type BatchedSpec<H, Params, Cells> = Stateful<H, Params, Cells> &
  Arity &
  BatchBehaviour<BatchContext<H, Params, Cells>> &
  Partial<Omit<Behaviour<BatchContext<H, Params, Cells>>, "start">>;

export function batchedDefinerFor<H>() {
  return <Params extends Fields = Record<never, never>, Cells extends MemoryCells = Record<never, never>>(
    family: NodeFamily,
    spec: BatchedSpec<H, Params, Cells>,
  ): NodeDefinition<H> => defineNode(family, spec);
}
