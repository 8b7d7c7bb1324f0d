import { type Entity, NONE, type NodePlace, spell } from "@rehearse/bt-core";
import { slotFor } from "../entities/index.ts";
import { type Clause, FACTS, hasFacts } from "../scenario/index.ts";
import type { World } from "../world/index.ts";

/** An agent as it was when it was seen, since it may be gone by the end of the tick. */
export interface Seen {
  readonly lineage: readonly string[];
  /** Such as "Rat 3 at (2, 5)". */
  readonly words: string;
}

type Fact = (typeof FACTS)[number];

export function sightOf({ stage }: World, agent: Entity): Seen | undefined {
  if (!stage.isAlive(agent)) return undefined;
  const { x, y } = stage.entities.body;
  const slot = slotFor(agent);
  return {
    lineage: stage.entities.actorAt(slot).lineage,
    words: `${stage.labelOf(agent)} at ${spell({ x: x[slot], y: y[slot], z: 0 })}`,
  };
}

/** Notes who reaches the nodes, and receives and sends the events, that some clauses ask about. */
export class Witness {
  /** Of the latest tick. */
  readonly seen = new Map<Entity, Seen>();
  private readonly doers: Record<Fact, Map<string, Set<Entity>>> = {
    reaches: new Map(),
    receives: new Map(),
    sends: new Map(),
  };

  constructor(
    private readonly world: World,
    clauses: readonly Clause[],
  ) {
    for (const clause of clauses)
      for (const fact of FACTS) if (clause[fact] !== "") this.doers[fact].set(clause[fact], new Set());
    if (!clauses.some(hasFacts)) return;
    const { runtime, stage } = world;
    let thinker: Entity = NONE;
    const entering = (place: NodePlace, agent: Entity): void => {
      this.reach(place, agent);
      if (place.calls.length > 0 && agent === thinker) return;
      thinker = agent;
      for (const { name, due } of runtime.mailOf(agent)) if (due <= runtime.now) this.note("receives", name, agent);
    };
    runtime.observe({ entering, started: (place, agent) => this.reach(place, agent) }, undefined, "witness");
    stage.listener = (event, sender) => this.note("sends", event, sender);
  }

  private note(fact: Fact, what: string | undefined, agent: Entity): void {
    const doers = this.doers[fact].get(what ?? "");
    if (!doers || doers.has(agent)) return;
    const sight = sightOf(this.world, agent);
    doers.add(agent);
    if (sight) this.seen.set(agent, sight);
  }

  private reach({ document, node }: NodePlace, agent: Entity): void {
    if (this.doers.reaches.size === 0) return;
    this.note("reaches", node, agent);
    this.note("reaches", this.world.runtime.project.shapeOf(document).nodes.get(node)?.name, agent);
  }

  /** Runs one tick of the world. */
  step(): void {
    const { world, doers } = this;
    this.seen.clear();
    for (const fact of FACTS) for (const agents of doers[fact].values()) agents.clear();
    world.step();
    // A state is entered once, and is then never ticked.
    for (const slot of doers.reaches.size > 0 ? world.stage.entities.slots : []) {
      const agent = world.stage.entities.body.entity[slot];
      for (const place of world.runtime.running(agent)) this.reach(place, agent);
    }
  }

  /** Those for whom all the clause's facts were so on the latest tick. It must have some. */
  doersOf(clause: Clause): Entity[] {
    const [first, ...others] = FACTS.flatMap((fact) => this.doers[fact].get(clause[fact]) ?? []);
    return [...(first ?? [])].filter((agent) => others.every((agents) => agents.has(agent)));
  }
}
