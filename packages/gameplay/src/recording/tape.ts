// What a recording is made of, and how it is played. A moment is a count of ticks that have run, with all that was
// changed after the last of them.

import type { Document, DocumentKey, Rename } from "@rehearse/bt-core";
import type { Input, World, WorldSnapshot } from "../world/index.ts";

export type Documents = ReadonlyMap<DocumentKey, Document>;

export interface Reload {
  readonly type: "reload";
  readonly documents: Documents;
  readonly renames: readonly Rename[];
  /** Where one stands for several at one moment, as a drag in a pause makes: the state after them and all before them. */
  readonly result?: WorldSnapshot;
}

/** What is done to a world between two ticks. */
export type Change = Input | Reload;

/** All that reached a run at one moment: first the changes, and then the inputs of the tick that follows. */
export interface Entry {
  readonly changes: readonly Change[];
  readonly inputs: readonly Input[];
}

export interface Keyframe {
  readonly tick: number;
  readonly snapshot: WorldSnapshot;
  /** How many of its moment's changes it has in it. */
  readonly applied: number;
}

/** A stretch of a recording as plain data, which a worker can be sent. */
export interface Tape {
  readonly start: Keyframe;
  readonly log: ReadonlyMap<number, Entry>;
}

/** Makes the changes of the moment at which the world stands, but for the first so many. */
export function applyChanges(world: World, log: Tape["log"], applied = 0): void {
  const changes = log.get(world.tick)?.changes;
  if (!changes) return;
  const summary = changes.findIndex((change) => change.type === "reload" && change.result);
  for (const change of changes.slice(Math.max(applied, summary))) {
    if (change.type === "reload" && change.result) world.restore(change.result);
    else if (change.type === "reload") world.reload(change.documents.values(), change.renames);
    // In a changed future there may be no end to take back.
    else if (change.type !== "goOn" || world.outcome) world.apply(change);
  }
}

export function rewind(world: World, { start, log }: Tape): void {
  world.restore(start.snapshot);
  applyChanges(world, log, start.applied);
}

/** Goes on to the next moment. */
export function playTick(world: World, log: Tape["log"]): void {
  world.step(log.get(world.tick)?.inputs);
  applyChanges(world, log);
}
