/**
 * The column for each row of a table, all different, with the least total cost. There must be at least as many columns as rows,
 * and every cost must be finite. This is the Hungarian method, in O(rows² × columns): each row in turn is let in by
 * the cheapest chain of others giving way, which prices on rows and columns let Dijkstra's search find.
 */
export function cheapestAssignment(table: readonly (readonly number[])[]): number[] {
  const all = (table[0] ?? []).map((_, index): Column => ({ index, price: 0, far: 0, reached: false }));
  const seats = table.map((costs): Row => ({ costs, price: 0 }));
  for (const newcomer of seats) {
    for (const column of all) {
      column.far = Number.POSITIVE_INFINITY;
      column.reached = false;
    }
    let row: Row | undefined = newcomer;
    let last: Column | undefined;
    let far = 0;
    while (row) {
      let nearest: Column | undefined;
      for (const column of all) {
        if (column.reached) continue;
        const through = far + (row.costs[column.index] as number) - row.price - column.price;
        if (through < column.far) {
          column.far = through;
          column.from = row;
        }
        if (!nearest || column.far < nearest.far) nearest = column;
      }
      last = nearest as Column;
      last.reached = true;
      far = last.far;
      row = last.holder;
    }
    newcomer.price += far;
    for (const column of all) {
      if (!column.reached || !column.holder) continue;
      column.holder.price += far - column.far;
      column.price -= far - column.far;
    }
    while (last?.from) {
      const mover: Row = last.from;
      last.holder = mover;
      [mover.column, last] = [last, mover.column];
    }
  }
  return seats.map(({ column }) => (column as Column).index);
}

interface Row {
  readonly costs: readonly number[];
  price: number;
  column?: Column;
}

interface Column {
  readonly index: number;
  price: number;
  holder?: Row;
  /** The cost of the cheapest chain that ends here, and the row that it comes from. */
  far: number;
  from?: Row;
  reached: boolean;
}
