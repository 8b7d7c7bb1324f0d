import type { Status } from "../basics/status.ts";
import type { Entity, Value, ValueType } from "../basics/values.ts";
import type { DocumentKey } from "../documents/document.ts";
import type { Host } from "../nodes/host.ts";
import type { NodePlace } from "./program.ts";
import type { Readout } from "./readouts.ts";
import type { Runtime } from "./runtime.ts";
import type { CurveInput, PlacedFigure } from "./sketching.ts";

export interface TracedNode extends NodePlace {
  readonly status: Status | "halted";
  /** The tick on which the node last did anything. */
  readonly tick: number;
  readonly reason?: string;
}

/** What one agent's graph is doing, as plain JSON. */
export interface Trace {
  readonly agent: Entity;
  readonly graph: DocumentKey;
  /** The tick that runs next. */
  readonly tick: number;
  /** The running nodes, and the last result of each other node that has been ticked while it was watched. */
  readonly nodes: readonly TracedNode[];
  readonly readouts: readonly Readout[];
  readonly curves: readonly CurveInput[];
  readonly figures: readonly PlacedFigure[];
  readonly blackboard: readonly {
    readonly name: string;
    readonly type: ValueType;
    readonly value: Value;
    /** What the game calls the entity that the key holds. */
    readonly label?: string;
  }[];
}

/** Starts to watch an agent. The function that it gives reads the trace, or undefined once the agent is gone. */
export function traceAgent<H extends Host>(runtime: Runtime<H>, agent: Entity): () => Trace | undefined {
  const ended = new Map<NodePlace, TracedNode>();
  let { project, now } = runtime;
  let graph = runtime.graphOf(agent);
  /** Results say nothing about another program, nor about the past that a restore has gone back to. */
  const forgetStale = (): void => {
    if (project !== runtime.project || graph !== runtime.graphOf(agent) || runtime.now < now) ended.clear();
    ({ project, now } = runtime);
    graph = runtime.graphOf(agent);
  };
  const record = (place: NodePlace, status: TracedNode["status"], reason?: string): void => {
    forgetStale();
    if (status === "running") ended.delete(place);
    else ended.set(place, { ...place, status, tick: runtime.now, reason });
  };
  runtime.observe(
    { ticked: (place, _, status, reason) => record(place, status, reason), halted: (place) => record(place, "halted") },
    agent,
  );
  return () => {
    forgetStale();
    if (graph === undefined) return undefined;
    const tick = runtime.now;
    const running = runtime
      .running(agent)
      .map((place): TracedNode => ({ ...place, status: "running", tick: tick - 1 }));
    const blackboard = runtime
      .keysOf(agent)
      .map(({ name, type }) => ({ name, type, value: runtime.read(agent, name) }));
    const { readouts, figures, curves } = runtime.sketch(agent);
    return {
      agent,
      graph,
      tick,
      nodes: [...ended.values(), ...running],
      readouts: [...runtime.readouts(agent), ...readouts],
      figures,
      curves,
      blackboard,
    };
  };
}
