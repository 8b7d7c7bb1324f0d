import type { Status } from "../basics/status.ts";
import type { Entity } from "../basics/values.ts";
import type { Order, OrderEnd } from "../orders/orders.ts";
import type { Probe } from "./probe.ts";
import type { NodePlace } from "./program.ts";

/** Sees nodes start and end. Watching never changes a run. A place is the same object until the next reload. */
export interface Observer {
  /** Before each tick of a node, parents first. A state is never ticked. */
  entering?(place: NodePlace, agent: Entity, probe: Probe): void;
  started?(place: NodePlace, agent: Entity): void;
  /** After each tick of a node, children first. Any status but running is the node's end. */
  ticked?(place: NodePlace, agent: Entity, status: Status, reason: string | undefined): void;
  halted?(place: NodePlace, agent: Entity): void;
  /** A transition of an active state has been weighed, and does not fire. */
  declined?(place: NodePlace, agent: Entity, cause: "trigger" | "condition" | "guard", probe: Probe): void;
  /** Before each tick of an order, and when it leaves the queue. */
  ordered?(order: Order, agent: Entity, how: OrderEnd | "running"): void;
}

/** `agent` is undefined for one that watches all. */
export interface Watch {
  readonly observer: Observer;
  readonly agent: Entity | undefined;
}

function joined(observers: readonly Observer[]): Observer | null {
  if (observers.length <= 1) return observers[0] ?? null;
  const toAll =
    <Hook extends keyof Observer>(hook: Hook) =>
    (...values: Parameters<Required<Observer>[Hook]>): void => {
      for (const observer of observers) (observer[hook] as ((...all: unknown[]) => void) | undefined)?.(...values);
    };
  return {
    entering: toAll("entering"),
    started: toAll("started"),
    ticked: toAll("ticked"),
    halted: toAll("halted"),
    declined: toAll("declined"),
    ordered: toAll("ordered"),
  };
}

/** All who watch, as one observer for each agent. */
export class Audience {
  private readonly ofAll: Observer | null;
  private readonly byAgent = new Map<Entity | undefined, Observer | null>();

  constructor(readonly watches: ReadonlyMap<string, Watch>) {
    const all = [...watches.values()];
    const watching = (entity: Entity | undefined): Observer | null =>
      joined(all.filter(({ agent }) => (agent ?? entity) === entity).map(({ observer }) => observer));
    this.ofAll = watching(undefined);
    for (const { agent } of all) this.byAgent.set(agent, watching(agent));
  }

  of(agent: Entity): Observer | null {
    return this.byAgent.get(agent) ?? this.ofAll;
  }
}
