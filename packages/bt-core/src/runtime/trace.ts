import type { Status } from "../basics/status.ts";
import { type Entity, isValueOf, toValue, type Value, type ValueType } from "../basics/values.ts";
import type { DocumentKey } from "../documents/document.ts";
import { own } from "../documents/json.ts";
import type { FiredTransition } from "../machines/queries.ts";
import type { Host } from "../nodes/host.ts";
import type { Order, OrderEnd } from "../orders/orders.ts";
import type { Project } from "../project/project.ts";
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

export interface TracedValue {
  readonly name: string;
  readonly type: ValueType;
  readonly value: Value;
  /** What the game calls the entity that it holds. */
  readonly label?: string;
}

export interface TracedOrder {
  readonly sequence: DocumentKey;
  readonly state: "running" | "waiting" | OrderEnd;
  readonly reason?: string;
  /** The step where the failure began. */
  readonly failedAt?: NodePlace;
  readonly args: readonly TracedValue[];
}

/** What one agent's graph is doing, as plain JSON. */
export interface Trace {
  readonly agent: Entity;
  /** Its own graph, or for an agent without one, the sequence of its latest order. */
  readonly graph: DocumentKey;
  /** The tick that runs next. */
  readonly tick: number;
  /** The running nodes, and the last result of each other node that has been ticked while it was watched. */
  readonly nodes: readonly TracedNode[];
  readonly transitions: readonly FiredTransition[];
  /** The latest orders that ended while it was watched, oldest first, and then its queue. */
  readonly orders: readonly TracedOrder[];
  readonly readouts: readonly Readout[];
  readonly curves: readonly CurveInput[];
  readonly figures: readonly PlacedFigure[];
  readonly blackboard: readonly TracedValue[];
}

type Failure = Pick<TracedOrder, "reason" | "failedAt">;

const ENDED_ORDERS_KEPT = 4;

function traceOrder(
  project: Project,
  { sequence, args }: Order,
  state: TracedOrder["state"],
  failure?: Failure,
): TracedOrder {
  const values = [...project.parametersOf(sequence).values()].map(({ name, type, default: fallback }) => {
    const given = own(args, name);
    return { name, type, value: isValueOf(type, given) ? given : toValue(type, fallback) };
  });
  return { sequence, state, ...failure, args: values };
}

/** Starts to watch an agent. The function that it gives reads the trace, or undefined once the agent is gone. */
export function traceAgent<H extends Host>(runtime: Runtime<H>, agent: Entity): () => Trace | undefined {
  const ended = new Map<NodePlace, TracedNode>();
  let endedOrders: TracedOrder[] = [];
  /** Why a step of the running order last failed. */
  let failure: Failure | undefined;
  /** A failure is on its way up, and the nodes that only pass it on are not its cause. */
  let failing = false;
  let { project, now } = runtime;
  let graph = runtime.graphOf(agent);
  /** Results say nothing about another program, nor about the past that a restore has gone back to. */
  const forgetStale = (): void => {
    if (project !== runtime.project || graph !== runtime.graphOf(agent) || runtime.now < now) ended.clear();
    // How an order ended is still wanted while its sequence is being mended.
    if (runtime.now < now) endedOrders = [];
    if (project !== runtime.project)
      endedOrders = endedOrders.filter(({ sequence }) => runtime.project.documents.has(sequence));
    ({ project, now } = runtime);
    graph = runtime.graphOf(agent);
  };
  const record = (place: NodePlace, status: TracedNode["status"], reason?: string): void => {
    forgetStale();
    if (status === "running") ended.delete(place);
    else ended.set(place, { ...place, status, tick: runtime.now, reason });
    if (status === "halted" || !project.joinedBy(runtime.ordersOf(agent)[0]?.sequence ?? "").has(place.document))
      return;
    if (reason !== undefined || (status === "failure" && !failing)) failure = { reason, failedAt: place };
    failing = status === "failure";
  };
  const ordered = (order: Order, _: Entity, how: OrderEnd | "running"): void => {
    forgetStale();
    if (how !== "running") {
      const traced = traceOrder(project, order, how, how === "failed" ? failure : undefined);
      endedOrders = [...endedOrders, traced].slice(-ENDED_ORDERS_KEPT);
    } else if (!order.started) {
      // The steps of an earlier order would read as this one's.
      const documents = project.joinedBy(order.sequence);
      for (const place of ended.keys()) if (documents.has(place.document)) ended.delete(place);
      failure = undefined;
      failing = false;
    }
  };
  runtime.observe(
    {
      // A state is entered without being ticked.
      started: (place) => record(place, "running"),
      ticked: (place, _, status, reason) => record(place, status, reason),
      halted: (place) => record(place, "halted"),
      ordered,
    },
    agent,
  );
  return () => {
    forgetStale();
    const queue = runtime
      .ordersOf(agent)
      .map((order) => traceOrder(project, order, order.started ? "running" : "waiting"));
    const shown = graph ?? (runtime.has(agent) ? (queue[0] ?? endedOrders.at(-1))?.sequence : undefined);
    if (shown === undefined) return undefined;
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
      graph: shown,
      tick,
      nodes: [...ended.values(), ...running],
      transitions: runtime.transitionsOf(agent),
      orders: [...endedOrders, ...queue],
      readouts: [...runtime.readouts(agent), ...readouts],
      figures,
      curves,
      blackboard,
    };
  };
}
