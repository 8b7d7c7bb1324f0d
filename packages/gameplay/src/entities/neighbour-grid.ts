import { withRoom } from "@rehearse/bt-core";
import type { Columns, Slot } from "./columns.ts";

const CELL_METRES = 1.5;
const END = -1;

export const STOP = "stop";

/** Gives STOP to end the search. */
export type Visitor = (slot: Slot) => unknown;

function cellOf(metres: number): number {
  return Math.floor(metres / CELL_METRES);
}

/**
 * A spatial hash of positions. It is a cache, so the order of what it finds can be relied on only straight after a
 * rebuild, when it follows from the state alone.
 */
export class NeighbourGrid {
  /** The first slot of each bucket, and the slot that follows each slot in its bucket. */
  private heads = new Int32Array(1);
  private next: Int32Array = new Int32Array();

  constructor(private readonly body: Columns<"x" | "y">) {}

  private bucket(column: number, row: number): number {
    return (Math.imul(column, 73856093) ^ Math.imul(row, 19349663)) & (this.heads.length - 1);
  }

  rebuild(slots: readonly Slot[]): void {
    let size = 64;
    while (size < slots.length * 2) size *= 2;
    if (size !== this.heads.length) this.heads = new Int32Array(size);
    this.heads.fill(END);
    for (const slot of slots) this.add(slot);
  }

  add(slot: Slot): void {
    const bucket = this.bucket(cellOf(this.body.x[slot]), cellOf(this.body.y[slot]));
    this.next = withRoom(this.next, slot + 1);
    this.next[slot] = this.heads[bucket] as number;
    this.heads[bucket] = slot;
  }

  /** How many cells a search of this range looks into, at most. */
  cellsFor(range: number): number {
    const across = (2 * range) / CELL_METRES + 2;
    return across * across;
  }

  /** Visits, once each, all that stand in the cells that the square round a point touches. */
  around(x: number, y: number, range: number, visit: Visitor): void {
    const { heads, next, body } = this;
    for (let row = cellOf(y - range), lastRow = cellOf(y + range); row <= lastRow; row++) {
      for (let column = cellOf(x - range), lastColumn = cellOf(x + range); column <= lastColumn; column++) {
        for (let at = heads[this.bucket(column, row)] as number; at !== END; at = next[at] as number) {
          const slot = at as Slot;
          // Cells share buckets.
          if (cellOf(body.x[slot]) === column && cellOf(body.y[slot]) === row && visit(slot) === STOP) return;
        }
      }
    }
  }
}
