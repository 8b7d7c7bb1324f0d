import { withRoom } from "@rehearse/bt-core";

/** A search pays for each row that it enters, and hardly for the columns, so cells are tall and narrow. */
const ROWS_A_METRE = 1 / 3;
const COLUMNS_A_ROW = 4;
const COLUMNS_A_METRE = ROWS_A_METRE * COLUMNS_A_ROW;

/** By slot. */
type Coordinates = Readonly<Record<0 | 1, number>> | ArrayLike<number>;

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

  private rows = 0;
  /** The first place of each cell, row by row, and last the end of them all. */
  private starts = new Int32Array(1);

  /** A counting sort, which keeps the order of the slots within a cell. */
  rebuild(slots: ArrayLike<number>, positions: { readonly x: Coordinates; readonly y: Coordinates }): void {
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
    this.slots = withRoom(this.slots, count);
    this.places = withRoom(this.places, count);
    const { starts, places, slots: sorted } = this;
    const { x, y } = positions as Record<"x" | "y", ArrayLike<number>>;
    starts.fill(0);
    for (let index = 0; index < count; index++) {
      const slot = slots[index] as number;
      const row = Math.floor((y[slot] as number) * ROWS_A_METRE) & (rows - 1);
      // Until the last pass, this holds the cell.
      places[index] = row * columns + (Math.floor((x[slot] as number) * COLUMNS_A_METRE) & (columns - 1));
    }
    for (let index = 0; index < count; index++) (starts[places[index] as number] as number)++;
    for (let cell = 0, sum = 0; cell < starts.length; cell++) {
      sum += starts[cell] as number;
      starts[cell] = sum;
    }
    for (let index = count - 1; index >= 0; index--) places[index] = --(starts[places[index] as number] as number);
    for (let index = 0; index < count; index++) sorted[places[index] as number] = slots[index] as number;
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
    const { starts, runs, rows } = this;
    const columns = rows * COLUMNS_A_ROW;
    let end = 0;
    let unsorted = 0;
    if (this.spans(range)) {
      const lastRow = Math.floor((y + range) * ROWS_A_METRE) & (rows - 1);
      const from = Math.floor((x - range) * COLUMNS_A_METRE) & (columns - 1);
      const to = (Math.floor((x + range) * COLUMNS_A_METRE) & (columns - 1)) + 1;
      for (
        let row = Math.floor((after < 0 ? y - range : y) * ROWS_A_METRE) & (rows - 1);
        ;
        row = (row + 1) & (rows - 1)
      ) {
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
    return range >= 0 && 2 * range * ROWS_A_METRE + 2 <= this.rows;
  }
}
