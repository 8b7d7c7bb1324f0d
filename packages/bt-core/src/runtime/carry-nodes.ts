// Carries the nodes' state of running agents from one version of a program to the next.
import type { DocumentKey } from "../documents/document.ts";
import { isStateType } from "../machines/parts.ts";
import { NO_CHILD } from "../nodes/memory.ts";
import type { Frame } from "./frame.ts";
import { forget, haltNode, isRunning } from "./interpreter.ts";
import { type Call, type CompiledNode, OP_SCAN, type Program } from "./program.ts";
import type { Table } from "./table.ts";

export interface Matching {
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
  return { twins, continuing, childIndexes };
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

/** Copies the state of the frame's agent into a blank row of the new table. */
export function carryRow(frame: Frame, { twins, childIndexes }: Matching, table: Table, row: number): void {
  const markBase = row * table.program.markCount;
  const memoryBase = row * table.program.blankMemory.length;
  for (const [node, twin] of twins) {
    const indexes = childIndexes.get(node) as readonly number[];
    const mark = frame.marks[frame.markBase + node.mark] as number;
    if (mark !== 0) {
      table.marks[markBase + twin.mark] = node.op === OP_SCAN ? 1 + Math.max(0, indexes[mark - 1] as number) : 1;
    }
    for (const [index, { kind, offset }] of node.cells.entries()) {
      const from = frame.memoryBase + node.memory + offset;
      const to = memoryBase + twin.memory + (twin.cells[index]?.offset as number);
      if (kind === "perChild") {
        for (const [child, moved] of indexes.entries()) {
          if (moved !== NO_CHILD) table.memory[to + moved] = frame.memory[from + child] as number;
        }
      } else {
        const value = frame.memory[from] as number;
        table.memory[to] = kind === "child" ? (indexes[value] ?? NO_CHILD) : value;
      }
    }
  }
}
