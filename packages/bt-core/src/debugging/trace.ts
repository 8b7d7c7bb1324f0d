import type { Phrase } from "../basics/phrase.ts";
import type { Status } from "../basics/status.ts";
import { type Entity, isValueOf, toValue, type Value, type ValueType } from "../basics/values.ts";
import type { DocumentKey } from "../documents/document.ts";
import { own } from "../documents/json.ts";
import type { FiredTransition } from "../machines/queries.ts";
import type { Host } from "../nodes/host.ts";
import type { Order, OrderEnd } from "../orders/orders.ts";
import type { Project } from "../project/project.ts";
import type { NodePlace } from "../runtime/program.ts";
import type { Readout } from "../runtime/readouts.ts";
import type { Runtime } from "../runtime/runtime.ts";
import type { CurveInput, PlacedFigure } from "../runtime/sketching.ts";
import { placeKey } from "./lanes.ts";
import { type RewiredNode, rewiredNodes } from "./rewiring.ts";
import { type Sighting, Sightings, type Visit } from "./visits.ts";
import { narrate, nodeAt } from "./wording.ts";

export interface TracedNode extends NodePlace {
  readonly status: Status | "halted";
  /** The tick on which the node last did anything. */
  readonly tick: number;
  readonly reason?: string;
  /** The tick on which a running node began, if that is known. */
  readonly since?: number;
  /** Of a node that has ended, as in a visit. */
  readonly why?: Phrase;
  readonly cause?: Phrase;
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
  /** The moment at which the watching began. */
  readonly watchedFrom: number;
  /** How nodes had last ended before that, where a recording can tell. */
  readonly earlier?: readonly TracedNode[];
  /** All that the latest tick did, in order. */
  readonly visits: readonly Visit[];
  /** If the latest tick lay between two decisions, the visits of the last of those. */
  readonly decision?: { readonly tick: number; readonly visits: readonly Visit[] };
  /** Whether the documents have changed since that tick. */
  readonly reloaded: boolean;
  /** If they have, the nodes whose visits no longer tell which of their children get a turn. */
  readonly rewired?: readonly RewiredNode[];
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

/** The last end of a node. It is put into words only if somebody reads it. */
interface Ending {
  traced: TracedNode;
  unspoken?: { readonly sighting: Sighting; readonly among: readonly Sighting[] };
}

/** Watches one agent, in place of any earlier tracer. */
export class Tracer<H extends Host = Host> {
  private readonly sightings = new Sightings(() => this.runtime.now);
  private readonly ended = new Map<NodePlace, Ending>();
  /** By `placeKey`, since a running node goes on across a reload. */
  private readonly starts = new Map<string, number>();
  private readonly fresh = new Map<NodePlace, number>();
  private endedOrders: TracedOrder[] = [];
  /** Why a step of the running order last failed. */
  private failure: Failure | undefined;
  /** A failure is on its way up, and the nodes that only pass it on are not its cause. */
  private failing = false;
  /** The visits of the latest tick and the documents that it ran, once a reload has come after it. */
  private beforeReload:
    | { readonly tick: number; readonly visits: readonly Visit[]; readonly project: Project }
    | undefined;
  private decided: { readonly tick: number; readonly sightings: readonly Sighting[] } | undefined;
  private project: Project;
  private graph: DocumentKey | undefined;
  private now: number;
  private watchedFrom: number;

  constructor(
    private readonly runtime: Runtime<H>,
    readonly agent: Entity,
  ) {
    this.project = runtime.project;
    this.graph = runtime.graphOf(agent);
    this.now = this.watchedFrom = runtime.now;
    const { sightings } = this;
    runtime.observe(
      {
        entering: (place, _, probe) => {
          this.forgetStale();
          sightings.entering(place, agent, probe);
          if (runtime.decides && this.decided?.tick !== runtime.now && sightings.all.length === 1)
            this.decided = { tick: runtime.now, sightings: sightings.all };
        },
        started: (place) => {
          sightings.started(place);
          this.fresh.set(place, runtime.now);
          // A state is entered without being ticked.
          this.record(place, "running");
        },
        ticked: (place, _, status, reason) => {
          sightings.ticked(place, agent, status, reason);
          this.record(place, status, reason);
        },
        halted: (place) => {
          this.forgetStale();
          // What is halted between ticks, as by a reload, is no part of either.
          if (runtime.isThinking) sightings.halted(place);
          else sightings.latest = undefined;
          this.record(place, "halted");
        },
        declined: (place, _, cause, probe) => sightings.declined(place, agent, cause, probe),
        ordered: (order, _, how) => this.ordered(order, how),
      },
      agent,
    );
  }

  /** Forgets all that it has seen, since the runtime has gone to another moment. */
  reset(): void {
    this.sightings.clear();
    for (const each of [this.ended, this.starts, this.fresh]) each.clear();
    this.endedOrders = [];
    this.beforeReload = this.decided = undefined;
    this.project = this.runtime.project;
    this.now = this.watchedFrom = this.runtime.now;
  }

  private keepStarts(): void {
    for (const [place, tick] of this.fresh) this.starts.set(placeKey(place), tick);
    this.fresh.clear();
  }

