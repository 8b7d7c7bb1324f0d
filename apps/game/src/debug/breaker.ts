import {
  type Breakpoint,
  breakOnNodes,
  type DocumentKey,
  type Entity,
  type Hit,
  type Project,
} from "@rehearse/bt-core";
import type { World } from "@rehearse/gameplay";

type Test = (self: Entity) => boolean | undefined;

/** Watches a world for the editor's breakpoints. With none set, it costs nothing. */
export class Breaker {
  private breakpoints: readonly Breakpoint[] = [];
  private hit: Hit | undefined;
  /** For each breakpoint on an expression, the agents for whom it held when last asked. */
  private readonly holding = new Map<number, ReadonlySet<Entity>>();
  private tests: { readonly project: Project; readonly byActor: Map<string, Test> } | undefined;

  /** Takes what holds now as known, so that only a change from it is a hit. */
  arm(world: World, breakpoints = this.breakpoints): void {
    this.breakpoints = breakpoints;
    this.hit = undefined;
    this.holding.clear();
    const observer = breakOnNodes(breakpoints, (hit) => {
      // What a reload halts is no part of the play.
      if (world.runtime.isThinking) this.hit ??= hit;
    });
    const agents = new Set(breakpoints.filter(({ on }) => on !== "expression").map(({ agent }) => agent));
    world.runtime.observe(observer, agents.size === 1 ? [...agents][0] : undefined, "breakpoints");
    this.turnedTrue(world);
  }

  disarm(world: World): void {
    world.runtime.observe(undefined, undefined, "breakpoints");
  }

  /** An actor that lacks a key of the expression never hits it. */
  private testOf({ runtime, scenario }: World, expr: string, actor: DocumentKey): Test {
    if (this.tests?.project !== runtime.project) this.tests = { project: runtime.project, byActor: new Map() };
    const key = `${actor} ${expr}`;
    const compile = (): Test => {
      try {
        return runtime.evaluator(scenario.key, { expr }, "boolean", actor);
      } catch {
        return () => false;
      }
    };
    const test = this.tests.byActor.get(key) ?? compile();
    this.tests.byActor.set(key, test);
    return test;
  }

  private turnedTrue(world: World): Hit | undefined {
    const { entities } = world.stage;
    let first: Hit | undefined;
    for (const breakpoint of this.breakpoints) {
      if (breakpoint.on !== "expression") continue;
      const { id, expr, agent: only } = breakpoint;
      const holding = new Set<Entity>();
      for (const slot of entities.slots) {
        const agent = entities.body.entity[slot];
        if (only === undefined ? !world.runtime.has(agent) : agent !== only) continue;
        if (this.testOf(world, expr, entities.actorAt(slot).key)(agent) !== true) continue;
        holding.add(agent);
        if (!this.holding.get(id)?.has(agent)) first ??= { id, agent };
      }
      this.holding.set(id, holding);
    }
    return first;
  }

  /** The first hit of the tick that has just run. */
  take(world: World): Hit | undefined {
    const { hit } = this;
    const turned = this.turnedTrue(world);
    this.hit = undefined;
    return hit ?? turned;
  }
}
