import type { JsonObject } from "@rehearse/bt-core";
import { Draft, type Edit, withFields } from "../edits/draft.ts";
import { childrenOf, fixedRootOf, type Graph, kindOf, nodeOf, typeOf } from "../model/graph.ts";
import {
  type Arm,
  everyStep,
  type Gap,
  hasRoles,
  holdsItsSteps,
  isAbsent,
  isChain,
  readSteps,
  type Site,
  type Sites,
  type Step,
  sitesOf,
  TYPES,
} from "./steps.ts";

function isSameList(a: readonly string[], b: readonly string[]): boolean {
  return a.length === b.length && a.every((id, index) => id === b[index]);
}

/** The graph, under a start if it has none. */
function started(graph: Graph): Graph {
  if (fixedRootOf(graph) !== undefined) return graph;
  const draft = new Draft(graph);
  const { root } = graph.shape;
  draft.root = draft.add(
    withFields({ type: kindOf(graph)?.rootType }, { children: root === undefined ? undefined : [root] }),
  );
  return draft.read();
}

/** The graph with one more node, which is wired to nothing. */
export function withNode(graph: Graph, node: JsonObject): { graph: Graph; id: string } {
  const draft = new Draft(started(graph));
  const id = draft.add(node);
  return { graph: draft.read(), id };
}

/**
 * A flow that is being changed. An edit moves steps between the lists of `tops` and of the arms. `finish` then makes
 * and removes the chains and fillers that the document needs for it, and leaves every other arm as it is stored.
 */
export class Rework {
  readonly graph: Graph;
  readonly tops: Step[];
  /** As they were before the edit. */
  readonly sites: Sites;
  private readonly draft: Draft;
  private readonly before: readonly string[];

  constructor(graph: Graph) {
    this.graph = started(graph);
    this.tops = readSteps(this.graph);
    this.sites = sitesOf(this.tops);
    this.draft = new Draft(this.graph);
    this.before = [...this.graph.nodes.keys()];
  }

  step(id: string): Step | undefined {
    return this.sites.get(id)?.step;
  }

  /** The gap before Done. */
  get end(): Gap {
    const start = this.tops[0] as Step;
    return { owner: start.id, arm: 0, index: start.arms[0]?.steps.length ?? 0 };
  }

  /** Puts others in a step's place, wherever that is by now. */
  replace(step: Step, ...others: Step[]): void {
    const holds = (steps: Step[] | undefined): boolean => Boolean(steps?.includes(step));
    const { owner, arm } = this.sites.get(step.id) as Site;
    const first = owner?.arms[arm]?.steps;
    const lists = (): Step[][] => [
      this.tops,
      ...everyStep(this.tops).flatMap(({ arms }) => arms.map(({ steps }) => steps)),
    ];
    const list = holds(first) ? first : lists().find(holds);
    list?.splice(list.indexOf(step), 1, ...others);
  }

  /** Takes steps from where they are to a gap, which counts them still. */
  move(steps: readonly Step[], { owner, arm, index }: Gap): void {
    const list = this.step(owner)?.arms[arm]?.steps;
    if (!list) return;
    const at = list.slice(0, index).filter((step) => !steps.includes(step)).length;
    for (const step of steps) this.replace(step);
    list.splice(at, 0, ...steps);
  }

  private idsFor(owner: Step, { steps, filler }: Arm, mayBeEmpty: boolean): string[] {
    const ids = steps.map(({ id }) => id);
    const isHollow = hasRoles(this.graph, owner) && steps.every((step) => isAbsent(this.graph, step));
    const needsFiller = ids.length === 0 ? !mayBeEmpty || filler !== undefined : isHollow;
    return needsFiller ? [...ids, filler ?? this.draft.add({ type: TYPES.filler })] : ids;
  }

  private headFor({ head, stored }: Arm, ids: readonly string[]): string | undefined {
    if (isSameList(ids, stored)) return head;
    if (ids.length < 2) return ids[0];
    const isKept = head !== undefined && !this.sites.has(head) && isChain(this.graph, head);
    const chain = isKept ? head : this.draft.add({ type: TYPES.chain });
    this.draft.setChildren(chain, ids);
    return chain;
  }

  private write(step: Step): void {
    const { draft, graph } = this;
    const { id, arms } = step;
    const type = typeOf(graph, id);
    const lists = arms.map((arm, index) => {
      const isOptional = index >= (type?.minChildren ?? 0) && index === arms.length - 1;
      return this.idsFor(step, arm, isOptional && (step.form === "start" || (step.form === "branch" && index > 0)));
    });
    if (holdsItsSteps(step)) {
      if (!isSameList(lists[0] ?? [], arms[0]?.stored ?? [])) draft.setChildren(id, lists[0] ?? []);
      return;
    }
    const heads = arms.flatMap((arm, index) => {
      const head = this.headFor(arm, lists[index] ?? []);
      return head === undefined ? [] : [{ head, values: arm.head === undefined ? {} : draft.valuesFor(id, arm.head) }];
    });
    const children = heads.map(({ head }) => head);
    if (step.form === "step" || isSameList(children, childrenOf(graph, id))) return;
    draft.setChildren(id, []);
    for (const { head, values } of heads) draft.wire(id, head, Infinity, values);
    for (const [name, field] of Object.entries(type?.params ?? {})) {
      const asked = nodeOf(graph, id).params[name];
      if (field.kind !== "count" || !field.ofChildren || typeof asked !== "number" || asked <= heads.length) continue;
      draft.patch(id, { params: { ...(draft.node(id).params as JsonObject), [name]: heads.length } });
    }
  }

  finish(outcome: Omit<Edit, "document"> = {}): Edit {
    for (const step of everyStep(this.tops)) this.write(step);
    const kept = new Set(this.tops.map(({ id }) => id));
    for (const id of kept) for (const child of this.draft.childrenOf(id)) kept.add(child);
    this.draft.remove(this.before.filter((id) => !kept.has(id)));
    return this.draft.finish(outcome);
  }
}
