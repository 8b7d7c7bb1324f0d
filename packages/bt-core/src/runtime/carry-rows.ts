// Copies an agent's row from one version of a program to the next. What goes where is worked out once for all agents.
import { NO_CHILD } from "../nodes/memory.ts";
import type { Matching } from "./carry-nodes.ts";
import type { Frame } from "./frame.ts";
import { OP_SCAN } from "./program.ts";
import type { Table } from "./table.ts";

/** A value that is the index of a child, with the new index of each. */
interface ChildCopy {
  readonly from: number;
  readonly to: number;
  readonly indexes: readonly number[];
}

export interface RowPlan {
  /** Pairs of an old offset and a new one. */
  readonly marks: Int32Array;
  readonly memory: Int32Array;
  /** Those of nodes whose children have changed places. */
  readonly scans: readonly ChildCopy[];
  readonly childCells: readonly ChildCopy[];
  /** The marks of the topmost nodes that cannot go on. */
  readonly displaced: readonly number[];
}

export function planRows({ twins, childIndexes, continuing, root }: Matching): RowPlan {
  const marks: number[] = [];
  const memory: number[] = [];
  const scans: ChildCopy[] = [];
  const childCells: ChildCopy[] = [];
  for (const [node, twin] of twins) {
    const indexes = childIndexes.get(node) as readonly number[];
    if (node.op === OP_SCAN && indexes.some((moved, child) => moved !== child))
      scans.push({ from: node.mark, to: twin.mark, indexes });
    else if (node.mark !== 0) marks.push(node.mark, twin.mark);
    for (const [index, { kind, offset }] of node.cells.entries()) {
      const from = node.memory + offset;
      const to = twin.memory + (twin.cells[index]?.offset as number);
      if (kind === "child") childCells.push({ from, to, indexes });
      else if (kind !== "perChild") memory.push(from, to);
      else
        for (const [child, moved] of indexes.entries()) if (moved !== NO_CHILD) memory.push(from + child, to + moved);
    }
  }
  const candidates = [...(root ? [root] : []), ...[...continuing].flatMap(({ children }) => children)];
  const displaced = candidates.filter((node) => !continuing.has(node)).map(({ mark }) => mark);
  return { marks: Int32Array.from(marks), memory: Int32Array.from(memory), scans, childCells, displaced };
}

/** Whether the frame's agent runs a node that cannot go on. */
export function runsDisplaced({ marks, markBase }: Frame, { displaced }: RowPlan): boolean {
  for (const mark of displaced) if (marks[markBase + mark] !== 0) return true;
  return false;
}

/** Copies the state of the frame's agent into a blank row of the new table. */
export function carryRow(frame: Frame, plan: RowPlan, table: Table, row: number): void {
  const { marks, markBase, memory, memoryBase } = frame;
  const { marks: newMarks, memory: newMemory, program } = table;
  const { marks: markPairs, memory: memoryPairs } = plan;
  const newMarkBase = row * program.markCount;
  const newMemoryBase = row * program.blankMemory.length;
  for (let at = 0; at < markPairs.length; at += 2)
    newMarks[newMarkBase + (markPairs[at + 1] as number)] = marks[markBase + (markPairs[at] as number)] as number;
  for (let at = 0; at < memoryPairs.length; at += 2) {
    const value = memory[memoryBase + (memoryPairs[at] as number)] as number;
    newMemory[newMemoryBase + (memoryPairs[at + 1] as number)] = value;
  }
  for (const { from, to, indexes } of plan.scans) {
    const mark = marks[markBase + from] as number;
    if (mark !== 0) newMarks[newMarkBase + to] = 1 + Math.max(0, indexes[mark - 1] as number);
  }
  for (const { from, to, indexes } of plan.childCells) {
    const child = memory[memoryBase + from] as number;
    newMemory[newMemoryBase + to] = child < 0 ? NO_CHILD : (indexes[child] ?? NO_CHILD);
  }
}
