import { withRoom } from "@rehearse/bt-core";
import type { Whom } from "../bodies.ts";
import type { Crowd } from "./crowd.ts";

/** Lists are handed on whenever they hold this many, so that a heap of bodies takes time but never all the memory. */
const MOST_FOUND = 500_000;

/** Asking every body for half of its neighbours pays once this share of them want to know. */
const MUTUAL_SHARE = 0.4;

export type ListVisitor = (lists: Readonly<Neighbours>) => void;

/** The neighbours of a batch of agents, as lists in `Crowd.found`. Behaviours in a row that ask the same share them. */
export class Neighbours {
  count = 0;
  /** For each list: the place of the body that it is of, its gap, and where the list ends and the next begins. */
  places: Int32Array = new Int32Array();
  gaps: Float64Array = new Float64Array();
  ends: Int32Array = new Int32Array();
  /** Whether two neighbours are in only one of their two lists, and count for both from there. */
  mutual = false;
  private asked: Float64Array = new Float64Array();
  private whom: Whom | undefined;

  forget(): void {
    this.whom = undefined;
  }

  /** `gaps` goes by the agents' index in `slots`. One whose gap is below 0 or NaN is left out. */
  visit(crowd: Crowd, slots: Int32Array, gaps: Float64Array, whom: Whom, visitor: ListVisitor): void {
    if (whom !== this.whom || !isSame(gaps, this.asked)) {
      this.asked = withRoom(this.asked, gaps.length);
      this.asked.set(gaps);
      this.search(crowd, slots, gaps, whom, visitor);
    }
    visitor(this);
  }

  /** The neighbours of one agent, for a behaviour that is ticked agent by agent. Gives where they end in `Crowd.found`. */
  findFor(crowd: Crowd, slot: number, gap: number, whom: Whom): number {
    this.forget();
    return crowd.find(crowd.places[slot] as number, gap, whom, false, 0);
  }

  private search(crowd: Crowd, slots: Int32Array, wishes: Float64Array, whom: Whom, visitor: ListVisitor): void {
    const shared = sharedGap(crowd, slots, wishes, whom);
    const mutual = shared >= 0;
    const askers = mutual ? crowd.grid.count : wishes.length;
    this.places = withRoom(this.places, askers);
    this.gaps = withRoom(this.gaps, askers);
    this.ends = withRoom(this.ends, askers);
    this.mutual = mutual;
    this.whom = whom;
    const { places, gaps, ends } = this;
    let count = 0;
    for (let index = 0, end = 0; index < askers; index++) {
      const place = mutual ? index : (crowd.places[slots[index] as number] as number);
      const gap = mutual ? shared : (wishes[index] as number);
      if (!(gap >= 0)) continue;
      end = crowd.find(place, gap, whom, mutual, end);
      places[count] = place;
      gaps[count] = gap;
      ends[count++] = end;
      if (end < MOST_FOUND) continue;
      this.count = count;
      visitor(this);
      this.forget();
      count = end = 0;
    }
    this.count = count;
  }
}

function isSame(gaps: Float64Array, others: Float64Array): boolean {
  for (let index = 0; index < gaps.length; index++) if (gaps[index] !== others[index]) return false;
  return true;
}

/** The gap that all who ask have in common, if they are much of the crowd and count for each other. Otherwise -1. */
function sharedGap({ columns, grid, widest }: Crowd, slots: Int32Array, gaps: Float64Array, whom: Whom): number {
  const { tangible } = columns;
  let shared = -1;
  let askers = 0;
  for (let index = 0; index < gaps.length; index++) {
    const gap = gaps[index] as number;
    if (!(gap >= 0)) continue;
    if ((askers++ > 0 && gap !== shared) || (tangible[slots[index] as number] === 0 && whom !== "kin")) return -1;
    shared = gap;
  }
  return askers > 1 && askers >= MUTUAL_SHARE * grid.count && grid.canHalve(shared + 2 * widest) ? shared : -1;
}
