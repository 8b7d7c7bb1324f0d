import { withRoom } from "@rehearse/bt-core";

/** A search pays for each row that it enters, and hardly for the columns, so cells are tall and narrow. */
const ROWS_A_METRE = 1 / 3;
const COLUMNS_A_ROW = 4;
/** Once the usual body shares its cell with this many, all cells are cut finer by this factor each way. */
const CROWDED = 6;
const FINER = 4;

/** By slot. */
type Coordinates = Readonly<Record<0 | 1, number>> | ArrayLike<number>;

export function rowAt(y: number, rows: number, perMetre: number): number {
  return Math.floor(y * perMetre) & (rows - 1);
}

export function columnAt(x: number, columns: number, perMetre: number): number {
  return Math.floor(x * perMetre * COLUMNS_A_ROW) & (columns - 1);
}

// Each pass of the sort is a function of its own. V8 compiles a long loop while it runs, and would throw that code away
// on reaching the next loop, of which it knows nothing yet, on every call.

/** Writes down the cell of each body, and counts the bodies of each cell. Gives how many pairs share a cell. */
function findCells(grid: NeighbourGrid, slots: ArrayLike<number>, x: ArrayLike<number>, y: ArrayLike<number>): number {
  const { rows, columns, perMetre, count, starts, places: cells } = grid;
  let pairs = 0;
  for (let index = 0; index < count; index++) {
    const slot = slots[index] as number;
    const cell = rowAt(y[slot] as number, rows, perMetre) * columns + columnAt(x[slot] as number, columns, perMetre);
    cells[index] = cell;
    pairs += (starts[cell] as number)++;
  }
  return pairs;
}

function accumulate(counts: Int32Array, last: number): void {
  for (let cell = 0, sum = 0; cell <= last; cell++) {
    sum += counts[cell] as number;
    counts[cell] = sum;
  }
}

/** Fills each cell from its end, which turns the ends into starts, and each body's cell into its place. */
function fillCells({ count, starts, places, slots: sorted }: NeighbourGrid, slots: ArrayLike<number>): void {
  for (let index = count - 1; index >= 0; index--) {
    const place = --(starts[places[index] as number] as number);
    places[index] = place;
    sorted[place] = slots[index] as number;
  }
}

/**
 * Bodies sorted by the cell that they stand in, so that a search reads a few short runs of places. The grid wraps round
 * like a chessboard laid again and again, so its size follows the number of bodies and not the level's.
 *
 * It is a cache: the order of what it finds follows from the state alone only if the moment of its rebuild does.
 */
export class NeighbourGrid {
  /** By place: those of the rebuild in the order of their cells, and then those added since. */
  slots: Int32Array = new Int32Array();
  /** The place of each of the rebuild's slots, in the order in which they were given. */
  places: Int32Array = new Int32Array();
  /** What a search found: pairs of a first place and the place after the last. */
  runs: Int32Array = new Int32Array(2);
  count = 0;

  rows = 0;
  columns = 0;
  /** Rows a metre. */
  perMetre = ROWS_A_METRE;
  /** The first place of each cell, row by row, and last the end of them all. */
  starts: Int32Array = new Int32Array(1);

  /** A counting sort, which keeps the order of the slots within a cell. */
  rebuild(slots: ArrayLike<number>, positions: { readonly x: Coordinates; readonly y: Coordinates }): void {
    const count = slots.length;
    let rows = 4;
    while (rows * rows * COLUMNS_A_ROW < count * 1.5) rows *= 2;
    this.count = count;
    this.slots = withRoom(this.slots, count);
    this.places = withRoom(this.places, count);
    const { x, y } = positions as Record<"x" | "y", ArrayLike<number>>;
    this.divide(rows, ROWS_A_METRE);
    if (2 * findCells(this, slots, x, y) > CROWDED * count) {
      this.divide(2 * rows, FINER * ROWS_A_METRE);
      findCells(this, slots, x, y);
    }
    accumulate(this.starts, this.rows * this.columns);
    fillCells(this, slots);
  }

  /** Leaves every cell empty. */
  private divide(rows: number, perMetre: number): void {
    this.rows = rows;
    this.columns = rows * COLUMNS_A_ROW;
    this.perMetre = perMetre;
    this.runs = withRoom(this.runs, 4 * rows + 2);
    this.starts = withRoom(this.starts, rows * this.columns + 1);
    this.starts.fill(0, 0, rows * this.columns + 1);
  }

  /** Whether none has been added since the rebuild. */
  get isSorted(): boolean {
    return this.starts[this.rows * this.columns] === this.count;
  }

  add(slot: number): void {
    this.slots = withRoom(this.slots, this.count + 1);
    this.slots[this.count++] = slot;
  }

  /**
   * Fills `runs` with all that stand within the square round a point, and others, once each. Gives where the pairs end.
   * Given the place of the body that stands at the point, it looks only at the half that comes `after` it in reading
   * order, so that searching from every body finds every two once. That needs a range that the grid `spans`.
   */
  search(x: number, y: number, range: number, after = -1): number {
    const { starts, runs, rows, columns, perMetre } = this;
    let end = 0;
    let unsorted = 0;
    if (this.spans(range)) {
      const lastRow = rowAt(y + range, rows, perMetre);
      const from = columnAt(x - range, columns, perMetre);
      const to = columnAt(x + range, columns, perMetre) + 1;
      for (let row = rowAt(after < 0 ? y - range : y, rows, perMetre); ; row = (row + 1) & (rows - 1)) {
        runs[end++] = starts[row * columns + from] as number;
        if (to <= from) {
          runs[end++] = starts[row * columns + columns] as number;
          runs[end++] = starts[row * columns] as number;
        }
        runs[end++] = starts[row * columns + to] as number;
        if (row === lastRow) break;
      }
      if (after >= (runs[0] as number)) runs[0] = after + 1;
      else if (after >= 0) {
        // Its own row wraps round, and the body lies in the second part of it.
        runs[0] = runs[1] as number;
        runs[2] = after + 1;
      }
      unsorted = starts[rows * columns] as number;
    }
    if (unsorted === this.count) return end;
    runs[end++] = unsorted;
    runs[end++] = this.count;
    return end;
  }

  /** Whether a search of this range is too short to meet itself round the back of the grid. If not, it finds all. */
  spans(range: number): boolean {
    return range >= 0 && 2 * range * this.perMetre + 2 <= this.rows;
  }
}
