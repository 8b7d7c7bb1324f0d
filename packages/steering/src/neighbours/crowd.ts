import { vectorLength, withRoom } from "@rehearse/bt-core";
import type { BodyColumns, Whom } from "../bodies.ts";
import { NeighbourGrid } from "./grid.ts";

/** Bodies at least this far apart in height are on different floors. */
const FLOOR_METRES = 0.9;

/** Where each value of a body lies in its row of `Crowd.rows`, and the row's length. */
export const X = 0;
export const Y = 1;
export const RADIUS = 2;
const HEIGHT = 3;
const SORT = 4;
const TEAM = 5;
/** The way that it moves, of length 1, or 0 if it stands. */
export const DIRECTION_X = 6;
export const DIRECTION_Y = 7;
export const ROW = 8;

/** In place of a team. */
const INTANGIBLE = -1;
const ANY = 0x3fffffff;

/** All bodies, by their place in a grid, so that those which stand together lie together in memory. */
export class Crowd {
  readonly grid = new NeighbourGrid();
  columns!: BodyColumns;
  rows: Float64Array = new Float64Array();
  /** By slot. */
  places: Int32Array = new Int32Array();
  /** The places of the neighbours that have been found, one body's after another's. */
  found: Int32Array = new Int32Array();
  widest = 0;

  rebuild(columns: BodyColumns): void {
    const { slots, x, y, radius, z, sort, team, tangible, velocityX, velocityY } = columns;
    this.grid.rebuild(slots, columns);
    const { places: sorted, count } = this.grid;
    this.columns = columns;
    this.rows = withRoom(this.rows, count * ROW);
    this.places = withRoom(this.places, x.length);
    const { rows, places } = this;
    let widest = 0;
    for (let index = 0; index < count; index++) {
      const slot = slots[index] as number;
      const at = (sorted[index] as number) * ROW;
      const speed = vectorLength(velocityX[slot] as number, velocityY[slot] as number);
      const perSpeed = speed > 0 ? 1 / speed : 0;
      places[slot] = sorted[index] as number;
      rows[at + X] = x[slot] as number;
      rows[at + Y] = y[slot] as number;
      rows[at + RADIUS] = radius[slot] as number;
      rows[at + HEIGHT] = z[slot] as number;
      rows[at + SORT] = sort[slot] as number;
      rows[at + TEAM] = tangible[slot] === 0 ? INTANGIBLE : (team[slot] as number);
      rows[at + DIRECTION_X] = (velocityX[slot] as number) * perSpeed;
      rows[at + DIRECTION_Y] = (velocityY[slot] as number) * perSpeed;
      if ((radius[slot] as number) > widest) widest = radius[slot] as number;
    }
    this.widest = widest;
  }

  /**
   * Adds to `found`, from `first` on, the bodies with at most `gap` between them and the one at a place, and gives where
   * they end. With `half`, asking this of every body finds every two once.
   */
  find(place: number, gap: number, whom: Whom, half: boolean, first: number): number {
    const { grid, rows } = this;
    // Those count whose sort or team lies from `least` to `most`, and is not `other`.
    let tagAt = TEAM;
    let least = 0;
    let most = ANY;
    let other = INTANGIBLE;
    if (whom === "kin") {
      tagAt = SORT;
      least = most = (rows[place * ROW + SORT] as number) | 0;
    } else if (half && rows[place * ROW + TEAM] === INTANGIBLE) return first;
    else if (whom !== "anyone") {
      const team = (this.columns.team[grid.slots[place] as number] as number) | 0;
      if (team === 0) return first;
      least = whom === "allies" ? team : 1;
      if (whom === "allies") most = team;
      else other = team;
    }

    if (first + grid.count >= this.found.length) this.found = withRoom(this.found, first + grid.count + 1);
    const { found } = this;
    const { runs } = grid;
    const x = rows[place * ROW + X] as number;
    const y = rows[place * ROW + Y] as number;
    const z = rows[place * ROW + HEIGHT] as number;
    const range = (rows[place * ROW + RADIUS] as number) + gap;
    let end = first;
    for (let run = 0, last = grid.search(x, y, range + this.widest, half ? place : -1); run < last; run += 2) {
      for (let each = runs[run] as number, stop = runs[run + 1] as number; each < stop; each++) {
        const at = each * ROW;
        const tag = (rows[at + tagAt] as number) | 0;
        if (tag < least || tag > most || tag === other || each === place) continue;
        if (Math.abs((rows[at + HEIGHT] as number) - z) >= FLOOR_METRES) continue;
        const toX = (rows[at + X] as number) - x;
        const toY = (rows[at + Y] as number) - y;
        const reach = range + (rows[at + RADIUS] as number);
        // Who is near cannot be predicted, so each is written down and then counted in or not, with no branch.
        found[end] = each;
        end += +(toX * toX + toY * toY <= reach * reach);
      }
    }
    return end;
  }
}
