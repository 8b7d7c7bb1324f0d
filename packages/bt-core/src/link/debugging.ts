// The part of the link that the debugger uses. A moment is a count of ticks that have run.

import type { Entity, Value } from "../basics/values.ts";
import type { Breakpoint, Hit } from "../debugging/breakpoints.ts";
import type { NodeUse } from "../debugging/census.ts";
import type { Bar } from "../debugging/lanes.ts";
import type { Document, DocumentKey } from "../documents/document.ts";
import type { JsonObject } from "../documents/json.ts";

export interface Span {
  readonly from: number;
  readonly to: number;
}

/** The moments that a game can go to. */
export interface RecordingState extends Span {
  /** Where the player's recorded inputs end. That is after `to` once the past has been changed. */
  readonly until: number;
}

/** Something that happened to an agent in a tick, or to the run before it. */
export interface TimelineMark {
  readonly kind: "event" | "damage" | "reload" | "poke";
  /** The first moment that shows it. */
  readonly tick: number;
  readonly text: string;
}

/** Moments and values, in turn, wherever a number on the blackboard changed. */
export type Series = readonly number[];

/** One agent's story. */
export interface Timeline {
  readonly agent: Entity;
  /** The stretches that have been worked out so far. */
  readonly known: readonly Span[];
  readonly bars: readonly Bar[];
  readonly marks: readonly TimelineMark[];
  readonly series: readonly (readonly [name: string, values: Series])[];
}

export interface ListedAgent {
  readonly entity: Entity;
  readonly label: string;
  readonly actor: string;
  readonly team: string;
  /** Its innermost states, or else the leaves that run. */
  readonly doing: string;
}

/** What the whole crowd makes of the nodes. */
export interface Heat {
  /** How many ticks of the recording `uses` covers so far, and whether that is nearly all. */
  readonly ticks: number;
  readonly complete: boolean;
  readonly uses: readonly NodeUse[];
  /** How many agents are in each node now. */
  readonly agents: readonly { readonly document: DocumentKey; readonly node: string; readonly count: number }[];
}

/** What the editor has on show. A game works out nothing that is not. */
export interface Interests {
  readonly timeline: Span | null;
  readonly agents: boolean;
  readonly heat: boolean;
  /** Those who get a trail beside the selected agent, or null for no trails at all. */
  readonly trails: readonly Entity[] | null;
}

/** A change that the designer makes to the run. It is logged, as an input is. */
export type Poke =
  | { readonly type: "write"; readonly entity: Entity; readonly key: string; readonly value: Value }
  | { readonly type: "send"; readonly entity: Entity; readonly event: string };

/** A run up to a moment, as far as a scenario needs it to do the same again. */
export interface Take {
  readonly scenario: string;
  readonly seed: number;
  readonly tick: number;
  /** Of that moment. */
  readonly hash: string;
  readonly carried: JsonObject;
  readonly recorded: JsonObject;
}

export type DebugRequest =
  /** Pauses, and asks for the `take` of the moment in view. */
  | { readonly type: "takeDown" }
  /** Starts a scenario, goes to one of its moments with nobody at the keys, and selects an agent there. */
  | {
      readonly type: "revisit";
      readonly scenario: string;
      readonly carried: JsonObject;
      readonly tick: number;
      readonly agent: Entity;
    }
  /** Pauses, and goes to a moment, or as near to it as the recording allows. */
  | { readonly type: "seek"; readonly tick: number }
  | { readonly type: "stepBack"; readonly ticks: number }
  /** Times real time. */
  | { readonly type: "speed"; readonly speed: number }
  /** Makes this moment the present, with the editor's documents, and with or without the player's later inputs. */
  | { readonly type: "branch"; readonly keepInputs: boolean }
  | { readonly type: "poke"; readonly poke: Poke }
  | { readonly type: "breakpoints"; readonly breakpoints: readonly Breakpoint[] }
  | { readonly type: "interests"; readonly interests: Interests };

export type DebugReport =
  /** Null if the recording no longer has the start of the run. */
  | { readonly type: "take"; readonly take: Take | null }
  /** The graphs that ran at the moment in view, where they differ from the editor's. Traces belong to these. */
  | { readonly type: "past"; readonly documents: readonly Document[] }
  /** The game has paused at the end of the tick in which a breakpoint was hit. */
  | { readonly type: "broke"; readonly hit: Hit; readonly label: string }
  | { readonly type: "timeline"; readonly timeline: Timeline }
  | { readonly type: "agents"; readonly agents: readonly ListedAgent[] }
  | { readonly type: "heat"; readonly heat: Heat };
