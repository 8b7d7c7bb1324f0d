// Finds the nodes of one version of a program in the next, and halts those that cannot go on.
import type { DocumentKey } from "../documents/document.ts";
import { isStateType } from "../machines/parts.ts";
import { NO_CHILD } from "../nodes/memory.ts";
import type { Frame } from "./frame.ts";
import { forget, haltNode, isRunning } from "./interpreter.ts";
import type { Call, CompiledNode, Program } from "./program.ts";

export interface Matching {
  /** Of the old program. */
  readonly root: CompiledNode | undefined;
  /** The node with the same id and type in the same call. Memory that lasts the agent's life goes to it. */
  readonly twins: ReadonlyMap<CompiledNode, CompiledNode>;
  /** The old nodes whose ancestors are unchanged too. Only these go on running. */
  readonly continuing: ReadonlySet<CompiledNode>;
  /** For each old node with a twin, the new index of each child, or NO_CHILD if it does not continue. */
  readonly childIndexes: ReadonlyMap<CompiledNode, readonly number[]>;
}

/** `reshaped` has the types whose code now keeps other state. */
export function matchPrograms(
  before: Program,
  after: Program,
  renamed: (key: DocumentKey) => DocumentKey,
  reshaped: ReadonlySet<string>,
): Matching {
  const twins = new Map<CompiledNode, CompiledNode>();
  const matchCalls = (old: Call, next: Call): void => {
    if (renamed(old.document) !== next.document) return;
    for (const [id, node] of old.nodes) {
      const twin = next.nodes.get(id);
      if (twin?.type !== node.type || reshaped.has(node.type)) continue;
      twins.set(node, twin);
      if (node.callee && twin.callee) matchCalls(node.callee, twin.callee);
    }
  };
  matchCalls(before.call, after.call);

  const childIndexes = new Map<CompiledNode, number[]>();
  for (const [node, twin] of twins) {
    const indexes = new Map(twin.children.map((child, index) => [child, index]));
    childIndexes.set(
      node,
      node.children.map((child) => indexes.get(twins.get(child) as CompiledNode) ?? NO_CHILD),
    );
  }
  const continuing = new Set(before.root && after.root && twins.get(before.root) === after.root ? [before.root] : []);
  for (const node of continuing) {
    for (const [index, child] of node.children.entries())
      if (childIndexes.get(node)?.[index] !== NO_CHILD) continuing.add(child);
  }
  return { root: before.root, twins, continuing, childIndexes };
}

/**
 * Halts the running nodes of the frame's agent that cannot go on, under the old program, and gives them. The parent of
 * each starts over: it is halted too, unless another of its children runs on, and then it only forgets its progress.
 * A state stays active, and fills the gap on its next tick.
 */
export function haltDisplaced(frame: Frame, node: CompiledNode, matching: Matching): CompiledNode[] {
  if (!isRunning(frame, node)) return [];
  if (!matching.continuing.has(node)) {
    haltNode(frame, node);
    return [node];
  }
  const displaced = node.children.flatMap((child) => haltDisplaced(frame, child, matching));
  if (!isStateType(node.type) && displaced.some(({ parent }) => parent === node)) {
    if (node.children.some((child) => isRunning(frame, child))) forget(frame, node);
    else haltNode(frame, node);
  }
  return displaced;
}
