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

/** Those count whose value at an offset in their row lies from `least` to `most`, and is not `not`. */
export interface Filter {
  at: number;
  least: number;
  most: number;
  not: number;
}

export function createFilter(): Filter {
  return { at: TEAM, least: 0, most: ANY, not: INTANGIBLE };
}

const filter = createFilter();

/** Whether the body at a place heeds another that is near enough. */
export function heeds(rows: Float64Array, place: number, other: number, { at, least, most, not }: Filter): boolean {
  const tag = (rows[other * ROW + at] as number) | 0;
  const above = (rows[other * ROW + HEIGHT] as number) - (rows[place * ROW + HEIGHT] as number);
  return tag >= least && tag <= most && tag !== not && other !== place && Math.abs(above) < FLOOR_METRES;
}

/** All bodies, by their place in a grid, so that those which stand together lie together in memory. */
export class Crowd {
  readonly grid = new NeighbourGrid();
  columns!: BodyColumns;
  rows: Float64Array = new Float64Array();
  /** By slot. */
  places: Int32Array = new Int32Array();
  /** The places that `near` found. */
  found: Int32Array = new Int32Array();
  widest = 0;

  rebuild(columns: BodyColumns): void {
    const { slots, x, y, radius, z, sort, team, tangible, velocityX, velocityY } = columns;
    this.grid.rebuild(slots, columns);
    const { places: sorted, count } = this.grid;
    this.columns = columns;
    this.rows = withRoom(this.rows, count * ROW);
    this.found = withRoom(this.found, count + 1);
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

  /** Says whom the body at a place heeds. With `half`, it must itself be one that others heed, or it heeds nobody. */
  filter(place: number, whom: Whom, half: boolean, out: Filter): void {
    const { rows } = this;
    out.at = whom === "kin" ? SORT : TEAM;
    out.least = 0;
    out.most = ANY;
    out.not = INTANGIBLE;
    if (whom === "kin") out.least = out.most = (rows[place * ROW + SORT] as number) | 0;
    else if (half && rows[place * ROW + TEAM] === INTANGIBLE) out.least = ANY;
    else if (whom !== "anyone") {
      const team = (this.columns.team[this.grid.slots[place] as number] as number) | 0;
      out.least = team === 0 ? ANY : whom === "allies" ? team : 1;
      if (whom === "allies") out.most = team;
      else out.not = team;
    }
  }

  /**
   * Fills `found` with the bodies that have at most `gap` between them and the one at a place, and gives their number.
   * With `half`, asking this of every body finds every two once.
   */
  near(place: number, gap: number, half: boolean): number {
    const { grid, rows, found } = this;
    const { runs } = grid;
    const x = rows[place * ROW + X] as number;
    const y = rows[place * ROW + Y] as number;
    const range = (rows[place * ROW + RADIUS] as number) + gap;
    let count = 0;
    for (let run = 0, last = grid.search(x, y, range + this.widest, half ? place : -1); run < last; run += 2) {
      for (let other = runs[run] as number, stop = runs[run + 1] as number; other < stop; other++) {
        const toX = (rows[other * ROW + X] as number) - x;
        const toY = (rows[other * ROW + Y] as number) - y;
        const reach = range + (rows[other * ROW + RADIUS] as number);
        // Who is near cannot be predicted, so each is written down and then counted in or not, with no branch.
        found[count] = other;
        count += +(toX * toX + toY * toY <= reach * reach);
      }
    }
    return count;
  }

  /** Visits the slots of the neighbours of the body in a slot. */
  visit(slot: number, gap: number, whom: Whom, visitor: (other: number) => void): void {
    const place = this.places[slot] as number;
    this.filter(place, whom, false, filter);
    for (let at = 0, count = this.near(place, gap, false); at < count; at++) {
      const other = this.found[at] as number;
      if (heeds(this.rows, place, other, filter)) visitor(this.grid.slots[other] as number);
    }
  }
}
