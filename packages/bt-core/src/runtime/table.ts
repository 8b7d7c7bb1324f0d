import { withRoom } from "../basics/growth.ts";
import type { Program } from "./program.ts";

/** The state of all instances of one program, a row each. Rows are pooled. */
export class Table {
  marks: Uint16Array = new Uint16Array();
  memory: Float64Array = new Float64Array();
  rowCount = 0;
  freeRows: number[] = [];

  constructor(readonly program: Program) {}

  get inUse(): boolean {
    return this.rowCount > this.freeRows.length;
  }

  takeRow(): number {
    const { markCount, blankMemory } = this.program;
    const row = this.freeRows.pop() ?? this.rowCount++;
    this.marks = withRoom(this.marks, this.rowCount * markCount);
    this.memory = withRoom(this.memory, this.rowCount * blankMemory.length);
    this.memory.set(blankMemory, row * blankMemory.length);
    return row;
  }

  /** The row's nodes must have been halted, which leaves its marks at 0. */
  releaseRow(row: number): void {
    this.freeRows.push(row);
  }
}
