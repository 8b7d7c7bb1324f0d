import type { Status } from "../basics/status.ts";
import type { Declarations, DocumentKey } from "../documents/document.ts";
import type { Chart } from "../machines/chart.ts";
import type { AnyContext, NodeDefinition } from "../nodes/define.ts";
import type { Host } from "../nodes/host.ts";
import type { MemoryCell } from "../nodes/memory.ts";
import type { Probe } from "./probe.ts";

/** A node's place in a running graph. One node of a subtree has a place for each call of it. */
export interface NodePlace {
  readonly document: DocumentKey;
  readonly node: string;
  /** The ids of the subtree nodes that lead to it, outermost first. */
  readonly calls: readonly string[];
}

export interface PlacedCell extends MemoryCell {
  /** From the start of the node's memory. */
  readonly offset: number;
  readonly size: number;
}

export const OP_GENERAL = 0;
export const OP_CHECK = 1;
export const OP_SCAN = 2;
export const OP_BARE = 3;

export interface CompiledNode {
  readonly op: typeof OP_GENERAL | typeof OP_CHECK | typeof OP_SCAN | typeof OP_BARE;
  /** Where in a row the node's mark lies: 0 while idle, and while running 1, or for a scan 1 + the child's index. */
  readonly mark: number;
  /**
   * Of the top of a nest: its steps. The mark after its own has the `step` that last ran on, which is only a hint, and no
   * state. Of a step: its index among those, and what follows it. See nests.ts.
   */
  steps: readonly CompiledNode[];
  step: number;
  onSuccess: CompiledNode | undefined;
  onFailure: CompiledNode | undefined;
  readonly children: CompiledNode[];
  context: AnyContext<Host>;
  /** Shared by all nodes of one call. */
  readonly probeOf: (node: CompiledNode) => Probe;
  readonly check: (context: AnyContext<Host>) => boolean;
  /** A machine's driver replaces these three in its states and transitions. */
  tick: (context: AnyContext<Host>) => Status;
  start: NodeDefinition["start"];
  end: NodeDefinition["end"];
  readonly tickForAll: NodeDefinition["tickForAll"];
  readonly afterThinking: NodeDefinition["afterThinking"];
  readonly goesOnAfter: Status;
  /** Where in a row the node's memory begins. */
  memory: number;
  cells: readonly PlacedCell[];
  /** The offsets of the memory that is forgotten when the node ends. */
  forgotten: readonly number[];
  readonly parent: CompiledNode | undefined;
  /** Among its parent's children. */
  readonly index: number;
  readonly type: string;
  readonly place: NodePlace;
  /** For a subtree node, the graph that it runs. */
  callee: Call | undefined;
}

/** One expansion of a graph. */
export interface Call {
  readonly document: DocumentKey;
  readonly nodes: Map<string, CompiledNode>;
}

/** A parameter that goes through a curve. `path` runs from the node's `params`, and `read` gives the curve's input. */
export interface CurveUse {
  readonly place: NodePlace;
  readonly path: readonly string[];
  readonly read: () => unknown;
}

/** A graph with its subtrees expanded, shared by all the agents that run it. */
export interface Program {
  readonly root: CompiledNode | undefined;
  readonly call: Call;
  /** Every node, in an order fixed by ids. */
  readonly nodes: readonly CompiledNode[];
  readonly curves: readonly CurveUse[];
  /** One for each call of a machine. */
  readonly charts: readonly Chart[];
  readonly markCount: number;
  /** The ticks from one decision of an agent to its next. */
  readonly decisionTicks: number;
  /** The memory of an agent that has not run yet. */
  readonly blankMemory: Float64Array;
  /** The blackboard of its agents, sorted by name. */
  readonly keys: Declarations;
}
