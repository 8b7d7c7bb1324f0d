import type { NodeType } from "../nodes/manifest.ts";

/** The types that a transition can lead to. The root, of type "machine", is a state too. */
export const STATE_TYPES = ["state", "parallelState", "finalState"] as const;

export const TRIGGERS = {
  eventTransition: "event",
  inputTransition: "input",
  conditionTransition: "condition",
  timedTransition: "time",
  resultTransition: "result",
} as const;

/**
 * What a child is to its state. An attachment is a game's own action for machines, such as a cue: it starts with the
 * state and has no bearing on its result. An activity is any node of a tree, as part of the state's own graph.
 */
export type Part = "state" | "transition" | "entry" | "exit" | "input" | "attachment" | "activity";

const PARTS = new Map<string, Part>([
  ["machine", "state"],
  ...STATE_TYPES.map((type): [string, Part] => [type, "state"]),
  ...Object.keys(TRIGGERS).map((type): [string, Part] => [type, "transition"]),
  ["onEntry", "entry"],
  ["onExit", "exit"],
  ["allowInput", "input"],
]);

export function partOf({ type, usedIn }: NodeType): Part {
  return PARTS.get(type) ?? (usedIn === "machine" ? "attachment" : "activity");
}

export function isStateType(type: string): boolean {
  return PARTS.get(type) === "state";
}
