import { BATCH_SIZE, withRoom } from "@rehearse/bt-core";
import type { BodyColumns, Whom } from "../bodies.ts";
import { NeighbourGrid } from "./grid.ts";

/** Bodies further apart in height than this are on different floors. */
const FLOOR_METRES = 0.9;

/** Where each value of a body lies in its row of `Crowd.rows`, and the row's length. */
export const RADIUS = 0;
const HEIGHT = 1;
export const VELOCITY_X = 2;
export const VELOCITY_Y = 3;
export const ROW = 4;

const INTANGIBLE = -1;

/** All bodies, by their place in a grid, so that those which stand together lie together in memory. */
export class Crowd {
  readonly grid = new NeighbourGrid();
  rows: Float64Array = new Float64Array();
  /** The places of the neighbours that have been found, one agent's after another's. */
  found: Int32Array = new Int32Array();
  private sorts: Int32Array = new Int32Array();
  private teams: Int32Array = new Int32Array();
  private widest = 0;
  private columns!: BodyColumns;

  rebuild(columns: BodyColumns): void {
    const { grid } = this;
    grid.rebuild(columns.slots, columns);
    this.columns = columns;
    this.rows = withRoom(this.rows, grid.count * ROW);
    this.sorts = withRoom(this.sorts, grid.count);
    this.teams = withRoom(this.teams, grid.count);
    const { rows, sorts, teams } = this;
    const { radius, z, velocityX, velocityY, sort, team, tangible } = columns;
    const { slots, count } = grid;
    let widest = 0;
    for (let place = 0; place < count; place++) {
      const slot = slots[place] as number;
      rows[place * ROW + RADIUS] = radius[slot] as number;
      rows[place * ROW + HEIGHT] = z[slot] as number;
      rows[place * ROW + VELOCITY_X] = velocityX[slot] as number;
      rows[place * ROW + VELOCITY_Y] = velocityY[slot] as number;
      sorts[place] = sort[slot] as number;
      teams[place] = tangible[slot] ? (team[slot] as number) : INTANGIBLE;
      if ((radius[slot] as number) > widest) widest = radius[slot] as number;
    }
    this.widest = widest;
  }

  /**
   * Adds to `found`, from `first` on, those with at most `gap` between their bodies and one's own. Gives where they end.
   * Who is near cannot be predicted, so each candidate is written down and then counted in or not, with no branch.
   */
  find(slot: number, gap: number, whom: Whom, first: number): number {
    const { grid, columns, rows } = this;
    if (first + grid.count >= this.found.length) this.found = withRoom(this.found, first + grid.count + 1);
    const { found } = this;
    const { runs, x, y, slots } = grid;
    const ownX = columns.x[slot] as number;
    const ownY = columns.y[slot] as number;
    const range = (columns.radius[slot] as number) + gap;
    const most = (range + this.widest) * (range + this.widest);
    let last = first;
    for (let run = 0, runsEnd = grid.search(ownX, ownY, range + this.widest); run < runsEnd; run += 2) {
      for (let place = runs[run] as number, stop = runs[run + 1] as number; place < stop; place++) {
        const toX = (x[place] as number) - ownX;
        const toY = (y[place] as number) - ownY;
        found[last] = place;
        last += +(toX * toX + toY * toY <= most);
      }
    }

    const team = columns.team[slot] as number;
    if (team === 0 && (whom === "allies" || whom === "enemies")) return first;
    // Everyone who counts has a tag of at least `least`, which is `wanted` or, with `flip`, is not.
    const tags = whom === "kin" ? this.sorts : this.teams;
    const wanted = (whom === "kin" ? (columns.sort[slot] as number) : whom === "anyone" ? INTANGIBLE : team) | 0;
    const flip = +(whom === "anyone" || whom === "enemies");
    const least = +(whom === "enemies");
    const ownZ = columns.z[slot] as number;
    let end = first;
    for (let at = first; at < last; at++) {
      const place = found[at] as number;
      const toX = (x[place] as number) - ownX;
      const toY = (y[place] as number) - ownY;
      const reach = range + (rows[place * ROW + RADIUS] as number);
      const tag = tags[place] as number;
      found[end] = place;
      end +=
        +(toX * toX + toY * toY <= reach * reach) &
        +(Math.abs((rows[place * ROW + HEIGHT] as number) - ownZ) <= FLOOR_METRES) &
        (+(tag === wanted) ^ flip) &
        +(tag >= least) &
        +(slots[place] !== slot);
    }
    return end;
  }
}

/** The neighbours of every agent of a batch. Behaviours in a row that ask the same share one search. */
export class Neighbours {
  /** The neighbours of the agent at an index lie in `Crowd.found`, from `starts[index]` to `starts[index + 1]`. */
  readonly starts = new Int32Array(BATCH_SIZE + 1);
  private readonly gaps = new Float64Array(BATCH_SIZE);
  private whom: Whom | undefined;

  forget(): void {
    this.whom = undefined;
  }

  /** An agent whose gap is below 0 is left out. */
  find(crowd: Crowd, slots: Int32Array, size: number, gaps: Float64Array, whom: Whom): void {
    let same = whom === this.whom;
    for (let index = 0; same && index < size; index++) same = gaps[index] === this.gaps[index];
    if (same) return;
    this.whom = whom;
    this.gaps.set(gaps);
    for (let index = 0, end = 0; index < size; index++) {
      const gap = gaps[index] as number;
      if (gap >= 0) end = crowd.find(slots[index] as number, gap, whom, end);
      this.starts[index + 1] = end;
    }
  }
}
