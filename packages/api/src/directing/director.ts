import type { Document, Entity, JsonObject, Note, ReloadReport, Value } from "@rehearse/bt-core";
import type { Definition } from "../defining/definers.ts";

declare const opaque: unique symbol;

/** A copy of all state. It is valid for what made it, in the same process, and is no storage format. */
export interface Snapshot {
  readonly [opaque]: "snapshot";
}

/** More kinds of graph for a director, as `steering()` gives. */
export interface Extension<T> {
  readonly [opaque]: (object: T) => void;
}

/** Metres. The ground is (x, y), and z is height. */
export interface Place {
  readonly x: number;
  readonly y: number;
  readonly z?: number;
}

export interface DirectorOptions<T> {
  readonly documents: Iterable<Document>;
  /** The game's own node types and functions. */
  readonly nodes?: Iterable<Definition>;
  readonly uses?: readonly Extension<T>[];
  /** Where an object is. Defaults to its own `x`, `y` and `z`. */
  readonly locate?: (object: T) => Place;
  readonly seed?: number;
  /** Takes the lines of log nodes, and each node that throws, once. Defaults to the console. */
  readonly onNote?: (note: Note) => void;
}

export interface Role {
  /** An id, or `kind:id`. An object without one only stands in the graphs of others, and takes orders. */
  readonly graph?: string;
  /** By which `values` and the editor call it. */
  readonly name?: string;
  /** Those of one team share its `team.` keys. */
  readonly team?: string;
  /** In place of the keys' defaults, as a document writes them: a point as [x, y], and an entity by its name. */
  readonly values?: JsonObject;
}

/** Runs graphs for a game's own objects, in ticks of 1/60 s. */
export interface Director<T> {
  /** How many ticks have run. */
  readonly tick: number;
  /** Whether a linked editor has stopped the clock. */
  readonly paused: boolean;
  /** Adds an object, or gives one another role. Throws if the graph is missing or has errors, unless it is linked. */
  add(object: T, role?: Role): Entity;
  /** Halts its nodes, and forgets it. From within a node, that waits for the end of the tick. */
  remove(object: T): void;
  /** NONE for an object that was not added. */
  entityOf(object: T): Entity;
  objectOf(entity: Entity): T | undefined;
  /** Runs one tick, unless the editor has paused. Says whether it did. */
  step(): boolean;
  /** Runs the ticks that a frame of this length is worth, and says how many. Move the game's bodies in `afterTick`. */
  advance(seconds: number, afterTick?: () => void): number;
  read(object: T, key: string): Value;
  write(object: T, key: string, value: Value | Place): void;
  /** The event arrives when the object next thinks. */
  send(object: T, event: string, sender?: T): void;
  /** Has it run a command sequence, in place of its orders so far. */
  order(object: T, sequence: string, parameters?: Readonly<Record<string, Value>>): void;
  /** The ids of its running nodes. */
  running(object: T): string[];
  /** Swaps in a whole new set of documents. If one that is in use has errors, the old ones run on. */
  reload(documents: Iterable<Document>): ReloadReport;
  /** It holds the graphs' state and the list of objects. The objects' own state is the game's to save. */
  snapshot(): Snapshot;
  restore(snapshot: Snapshot): void;
}
