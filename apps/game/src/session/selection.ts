import { type Entity, NONE, type SelectedAgent, type Trace, type TracedValue, Tracer } from "@rehearse/bt-core";
import type { Stage, World } from "@rehearse/gameplay";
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
  /** It is watched again at any moment at which it lives. */
  private chosen: { readonly world: World; readonly entity: Entity } | undefined;
  private watched: { readonly world: World; readonly tracer: Tracer<Stage> } | undefined;

  /** Anything that is not a living entity selects nobody. */
  set(world: World | undefined, entity: Entity): void {
    this.watch(world, entity);
    this.chosen = this.watched && { world: this.watched.world, entity };
  }

  /** Forgets what it has seen, since the world has gone to another moment. */
  jumped(): void {
    this.watched?.tracer.reset();
    this.sketches.before = undefined;
  }

  private watch(world: World | undefined, entity: Entity): void {
    if (world === this.watched?.world && entity === this.entity) return;
    this.watched?.world.runtime.observe(undefined);
    this.watched = world?.view(entity) && { world, tracer: new Tracer(world.runtime, entity) };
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
    const { chosen } = this;
    if (chosen && chosen.world === world && world.stage.isAlive(chosen.entity)) this.watch(world, chosen.entity);
    if (!this.watched) return;
    const view = world === this.watched.world ? world.view(this.entity) : undefined;
    if (view) {
      this.actor = view.actor.id;
      return;
    }
    const others = world?.views().filter(({ actor }) => actor.id === this.actor) ?? [];
    const heir = others.sort((a, b) => b.bornAt - a.bornAt)[0]?.entity ?? NONE;
    if (world === chosen?.world) this.watch(world, heir);
    else this.set(world, heir);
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
    const world = this.watched?.world;
    if (world && world.tick !== this.sketchedAt) {
      const agent = world.view(this.entity);
      this.sketches.latest = agent && { figures: world.runtime.sketch(this.entity).figures, agent };
    }
    this.sketches.before = this.sketches.latest;
  }

  /** Also brings the latest sketch up to date. */
  readTrace(): Trace | undefined {
    const trace = this.watched?.tracer.read();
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
