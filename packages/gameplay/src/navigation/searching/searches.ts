import type { Hasher } from "@rehearse/bt-core";
import type { Layout } from "../layout.ts";
import type { Place } from "../mesh.ts";
import { type Budget, Search } from "./search.ts";

/** The work that all agents together may cause in one tick. */
export const WORK_A_TICK = 40_000;
/** Goals in one polygon and one square of this side, in metres, share a search. */
const SHARED_METRES = 1;
const IDLE_TICKS = 300;
/** Searches times corners, which bounds their memory. */
const MOST_ENTRIES = 4_000_000;

/** All the state of one search. Its arrays follow from this. */
interface Begun {
  readonly goal: Readonly<Place>;
  readonly towardsX: number;
  readonly towardsY: number;
  readonly steps: number;
  readonly usedAt: number;
}

export type SearchesSnapshot = readonly Begun[];

interface Entry extends Begun {
  usedAt: number;
  /** Missing after a restore, until it is next needed. */
  search?: Search;
}

function keyOf({ x, y, polygon }: Readonly<Place>): number {
  return (
    (polygon * 65_536 + (Math.floor(x / SHARED_METRES) & 0xffff)) * 65_536 + (Math.floor(y / SHARED_METRES) & 0xffff)
  );
}

/** The searches under way, one for each goal, and this tick's budget. */
export class Searches implements Budget {
  left = WORK_A_TICK;
  /** The one that was used longest ago comes first. */
  private entries = new Map<number, Entry>();

  startTick(now: number): void {
    this.left = WORK_A_TICK;
    for (const [key, { usedAt }] of this.entries) {
      if (now - usedAt <= IDLE_TICKS) break;
      this.entries.delete(key);
    }
  }

  clear(): void {
    this.entries.clear();
  }

  /** The search for a goal, which is begun if need be. There is none while all room is taken by searches in use. */
  towards(layout: Layout, goal: Readonly<Place>, asker: Readonly<Place>, now: number): Search | undefined {
    const key = keyOf(goal);
    let entry = this.entries.get(key);
    const isNew = entry === undefined;
    if (!entry) {
      if (!this.makeRoom(layout, now)) return undefined;
      entry = { goal: { ...goal }, towardsX: asker.x, towardsY: asker.y, steps: 0, usedAt: -1 };
    }
    if (entry.usedAt !== now) {
      entry.usedAt = now;
      this.entries.delete(key);
      this.entries.set(key, entry);
    }
    if (!entry.search) {
      entry.search = new Search(layout, entry.goal, entry.towardsX, entry.towardsY);
      while (entry.search.steps < entry.steps) entry.search.step({ left: 0 });
      if (isNew) this.left -= entry.search.openingWork;
    }
    return entry.search;
  }

  private makeRoom({ corners }: Layout, now: number): boolean {
    if (this.entries.size < MOST_ENTRIES / (corners.count + 1000)) return true;
    const [key, { usedAt }] = this.entries.entries().next().value as [number, Entry];
    return usedAt < now - 1 && this.entries.delete(key);
  }

  snapshot(): SearchesSnapshot {
    return Array.from(this.entries.values(), ({ search, ...begun }) => ({
      ...begun,
      steps: search?.steps ?? begun.steps,
    }));
  }

  restore(snapshot: SearchesSnapshot): void {
    this.entries = new Map(snapshot.map((begun) => [keyOf(begun.goal), { ...begun }]));
  }

  hash(hasher: Hasher): void {
    for (const { goal, towardsX, towardsY, steps, usedAt } of this.snapshot())
      for (const value of [goal, towardsX, towardsY, steps, usedAt]) hasher.value(value);
  }
}
