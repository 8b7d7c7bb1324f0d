import type { Entity } from "../basics/values.ts";
import type { Problem } from "../documents/diagnostic.ts";
import type { DocumentKey } from "../documents/document.ts";

/** A line from a log node, or a node that threw. */
export interface Note {
  readonly kind: "log" | "fault";
  readonly tick: number;
  readonly agent: Entity;
  /** What the game calls the agent, such as "Sentry 3". */
  readonly label?: string;
  readonly document: DocumentKey;
  readonly node: string;
  readonly text: string;
}

/** A running node that a reload halted. */
export interface Restart {
  readonly document: DocumentKey;
  readonly node: string;
  readonly label: string;
  readonly cause: "removed" | "replaced" | "moved" | "retyped" | "disabled";
  /** The label of the node that starts over, or null if the whole graph does. */
  readonly parent: string | null;
  /** In how many agents. */
  readonly agents: number;
}

export interface ReloadReport {
  /** False if the documents were refused, and the last good ones run on. */
  readonly applied: boolean;
  /** The errors for which they were refused. */
  readonly problems: readonly Problem[];
  /** How many agents run a changed graph and kept their place in it. */
  readonly kept: number;
  readonly restarted: readonly Restart[];
  /** Keys whose type changed, and which are back at their defaults. */
  readonly resetKeys: readonly string[];
}
