// A sequence as its flow shows it: steps one after another, some of which have arms with more steps. The nodes that
// only hold an arm together, or keep an empty one valid, are no steps.
import { LIMITS, objectOr, valueAt } from "@rehearse/bt-core";
import { capacityOf, childrenOf, fixedRootOf, type Graph, nodeOf, typeOf } from "../model/graph.ts";

/** The node types that the flow gives a shape of their own. */
export const TYPES = { chain: "sequence", filler: "succeed", wire: "onFailure", branch: "branch", fork: "parallel" };

/** A group is a chain that is to be seen. A wire's arms are the guarded steps and those that run if they fail. */
export type Form = "start" | "group" | "step" | "frame" | "wire" | "branch" | "lanes";

export interface Arm {
  steps: Step[];
  /** The child that holds it, unless its steps are their owner's own children. */
  readonly head?: string;
  /** Stands in while the arm has nothing that runs. */
  readonly filler?: string;
  /** The ids of its steps and its filler, as the document has them. */
  readonly stored: readonly string[];
}

export interface Step {
  readonly id: string;
  readonly form: Form;
  readonly arms: Arm[];
}

/** A place between steps: before the one at `index`, in one arm of its owner. */
export interface Gap {
  readonly owner: string;
  readonly arm: number;
  readonly index: number;
}

export function isSameGap(a: Gap | undefined, b: Gap | undefined): boolean {
  return a?.owner === b?.owner && a?.arm === b?.arm && a?.index === b?.index;
}

/** Whether a node has this type, and says nothing else that would be lost from sight. */
function isPlain(graph: Graph, id: string, type: string): boolean {
  const stored = objectOr(valueAt(graph.document, ["nodes", id]));
  const isSound = childrenOf(graph, id).length === nodeOf(graph, id).children.length;
  return stored.type === type && isSound && Object.keys(stored).every((name) => name === "type" || name === "children");
}

export function isChain(graph: Graph, id: string): boolean {
  return isPlain(graph, id, TYPES.chain) && childrenOf(graph, id).length > 0;
}

function formOf(graph: Graph, id: string): Form {
  const [type, count] = [typeOf(graph, id), childrenOf(graph, id).length];
  if (id === fixedRootOf(graph)) return "start";
  if (type?.type === TYPES.chain) return "group";
  if (type?.type === TYPES.wire && count <= 2) return "wire";
  if (type?.type === TYPES.branch && count <= 2) return "branch";
  if (count <= 1 && type?.maxChildren === 1) return "frame";
  return count > 0 || (type && capacityOf(type) > 0) ? "lanes" : "step";
}

export function holdsItsSteps({ form }: Pick<Step, "form">): boolean {
  return form === "start" || form === "group";
}

/** Whether the next lane would take over the role of one that is absent. A branch and a wire keep their roles. */
export function hasRoles(graph: Graph, { id, form }: Pick<Step, "id" | "form">): boolean {
  return form === "lanes" && typeOf(graph, id)?.childRoles !== undefined;
}

/** Whether disabling has left nothing of it to run. */
export function isAbsent(graph: Graph, step: Step): boolean {
  if (nodeOf(graph, step.id).disabled) return true;
  const isSilent = ({ steps }: Arm): boolean => steps.length > 0 && steps.every((each) => isAbsent(graph, each));
  const arms = step.form === "branch" && step.arms[1]?.stored.length === 0 ? step.arms.slice(0, 1) : step.arms;
  return arms.length > 0 && !hasRoles(graph, step) && arms.every(isSilent);
}

export function emptyArm(): Arm {
  return { steps: [], stored: [] };
}

