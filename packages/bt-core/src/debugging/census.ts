import type { DocumentKey } from "../documents/document.ts";
import type { Observer } from "../runtime/observers.ts";
import type { NodePlace } from "../runtime/program.ts";

/** What all agents together have made of one node. */
export interface NodeUse {
  readonly document: DocumentKey;
  readonly node: string;
  /** How often it was ticked, or as a state entered. */
  visits: number;
  /** Spent in the node itself, without its children. */
  milliseconds: number;
}

/** Adds up the uses of each node. */
export function totalUses(uses: Iterable<NodeUse>): NodeUse[] {
  const totals = new Map<string, NodeUse>();
  for (const { document, node, visits, milliseconds } of uses) {
    const key = `${document}\n${node}`;
    const total = totals.get(key) ?? { document, node, visits: 0, milliseconds: 0 };
    total.visits += visits;
    total.milliseconds += milliseconds;
    totals.set(key, total);
  }
  return [...totals.values()];
}

/** Counts and times the nodes of all agents. A coarse clock will do, since its errors cancel over many visits. */
export class Census implements Observer {
  private readonly byPlace = new Map<NodePlace, NodeUse>();
  private readonly open: NodeUse[] = [];
  private lastTime = 0;

  /** `clock` gives milliseconds. */
  constructor(private readonly clock: () => number) {}

  get uses(): NodeUse[] {
    return totalUses(this.byPlace.values());
  }

  private useOf(place: NodePlace): NodeUse {
    const use = this.byPlace.get(place) ?? { document: place.document, node: place.node, visits: 0, milliseconds: 0 };
    this.byPlace.set(place, use);
    return use;
  }

  private charge(): void {
    const time = this.clock();
    const current = this.open.at(-1);
    if (current) current.milliseconds += time - this.lastTime;
    this.lastTime = time;
  }

  /** A node that is ticked for a whole batch is entered for each agent, and then left for each. */
  entering(place: NodePlace): void {
    const use = this.useOf(place);
    use.visits++;
    if (this.open.at(-1) === use) return;
    this.charge();
    this.open.push(use);
  }

  started(place: NodePlace): void {
    const use = this.useOf(place);
    if (this.open.at(-1) !== use) use.visits++;
  }

  ticked(place: NodePlace): void {
    if (this.open.at(-1) !== this.byPlace.get(place)) return;
    this.charge();
    this.open.pop();
  }
}
