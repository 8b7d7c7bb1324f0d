/** The engine's own words for the three results, so that no engine pays for a translation. */
export interface Statuses<S> {
  readonly success: S;
  readonly failure: S;
  readonly running: S;
}

/** A leaf's name, or a plain sequence or selector. */
export type Outline = string | { readonly type: "sequence" | "selector"; readonly children: readonly Outline[] };

export const sequence = (...children: Outline[]): Outline => ({ type: "sequence", children });
export const selector = (...children: Outline[]): Outline => ({ type: "selector", children });

/** A tree with its leaves and a game of plain objects. Every engine calls these same functions on the same objects. */
export interface Workload<Agent, S> {
  readonly outline: Outline;
  readonly agents: readonly Agent[];
  readonly conditions: Readonly<Record<string, (agent: Agent) => boolean>>;
  readonly actions: Readonly<Record<string, (agent: Agent) => S>>;
  endTick(): void;
  /** Counts of the work done so far, which must be the same in every engine. */
  tally(): Record<string, number>;
}

export type CreateWorkload<Agent> = <S>(agentCount: number, statuses: Statuses<S>) => Workload<Agent, S>;

export interface Engine<S> {
  readonly statuses: Statuses<S>;
  /** Gives every agent the tree, and returns what ticks them all once. */
  start<Agent>(workload: Workload<Agent, S>): () => void;
}
