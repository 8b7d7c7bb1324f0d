import { type Entity, NONE, type SelectedAgent, type Trace, type TracedValue, traceAgent } from "@rehearse/bt-core";
import type { World } from "@rehearse/gameplay";
import type { Sketch } from "./sketch.ts";

/** The one agent that is being watched. */
export class Selection {
  entity: Entity = NONE;
  /** What its nodes drew after the latest tick, and after the one before. */
  readonly sketches: { before?: Sketch; latest?: Sketch } = {};
  private sketchedAt = -1;
  /** Of the entities in the last trace, since an order still names a thing that it has picked up. */
  private labels = new Map<Entity, string | undefined>();
  private actor: string | undefined;
  private watched: { readonly world: World; readonly read: () => Trace | undefined } | undefined;

  /** Anything that is not a living entity selects nobody. */
  set(world: World | undefined, entity: Entity): void {
    if (world === this.watched?.world && entity === this.entity) return;
    this.watched?.world.runtime.observe(undefined);
    this.watched = world?.view(entity) && { world, read: traceAgent(world.runtime, entity) };
    this.entity = this.watched ? entity : NONE;
    this.sketches.before = this.sketches.latest = undefined;
    this.actor = world?.view(entity)?.actor.id;
  }

  /** Goes round the agents of an actor. Says whether there is one. */
  setNext(world: World | undefined, actor: string): boolean {
    const entities = (world?.views() ?? []).filter((view) => view.actor.id === actor).map(({ entity }) => entity);
    const next = entities[(entities.indexOf(this.entity) + 1) % entities.length];
    if (next !== undefined) this.set(world, next);
    return next !== undefined;
  }

  /** Once the agent is gone, or its world, the youngest of its actor takes its place. */
  follow(world: World | undefined): void {
    if (!this.watched) return;
    const view = world === this.watched.world ? world.view(this.entity) : undefined;
    if (view) {
      this.actor = view.actor.id;
      return;
    }
    const others = world?.views().filter(({ actor }) => actor.id === this.actor) ?? [];
    this.set(world, others.sort((a, b) => b.bornAt - a.bornAt)[0]?.entity ?? NONE);
  }

  /** Null once the agent is gone. */
  get agent(): SelectedAgent | null {
    const view = this.watched?.world.view(this.entity);
    if (!view) return null;
    const actor = this.watched?.world.runtime.project.documents.has(view.actor.key) ? view.actor.key : null;
    return { entity: view.entity, label: view.label, actor, graph: view.graph ?? null };
  }

  /** Keeps the sketch of this moment, since a tick is about to run. */
  keepSketch(): void {
    if (this.watched && this.watched.world.tick !== this.sketchedAt) this.readTrace();
    this.sketches.before = this.sketches.latest;
  }

  /** Also brings the latest sketch up to date. */
  readTrace(): Trace | undefined {
    const trace = this.watched?.read();
    const agent = this.watched?.world.view(this.entity);
    this.sketches.latest = trace && agent && { figures: trace.figures, agent };
    this.sketchedAt = trace?.tick ?? -1;
    if (!trace) return undefined;
    const before = this.labels;
    this.labels = new Map();
    const labelled = (each: TracedValue): TracedValue => {
      if (each.type !== "entity") return each;
      const entity = each.value as Entity;
      const label = this.watched?.world.view(entity)?.label ?? before.get(entity);
      this.labels.set(entity, label);
      return { ...each, label };
    };
    const orders = trace.orders.map((order) => ({ ...order, args: order.args.map(labelled) }));
    return { ...trace, blackboard: trace.blackboard.map(labelled), orders };
  }
}
