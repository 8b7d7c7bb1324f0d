import { withRoom } from "@rehearse/bt-core";

/** A search pays for each row that it enters, and hardly for the columns, so cells are tall and narrow. */
const ROWS_A_METRE = 1 / 3;
const COLUMNS_A_ROW = 4;
const COLUMNS_A_METRE = ROWS_A_METRE * COLUMNS_A_ROW;

/** By slot. */
interface Positions {
  readonly x: Readonly<Record<0 | 1, number>> | ArrayLike<number>;
  readonly y: Readonly<Record<0 | 1, number>> | ArrayLike<number>;
}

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

  count = 0;

  private rows = 0;
  /** The first place of each cell, row by row, and last the end of them all. */
  private starts = new Int32Array(1);
  private cells: Int32Array = new Int32Array();

  private reserve(count: number): void {
    this.slots = withRoom(this.slots, count);
    this.x = withRoom(this.x, count);
    this.y = withRoom(this.y, count);
  }

  /** A counting sort, which keeps the order of the slots within a cell. */
  rebuild(slots: ArrayLike<number>, positions: Positions): void {
    const count = slots.length;
    let rows = 4;
    while (rows * rows * COLUMNS_A_ROW < count * 1.5) rows *= 2;
    const columns = rows * COLUMNS_A_ROW;
    if (rows !== this.rows) {
      this.rows = rows;
      this.starts = new Int32Array(rows * columns + 1);
      this.runs = new Int32Array(4 * rows + 2);
    }
    this.count = count;
    this.reserve(count);
    this.cells = withRoom(this.cells, count);
    const { starts, cells, slots: sorted, x: sortedX, y: sortedY } = this;
    const { x, y } = positions as Record<"x" | "y", ArrayLike<number>>;
    starts.fill(0);
    for (let index = 0; index < count; index++) {
      const slot = slots[index] as number;
      const row = Math.floor((y[slot] as number) * ROWS_A_METRE) & (rows - 1);
      const cell = row * columns + (Math.floor((x[slot] as number) * COLUMNS_A_METRE) & (columns - 1));
      cells[index] = cell;
      (starts[cell] as number)++;
    }
    for (let cell = 0, sum = 0; cell < starts.length; cell++) {
      sum += starts[cell] as number;
      starts[cell] = sum;
    }
    for (let index = count - 1; index >= 0; index--) {
      const slot = slots[index] as number;
      const place = --(starts[cells[index] as number] as number);
      sorted[place] = slot;
      sortedX[place] = x[slot] as number;
      sortedY[place] = y[slot] as number;
    }
  }

  add(slot: number, x: number, y: number): void {
    this.reserve(this.count + 1);
    this.slots[this.count] = slot;
    this.x[this.count] = x;
    this.y[this.count++] = y;
  }

  /** Fills `runs` with all that stand within the square round a point, and others, once each. Gives where the pairs end. */
  search(x: number, y: number, range: number): number {
    const { starts, runs, rows } = this;
    const columns = rows * COLUMNS_A_ROW;
    const firstRow = Math.floor((y - range) * ROWS_A_METRE);
    const firstColumn = Math.floor((x - range) * COLUMNS_A_METRE);
    const down = Math.floor((y + range) * ROWS_A_METRE) - firstRow + 1;
    const across = Math.floor((x + range) * COLUMNS_A_METRE) - firstColumn + 1;
    let end = 0;
    let unsorted = 0;
    if (down <= rows && across <= columns) {
      const from = firstColumn & (columns - 1);
      const to = from + (across | 0);
      for (let row = firstRow & (rows - 1), left = down | 0; left > 0; left--, row = (row + 1) & (rows - 1)) {
        runs[end++] = starts[row * columns + from] as number;
        runs[end++] = starts[row * columns + Math.min(to, columns)] as number;
        if (to <= columns) continue;
        runs[end++] = starts[row * columns] as number;
        runs[end++] = starts[row * columns + to - columns] as number;
      }
      unsorted = starts[rows * columns] as number;
    }
    if (unsorted === this.count) return end;
    runs[end++] = unsorted;
    runs[end++] = this.count;
    return end;
  }
}