function readStep(graph: Graph, id: string, depth: number): Step {
  const form = depth > LIMITS.depth ? "step" : formOf(graph, id);
  if (form === "step") return { id, form, arms: [] };
  const flatten = (child: string, level: number): Step[] =>
    isChain(graph, child) && level <= LIMITS.depth
      ? childrenOf(graph, child).flatMap((each) => flatten(each, level + 1))
      : [readStep(graph, child, level)];
  const readArm = (children: readonly string[], head?: string): Arm => {
    const all = children.flatMap((child) => flatten(child, depth + 1));
    const [steps, last] = [all.slice(0, -1), all.at(-1)];
    const stored = all.map((step) => step.id);
    const fills =
      last?.form === "step" &&
      isPlain(graph, last.id, TYPES.filler) &&
      (steps.length === 0 || (hasRoles(graph, { id, form }) && steps.every((step) => isAbsent(graph, step))));
    return fills ? { steps, head, stored, filler: last.id } : { steps: all, head, stored };
  };
  const children = childrenOf(graph, id);
  if (holdsItsSteps({ form })) return { id, form, arms: [readArm(children)] };
  const arms = children.map((child) => readArm([child], child));
  const least = form === "wire" || form === "branch" ? 2 : Math.max(typeOf(graph, id)?.minChildren ?? 0, 1);
  while (arms.length < least) arms.push(emptyArm());
  return { id, form, arms };
}

/** Where a step stands, or the filler of an arm. */
export interface Site {
  /** Undefined for a filler. */
  readonly step?: Step;
  /** Undefined for the start and for what is detached. */
  readonly owner?: Step;
  readonly arm: number;
  readonly index: number;
}

export function everyStep(steps: readonly Step[]): Step[] {
  return steps.flatMap((step) => [step, ...step.arms.flatMap((arm) => everyStep(arm.steps))]);
}

/** The start, then whatever is detached. Each call makes new objects, which an edit may change. */
export function readSteps(graph: Graph): Step[] {
  return graph.tops.map((id) => readStep(graph, id, 1));
}

export function sitesOf(tops: readonly Step[]): Map<string, Site> {
  const sites = new Map<string, Site>(tops.map((step, index) => [step.id, { step, arm: 0, index }]));
  for (const owner of everyStep(tops)) {
    for (const [arm, { steps, filler }] of owner.arms.entries()) {
      for (const [index, step] of steps.entries()) sites.set(step.id, { step, owner, arm, index });
      if (filler !== undefined) sites.set(filler, { owner, arm, index: steps.length });
    }
  }
  return sites;
}

export type Sites = ReadonlyMap<string, Site>;

const known = new WeakMap<Graph, Sites>();

/** For reading only. */
export function sitesIn(graph: Graph): Sites {
  const sites = known.get(graph) ?? sitesOf(readSteps(graph));
  known.set(graph, sites);
  return sites;
}

/** A step with its failure wires, which go wherever it goes. */
export function unitOf(sites: Sites, id: string): string {
  const { step, owner, arm } = sites.get(id) ?? {};
  return step && owner?.form === "wire" && arm === 0 && owner.arms[0]?.steps.length === 1
    ? unitOf(sites, owner.id)
    : id;
}

/** The step that a unit is known by. */
export function faceOf(step: Step): Step {
  const [only, ...others] = step.form === "wire" ? (step.arms[0]?.steps ?? []) : [];
  return only && others.length === 0 ? faceOf(only) : step;
}

/** The gap just before or after a step. There is none beside the start or a detached step. */
export function gapBeside(sites: Sites, id: string, side: "before" | "after"): Gap | undefined {
  const { step, owner, arm = 0, index = 0 } = sites.get(unitOf(sites, id)) ?? {};
  return owner && { owner: owner.id, arm, index: index + Number(side === "after" && step !== undefined) };
}

/** Where typing inserts while a node is selected: first in what it opens, or else after it. */
export function gapBy(graph: Graph, id: string): Gap | undefined {
  const sites = sitesIn(graph);
  const step = sites.get(id)?.step;
  const opens = step && step.arms.length > 0 && !graph.folded.has(id);
  return opens ? { owner: id, arm: Number(step.form === "wire"), index: 0 } : gapBeside(sites, id, "after");
}
