import { type Entity, NONE, type SelectedAgent, type Trace, traceAgent } from "@rehearse/bt-core";
import type { World } from "@rehearse/gameplay";

/** The one agent that is being watched. */
export class Selection {
  entity: Entity = NONE;
  private actor: string | undefined;
  private watched: { readonly world: World; readonly read: () => Trace | undefined } | undefined;

  /** Anything that is not a living entity selects nobody. */
  set(world: World | undefined, entity: Entity): void {
    if (world === this.watched?.world && entity === this.entity) return;
    this.watched?.world.runtime.observe(undefined);
    this.watched = world?.view(entity) && { world, read: traceAgent(world.runtime, entity) };
    this.entity = this.watched ? entity : NONE;
    this.actor = world?.view(entity)?.actor.id;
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
    return { entity: view.entity, label: view.label, actor: view.actor.key, graph: view.graph ?? null };
  }

  get trace(): Trace | undefined {
    const trace = this.watched?.read();
    const blackboard = trace?.blackboard.map((key) =>
      key.type === "entity" ? { ...key, label: this.watched?.world.view(key.value as Entity)?.label } : key,
    );
    return trace && blackboard && { ...trace, blackboard };
  }
}
