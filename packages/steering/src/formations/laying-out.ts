// A head count goes down a pattern's graph and slots come back up, beside the statuses that the runtime carries.
import { type BranchContext, defineFunction, type LeafContext, Status, vectorLength } from "@rehearse/bt-core";
import { createSlot, type Offset, type PatternSlot } from "./slot.ts";

/** It exists only within one call of `layOut`, so it is no state. */
interface Job {
  readonly headCount: number;
  /** Of the node that is being ticked. */
  wanted: number;
  /** By the node that was ticked last. */
  given: readonly PatternSlot[];
  retriesLeft: number;
}

let job: Job | undefined;

/** Nodes that ask an input twice could double the work at every level. */
const MOST_RETRIES = 64;
/** Slots nearer than this many metres count as one. */
const SAME_SPOT = 0.099;
const SPARE_SPACING = 1.5;
const SPARES_ABREAST = 5;

export const headCountFunction = defineFunction({
  name: "headCount",
  help: "In a formation, how many slots the whole pattern is to have. Anywhere else, 0.",
  params: [],
  returns: "number",
  call: () => job?.headCount ?? 0,
});

function slotsInWords(count: number): string {
  return count === 1 ? "1 slot" : `${count} slots`;
}

/** The tick of a pattern's node. `make` gives at most the slots wanted, or undefined if an input failed. */
export function giveSlots(
  { fail, pen }: Pick<LeafContext<unknown, unknown, unknown>, "fail" | "pen">,
  make: (wanted: number) => readonly PatternSlot[] | undefined,
): Status {
  if (!job) return fail("a formation runs only under a node that holds it");
  const slots = make(job.wanted);
  if (!slots) return fail("one of its inputs failed");
  job.given = slots;
  pen?.say(slotsInWords(slots.length));
  return Status.Running;
}

function ask(current: Job, wanted: number, tick: () => Status): readonly PatternSlot[] | undefined {
  current.wanted = wanted;
  current.given = [];
  return tick() === Status.Failure ? undefined : current.given;
}

/** Within `giveSlots`, the slots of one of the node's inputs. */
export function askInput(
  { tickChild }: Pick<BranchContext<unknown, unknown, unknown>, "tickChild">,
  child: number,
  wanted: number,
): readonly PatternSlot[] | undefined {
  return ask(job as Job, wanted, () => tickChild(child));
}

/** Whether a node whose inputs fell short may ask them again. */
export function mayRetry(): boolean {
  return job !== undefined && job.retriesLeft-- > 0;
}

/** For an observer: marks the slots that a node has just given as having come through it. */
export function signSlots(node: string): void {
  if (job)
    job.given = job.given.map((slot) => ({ ...slot, origin: { ...slot.origin, nodes: [...slot.origin.nodes, node] } }));
}

/** The place of one in a rank, in spacings from its middle. They go from the middle outwards, so each keeps its side. */
export function placeInRank(index: number, abreast: number): number {
  const out = abreast % 2 === 1 ? Math.ceil(index / 2) : Math.floor(index / 2) + 0.5;
  return index % 2 === 1 || out === 0 ? out : -out;
}

export function isTaken(slots: readonly Offset[], { ahead, right }: Offset): boolean {
  return slots.some((other) => vectorLength(other.ahead - ahead, other.right - right) < SAME_SPOT);
}

/** A slot that falls on an earlier one steps back. */
function parted(slots: readonly PatternSlot[]): PatternSlot[] {
  const placed: PatternSlot[] = [];
  for (let slot of slots) {
    while (isTaken(placed, slot)) {
      const origin = { ...slot.origin, steppedBack: slot.origin.steppedBack + SPARE_SPACING };
      slot = { ...slot, ahead: slot.ahead - SPARE_SPACING, origin };
    }
    placed.push(slot);
  }
  return placed;
}

/** Ranks behind the pattern, for those that it has no place for. */
function spares(slots: readonly PatternSlot[], count: number, clear: number): PatternSlot[] {
  const rear = slots.reduce((least, { ahead }) => Math.min(least, ahead), -clear);
  return Array.from({ length: count }, (_, index) => {
    const rank = Math.floor(index / SPARES_ABREAST);
    const abreast = Math.min(SPARES_ABREAST, count - rank * SPARES_ABREAST);
    const right = placeInRank(index % SPARES_ABREAST, abreast) * SPARE_SPACING;
    return createSlot(0, { ahead: rear - (rank + 1) * SPARE_SPACING, right });
  });
}

/**
 * Exactly `headCount` distinct slots, or undefined if a node of the pattern failed. `tickRoot` ticks the pattern's
 * root, as the `tickChild` of a call node does. No slot lies within `clear` metres of the anchor, which leaves room
 * for a leader who stands there.
 */
export function layOut(headCount: number, tickRoot: () => Status, clear = 0): PatternSlot[] | undefined {
  const outer = job;
  job = { headCount, wanted: headCount, given: [], retriesLeft: MOST_RETRIES };
  try {
    for (let wanted = headCount; ; ) {
      const given = ask(job, wanted, tickRoot);
      if (!given) return undefined;
      const slots = parted(given)
        .filter(({ ahead, right }) => vectorLength(ahead, right) >= clear)
        .slice(0, headCount);
      const missing = headCount - slots.length;
      if (missing === 0 || given.length < wanted || !mayRetry()) return [...slots, ...spares(slots, missing, clear)];
      wanted += missing;
    }
  } finally {
    job = outer;
  }
}
