import { withRoom } from "../basics/growth.ts";
import type { Program } from "./program.ts";

/** The state of all instances of one program, a row each. Rows are pooled. */
export class Table {
  marks: Uint16Array = new Uint16Array();
  memory: Float64Array = new Float64Array();
  rowCount = 0;
  freeRows: number[] = [];

  /** In a table of orders, the row of each agent's slot, or -1. The row of an agent's own graph is kept with the agent. */
  rows: Int32Array | undefined;

  constructor(
    readonly program: Program,
    ofOrders = false,
  ) {
    this.rows = ofOrders ? new Int32Array() : undefined;
  }

  get inUse(): boolean {
    return this.rowCount > this.freeRows.length;
  }

  makeRoom(rowCount: number): void {
    const { markCount, blankMemory } = this.program;
    this.marks = withRoom(this.marks, rowCount * markCount);
    this.memory = withRoom(this.memory, rowCount * blankMemory.length);
  }

  takeRow(): number {
    const { blankMemory } = this.program;
    const row = this.freeRows.pop() ?? this.rowCount++;
    this.makeRoom(this.rowCount);
    this.memory.set(blankMemory, row * blankMemory.length);
    return row;
  }

  /** The row's nodes must have been halted, which leaves its marks at 0. */
  releaseRow(row: number): void {
    this.freeRows.push(row);
  }

  takeSlot(slot: number): number {
    const row = this.takeRow();
    this.rows = withRoom(this.rows as Int32Array, slot + 1, -1);
    this.rows[slot] = row;
    return row;
  }

  releaseSlot(slot: number): void {
    const rows = this.rows as Int32Array;
    this.releaseRow(rows[slot] as number);
    rows[slot] = -1;
  }
}
