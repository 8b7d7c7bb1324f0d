import { withRoom } from "@rehearse/bt-core";
import type { Columns, Slot } from "./columns.ts";

const CELLS_A_METRE = 1 / 1.5;

/**
 * Positions sorted by the cell that they lie in, so that a search reads a few short runs of memory. The grid wraps
 * round like a chessboard laid again and again, so its size follows the number of bodies and not the level's.
 *
 * It is a cache: the order of what it finds follows from the state alone only if the moment of its rebuild does.
 */
export class NeighbourGrid {
  /** By place: those of the rebuild in the order of their cells, and then those added since. */
  slots: Int32Array = new Int32Array();
  x: Float64Array = new Float64Array();
  y: Float64Array = new Float64Array();
  /** What `search` found: pairs of a first place and the place after the last. */
  runs: Int32Array = new Int32Array(2);

  private count = 0;
  private side = 1;
  /** The first place of each cell, row by row, and last the end of them all. */
  private starts = new Int32Array(2);
  private cells: Int32Array = new Int32Array();

  constructor(private readonly body: Columns<"x" | "y">) {}

  private reserve(count: number): void {
    this.slots = withRoom(this.slots, count);
    this.x = withRoom(this.x, count);
    this.y = withRoom(this.y, count);
  }

  private put(place: number, slot: Slot): void {
    this.slots[place] = slot;
    this.x[place] = this.body.x[slot];
    this.y[place] = this.body.y[slot];
  }

  /** A counting sort, which keeps the order of the slots within a cell. */
  rebuild(slots: readonly Slot[]): void {
    let side = 4;
    while (side * side < slots.length * 1.5) side *= 2;
    if (side !== this.side) {
      this.side = side;
      this.starts = new Int32Array(side * side + 1);
      this.runs = new Int32Array(4 * side + 2);
    }
    this.count = slots.length;
    this.reserve(slots.length);
    this.cells = withRoom(this.cells, slots.length);
    const { starts, cells } = this;
    const { x, y } = this.body;
    const mask = side - 1;
    starts.fill(0);
    for (let index = 0; index < slots.length; index++) {
      const slot = slots[index] as Slot;
      const cell = (Math.floor(y[slot] * CELLS_A_METRE) & mask) * side + (Math.floor(x[slot] * CELLS_A_METRE) & mask);
      cells[index] = cell;
      (starts[cell] as number)++;
    }
    for (let cell = 1; cell < starts.length; cell++) (starts[cell] as number) += starts[cell - 1] as number;
    for (let index = slots.length - 1; index >= 0; index--) {
      this.put(--(starts[cells[index] as number] as number), slots[index] as Slot);
    }
  }

  add(slot: Slot): void {
    this.reserve(this.count + 1);
    this.put(this.count++, slot);
  }

  /** Fills `runs` with all that stand within the square round a point, and others, once each. Gives where the pairs end. */
  search(x: number, y: number, range: number): number {
    const { starts, runs, side } = this;
    const mask = side - 1;
    const firstRow = Math.floor((y - range) * CELLS_A_METRE);
    const firstColumn = Math.floor((x - range) * CELLS_A_METRE);
    const rows = Math.floor((y + range) * CELLS_A_METRE) - firstRow + 1;
    const columns = Math.floor((x + range) * CELLS_A_METRE) - firstColumn + 1;
    let end = 0;
    let unsorted = 0;
    if (rows < side && columns < side) {
      const from = firstColumn & mask;
      const beyond = from + columns - side;
      for (let row = firstRow; row < firstRow + rows; row++) {
        const left = (row & mask) * side;
        runs[end++] = starts[left + from] as number;
        runs[end++] = starts[left + (beyond > 0 ? side : from + columns)] as number;
        if (beyond <= 0) continue;
        runs[end++] = starts[left] as number;
        runs[end++] = starts[left + beyond] as number;
      }
      unsorted = starts[side * side] as number;
    }
    runs[end++] = unsorted;
    runs[end++] = this.count;
    return end;
  }
}