  private latestVisits(): readonly Visit[] {
    const { sightings, project } = this;
    const tick = this.runtime.now - 1;
    if (sightings.tick === tick) return sightings.all.map(narrate(project, sightings.all));
    return this.beforeReload?.tick === tick ? this.beforeReload.visits : [];
  }

  /** Results say nothing about another program, nor about the past that a restore has gone back to. */
  private forgetStale(): void {
    const { runtime } = this;
    if (runtime.now < this.now) this.reset();
    const graph = runtime.graphOf(this.agent);
    if (this.project !== runtime.project || this.graph !== graph) this.ended.clear();
    if (this.project !== runtime.project) {
      const tick = runtime.now - 1;
      if (this.beforeReload?.tick !== tick)
        this.beforeReload = { tick, visits: this.latestVisits(), project: this.project };
      this.sightings.clear();
      this.decided = undefined;
      this.keepStarts();
      // How an order ended is still wanted while its sequence is being mended.
      this.endedOrders = this.endedOrders.filter(({ sequence }) => runtime.project.documents.has(sequence));
    }
    this.project = runtime.project;
    this.graph = graph;
    this.now = runtime.now;
  }

  private record(place: NodePlace, status: TracedNode["status"], reason?: string): void {
    const { runtime, sightings, project } = this;
    if (status === "running") this.ended.delete(place);
    else {
      const { document, node, calls } = place;
      const unspoken = sightings.latest && { sighting: sightings.latest, among: sightings.all };
      this.ended.set(place, { traced: { document, node, calls, status, tick: runtime.now, reason }, unspoken });
    }
    const order = runtime.ordersOf(this.agent)[0];
    if (status === "halted" || !order || !project.joinedBy(order.sequence).has(place.document)) return;
    // A failure wire passes on its step's failure, whatever has run since.
    const begins = status === "failure" && !this.failing && nodeAt(project, place)?.type !== "onFailure";
    if (reason !== undefined || begins) this.failure = { reason, failedAt: place };
    this.failing = status === "failure";
  }

  private ordered(order: Order, how: OrderEnd | "running"): void {
    this.forgetStale();
    if (how !== "running") {
      const traced = traceOrder(this.project, order, how, how === "failed" ? this.failure : undefined);
      this.endedOrders = [...this.endedOrders, traced].slice(-ENDED_ORDERS_KEPT);
    } else if (!order.started) {
      // The steps of an earlier order would read as this one's.
      const documents = this.project.joinedBy(order.sequence);
      for (const place of this.ended.keys()) if (documents.has(place.document)) this.ended.delete(place);
      this.failure = undefined;
      this.failing = false;
    }
  }

  private endedNodes(): TracedNode[] {
    const narrators = new Map<readonly Sighting[], ReturnType<typeof narrate>>();
    return [...this.ended.values()].map((ending) => {
      if (!ending.unspoken) return ending.traced;
      const { sighting, among } = ending.unspoken;
      const tell = narrators.get(among) ?? narrate(this.project, among);
      const { why, cause } = tell(sighting);
      narrators.set(among, tell);
      return Object.assign(ending, { traced: { ...ending.traced, why, cause }, unspoken: undefined }).traced;
    });
  }

  /** Undefined once the agent is gone. */
  read(): Trace | undefined {
    this.forgetStale();
    this.keepStarts();
    const { runtime, agent, project, endedOrders } = this;
    const decided = project.documents.get(this.graph ?? "")?.decideEvery ? this.decided : undefined;
    const queue = runtime
      .ordersOf(agent)
      .map((order) => traceOrder(project, order, order.started ? "running" : "waiting"));
    const graph = this.graph ?? (runtime.has(agent) ? (queue[0] ?? endedOrders.at(-1))?.sequence : undefined);
    if (graph === undefined) return undefined;
    const tick = runtime.now;
    const running = runtime.running(agent).map(
      (place): TracedNode => ({
        document: place.document,
        node: place.node,
        calls: place.calls,
        status: "running",
        tick: tick - 1,
        since: this.starts.get(placeKey(place)),
      }),
    );
    const blackboard = runtime
      .keysOf(agent)
      .map(({ name, type }) => ({ name, type, value: runtime.read(agent, name) }));
    const { readouts, figures, curves } = runtime.sketch(agent);
    const edited = this.beforeReload?.tick === tick - 1 ? this.beforeReload.project : undefined;
    return {
      agent,
      graph,
      tick,
      watchedFrom: this.watchedFrom,
      nodes: [...this.endedNodes(), ...running],
      visits: this.latestVisits(),
      ...(decided &&
        decided.tick < tick - 1 && {
          decision: { tick: decided.tick, visits: decided.sightings.map(narrate(project, decided.sightings)) },
        }),
      reloaded: edited !== undefined,
      ...(edited && { rewired: rewiredNodes(edited, project) }),
      transitions: runtime.transitionsOf(agent),
      orders: [...endedOrders, ...queue],
      readouts: [...runtime.readouts(agent), ...readouts],
      figures,
      curves,
      blackboard,
    };
  }
}

/** Starts to watch an agent. The function that it gives reads the trace, or undefined once the agent is gone. */
export function traceAgent<H extends Host>(runtime: Runtime<H>, agent: Entity): () => Trace | undefined {
  const tracer = new Tracer(runtime, agent);
  return () => tracer.read();
}
