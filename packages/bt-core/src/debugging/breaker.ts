import type { Entity } from "../basics/values.ts";
import type { DocumentKey } from "../documents/document.ts";
import type { Project } from "../project/project.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { type Breakpoint, breakOnNodes, type Hit } from "./breakpoints.ts";

type Test = (self: Entity) => boolean | undefined;

/** What a breaker needs of a game. */
export interface Breakable {
  readonly runtime: Pick<Runtime, "project" | "isThinking" | "observe" | "evaluator" | "has">;
  entities(): Iterable<Entity>;
  /** The document in which an expression is read for an entity, and the one that adds the entity's own keys. */
  scopeOf(entity: Entity): readonly [document: DocumentKey, subject: DocumentKey];
}

/** Watches a game for the editor's breakpoints. With none set, it costs nothing. */
export class Breaker {
  private breakpoints: readonly Breakpoint[] = [];
  private hit: Hit | undefined;
  /** For each breakpoint on an expression, the agents for whom it held when last asked. */
  private readonly holding = new Map<number, ReadonlySet<Entity>>();
  private tests: { readonly project: Project; readonly bySubject: Map<string, Test> } | undefined;

  /** Takes what holds now as known, so that only a change from it is a hit. */
  arm(game: Breakable, breakpoints = this.breakpoints): void {
    this.breakpoints = breakpoints;
    this.hit = undefined;
    this.holding.clear();
    const observer = breakOnNodes(breakpoints, (hit) => {
      // What a reload halts is no part of the play.
      if (game.runtime.isThinking) this.hit ??= hit;
    });
    const agents = new Set(breakpoints.filter(({ on }) => on !== "expression").map(({ agent }) => agent));
    game.runtime.observe(observer, agents.size === 1 ? [...agents][0] : undefined, "breakpoints");
    this.turnedTrue(game);
  }

  disarm({ runtime }: Pick<Breakable, "runtime">): void {
    runtime.observe(undefined, undefined, "breakpoints");
  }

  /** An agent that lacks a key of the expression never hits it. */
  private testOf(game: Breakable, expr: string, agent: Entity): Test {
    const { runtime } = game;
    const [document, subject] = game.scopeOf(agent);
    if (this.tests?.project !== runtime.project) this.tests = { project: runtime.project, bySubject: new Map() };
    const key = `${subject} ${expr}`;
    const compile = (): Test => {
      try {
        return runtime.evaluator(document, { expr }, "boolean", subject);
      } catch {
        return () => false;
      }
    };
    const test = this.tests.bySubject.get(key) ?? compile();
    this.tests.bySubject.set(key, test);
    return test;
  }

  private turnedTrue(game: Breakable): Hit | undefined {
    let first: Hit | undefined;
    for (const breakpoint of this.breakpoints) {
      if (breakpoint.on !== "expression") continue;
      const { id, expr, agent: only } = breakpoint;
      const holding = new Set<Entity>();
      for (const agent of game.entities()) {
        if (only === undefined ? !game.runtime.has(agent) : agent !== only) continue;
        if (this.testOf(game, expr, agent)(agent) !== true) continue;
        holding.add(agent);
        if (!this.holding.get(id)?.has(agent)) first ??= { id, agent };
      }
      this.holding.set(id, holding);
    }
    return first;
  }

  /** The first hit of the tick that has just run. */
  take(game: Breakable): Hit | undefined {
    const { hit } = this;
    const turned = this.turnedTrue(game);
    this.hit = undefined;
    return hit ?? turned;
  }
}
