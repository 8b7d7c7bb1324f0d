import { withRoom } from "@rehearse/bt-core";
import type { Whom } from "../bodies.ts";
import type { Crowd } from "./crowd.ts";

/** Pairs are handed on whenever there are this many, so that a heap of bodies takes time but never all the memory. */
const MOST_NUMBERS = 2 * 500_000;

/** Asking every body for half of its neighbours pays once this share of them want to know. */
const MUTUAL_SHARE = 0.4;

/**
 * Takes `Crowd.pairs` up to `end`. With `mutual` at 1, each pair counts for both of its bodies, and at 0 only for the first.
 */
export type PairVisitor = (end: number, mutual: number) => void;

/** Finds the neighbours of a batch of agents. Behaviours in a row that ask the same share one search. */
export class Neighbours {
  /** By place. Those of bodies that did not ask mean nothing. */
  gaps: Float64Array = new Float64Array();
  private asked: Float64Array = new Float64Array();
  private whom: Whom | undefined;
  private end = 0;
  private mutual = 0;

  forget(): void {
    this.whom = undefined;
  }

  /** `gaps` goes by the agents' index in `slots`. One whose gap is below 0 or NaN is left out. */
  visit(crowd: Crowd, slots: Int32Array, gaps: Float64Array, whom: Whom, visitor: PairVisitor): void {
    if (whom !== this.whom || !isSame(gaps, this.asked)) {
      this.asked = withRoom(this.asked, gaps.length);
      this.asked.set(gaps);
      this.search(crowd, slots, gaps, whom, visitor);
    }
    visitor(this.end, this.mutual);
  }

  /** The neighbours of one agent, for a behaviour that is ticked agent by agent. Gives where they end in `Crowd.pairs`. */
  findFor(crowd: Crowd, slot: number, gap: number, whom: Whom): number {
    const place = crowd.places[slot] as number;
    this.forget();
    this.gaps = withRoom(this.gaps, crowd.grid.count);
    this.gaps[place] = gap;
    return crowd.sift(crowd.propose(place, gap, false, 0), this.gaps, whom);
  }

  private search(crowd: Crowd, slots: Int32Array, gaps: Float64Array, whom: Whom, visitor: PairVisitor): void {
    const { count } = crowd.grid;
    const shared = sharedGap(crowd, slots, gaps, whom);
    const mutual = shared >= 0;
    this.gaps = withRoom(this.gaps, count);
    if (mutual) this.gaps.fill(shared, 0, count);
    this.mutual = Number(mutual);
    this.whom = whom;
    let end = 0;
    for (let index = 0, askers = mutual ? count : gaps.length; index < askers; index++) {
      const place = mutual ? index : (crowd.places[slots[index] as number] as number);
      const gap = mutual ? shared : (gaps[index] as number);
      // In a mutual search the first of a pair is a neighbour too, so it must be one that counts.
      if (mutual ? !crowd.counts(place, whom) : !(gap >= 0)) continue;
      this.gaps[place] = gap;
      end = crowd.propose(place, gap, mutual, end);
      if (end < MOST_NUMBERS) continue;
      visitor(crowd.sift(end, this.gaps, whom), this.mutual);
      end = 0;
      this.forget();
    }
    this.end = crowd.sift(end, this.gaps, whom);
  }
}

function isSame(gaps: Float64Array, others: Float64Array): boolean {
  for (let index = 0; index < gaps.length; index++) if (gaps[index] !== others[index]) return false;
  return true;
}

/** The gap that all who ask have in common, if they are much of the crowd and count for each other. Otherwise -1. */
function sharedGap(crowd: Crowd, slots: Int32Array, gaps: Float64Array, whom: Whom): number {
  const { tangible } = crowd.columns;
  let shared = -1;
  let askers = 0;
  for (let index = 0; index < gaps.length; index++) {
    const gap = gaps[index] as number;
    if (!(gap >= 0)) continue;
    if ((askers++ > 0 && gap !== shared) || (whom !== "kin" && tangible[slots[index] as number] === 0)) return -1;
    shared = gap;
  }
  return askers > 1 && askers >= MUTUAL_SHARE * crowd.grid.count ? shared : -1;
}
