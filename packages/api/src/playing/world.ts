import type { Document, Entity, Note, ReloadReport, Value } from "@rehearse/bt-core";
import type { Definition } from "../defining/definers.ts";
import type { Place, Snapshot } from "../directing/director.ts";

/** An entity as it is now. Metres, and degrees from +x towards +y. */
export interface Thing {
  readonly entity: Entity;
  /** Its actor's id. */
  readonly actor: string;
  readonly team: string;
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly heading: number;
  readonly health: number;
}

interface WorldView {
  /** NONE if there is no player, or the player is gone. */
  readonly player: Entity;
  /** The spawn of this name, or NONE. */
  named(name: string): Entity;
  /** Undefined once it is gone. */
  get(entity: Entity): Thing | undefined;
}

/** What a project's own nodes can do in the world. An entity that is gone is left alone. */
export interface WorldAccess extends WorldView {
  /** The others whose centres are within some metres of an entity's, nearest first. */
  near(entity: Entity, range: number): Entity[];
  /** The hit lands on the next tick. */
  hit(attacker: Entity, victim: Entity, amount: number): void;
  heal(entity: Entity, amount: number): void;
  /** Puts it at the nearest place where it fits. */
  put(entity: Entity, place: Place): void;
  spawn(actor: string, place: Place): Entity;
  playCue(cue: string, entity: Entity): void;
}

/** A change to one of the player's named actions, which stands until the next. A move is a direction, and an aim a place. */
export type Input =
  | { readonly type: "press" | "release"; readonly action: string }
  | ({ readonly type: "move" | "aim"; readonly action: string } & Place);

export interface WorldOptions {
  readonly documents: Iterable<Document>;
  /** An id. */
  readonly scenario: string;
  /** In place of the scenario's. */
  readonly seed?: number;
  /** The project's own node types and functions. */
  readonly nodes?: Iterable<Definition>;
  /** The content of each OBJ file that a level names, by the file's name. */
  readonly meshes?: Readonly<Record<string, string | Uint8Array>>;
  /** Takes the lines of log nodes, and each node that throws, once. */
  readonly onNote?: (note: Note) => void;
}

/** One run of a scenario. The same documents, seed and inputs give the same run on any machine. */
export interface World extends WorldView {
  /** How many ticks have run. */
  readonly tick: number;
  readonly outcome: "won" | "lost" | null;
  /** Runs one tick of 1/60 s, also after a win or a loss. */
  step(inputs?: readonly Input[]): void;
  things(): Thing[];
  /** A key of an agent's blackboard. */
  read(entity: Entity, key: string): Value;
  /** Swaps in a whole new set of documents. If one that is in use has errors, the old ones run on. */
  reload(documents: Iterable<Document>): Promise<ReloadReport>;
  snapshot(): Snapshot;
  restore(snapshot: Snapshot): void;
  /** A digest of the state, for comparing runs of one version of Rehearse. */
  hash(): string;
}
