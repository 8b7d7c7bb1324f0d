import { vectorLength, withRoom } from "@rehearse/bt-core";
import type { BodyColumns, Whom } from "../bodies.ts";
import { NeighbourGrid } from "./grid.ts";

/** Bodies at least this far apart in height are on different floors. */
const FLOOR_METRES = 0.9;

const INTANGIBLE = -1;

/** All bodies, by their place in a grid, so that those which stand together lie together in memory. */
export class Crowd {
  readonly grid = new NeighbourGrid();
  columns!: BodyColumns;
  radii: Float64Array = new Float64Array();
  /** By slot. */
  places: Int32Array = new Int32Array();
  /** The places of two neighbours each: first the one who asked, and then the one who was found. */
  pairs: Int32Array = new Int32Array();
  private heights: Float64Array = new Float64Array();
  private sorts: Int32Array = new Int32Array();
  private teams: Int32Array = new Int32Array();
  private widest = 0;
  private units: Float64Array = new Float64Array();
  private unitsAreCurrent = false;

  rebuild(columns: BodyColumns): void {
    const { grid } = this;
    grid.rebuild(columns.slots, columns);
    const { slots, count } = grid;
    this.columns = columns;
    this.radii = withRoom(this.radii, count);
    this.heights = withRoom(this.heights, count);
    this.sorts = withRoom(this.sorts, count);
    this.teams = withRoom(this.teams, count);
    this.places = withRoom(this.places, columns.x.length);
    const { radii, heights, sorts, teams, places } = this;
    const { radius, z, sort, team, tangible } = columns;
    let widest = 0;
    for (let place = 0; place < count; place++) {
      const slot = slots[place] as number;
      places[slot] = place;
      radii[place] = radius[slot] as number;
      heights[place] = z[slot] as number;
      sorts[place] = sort[slot] as number;
      teams[place] = tangible[slot] === 0 ? INTANGIBLE : (team[slot] as number);
      if ((radius[slot] as number) > widest) widest = radius[slot] as number;
    }
    this.widest = widest;
    this.unitsAreCurrent = false;
  }

  /** Three numbers a place: the x and y of the way that the body moves, of length 1, and a 1. All are 0 if it stands. */
  get directions(): Float64Array {
    if (this.unitsAreCurrent) return this.units;
    const { slots, count } = this.grid;
    const { velocityX, velocityY } = this.columns;
    const units = withRoom(this.units, 3 * count);
    for (let place = 0; place < count; place++) {
      const x = velocityX[slots[place] as number] as number;
      const y = velocityY[slots[place] as number] as number;
      const perSpeed = 1 / (vectorLength(x, y) || Number.POSITIVE_INFINITY);
      units[3 * place] = x * perSpeed;
      units[3 * place + 1] = y * perSpeed;
      units[3 * place + 2] = +(perSpeed > 0);
    }
    this.units = units;
    this.unitsAreCurrent = true;
    return units;
  }

  /** Whether the body at a place can be anyone's neighbour of this sort. */
  counts(place: number, whom: Whom): boolean {
    return whom === "kin" || this.teams[place] !== INTANGIBLE;
  }

  /**
   * Adds to `pairs`, from `first` on, the bodies that may be within `gap` of the one at a place, and gives where they
   * end. With `later`, it takes only those in later places, so that asking every body finds every two once.
   *
   * Who is near cannot be predicted, so each candidate is written down and then counted in or not, with no branch.
   */
  propose(place: number, gap: number, later: boolean, first: number): number {
    const { grid } = this;
    if (first + 2 * grid.count >= this.pairs.length) this.pairs = withRoom(this.pairs, first + 2 * grid.count + 2);
    const { pairs } = this;
    const { runs, x, y } = grid;
    const ownX = x[place] as number;
    const ownY = y[place] as number;
    const range = (this.radii[place] as number) + gap + this.widest;
    const most = range * range;
    let end = first;
    for (let run = 0, runsEnd = grid.search(ownX, ownY, range); run < runsEnd; run += 2) {
      const from = later ? Math.max(runs[run] as number, place + 1) : (runs[run] as number);
      for (let other = from, stop = runs[run + 1] as number; other < stop; other++) {
        const toX = (x[other] as number) - ownX;
        const toY = (y[other] as number) - ownY;
        pairs[end] = place;
        pairs[end + 1] = other;
        end += +(toX * toX + toY * toY <= most) << 1;
      }
    }
    return end;
  }

  /** Keeps those of the proposed pairs that are truly neighbours, and gives where they now end. `gaps` is by place. */
  sift(proposed: number, gaps: Float64Array, whom: Whom): number {
    const { pairs, radii, heights, teams } = this;
    const { x, y, slots } = this.grid;
    const tags = whom === "kin" ? this.sorts : teams;
    let end = 0;
    for (let at = 0; at < proposed; at += 2) {
      const own = pairs[at] as number;
      const other = pairs[at + 1] as number;
      const toX = (x[other] as number) - (x[own] as number);
      const toY = (y[other] as number) - (y[own] as number);
      const reach = (radii[own] as number) + (gaps[own] as number) + (radii[other] as number);
      if (other === own || toX * toX + toY * toY > reach * reach) continue;
      if (Math.abs((heights[other] as number) - (heights[own] as number)) >= FLOOR_METRES) continue;
      const theirs = tags[other] as number;
      if (whom === "anyone") {
        if (theirs === INTANGIBLE) continue;
      } else if (whom === "kin") {
        if (theirs !== tags[own]) continue;
      } else {
        const ours = this.columns.team[slots[own] as number] as number;
        if (ours === 0 || theirs <= 0 || (theirs === ours) !== (whom === "allies")) continue;
      }
      pairs[end++] = own;
      pairs[end++] = other;
    }
    return end;
  }
}
