// The edits of a flow. Each leaves a document that is as valid as it was.
import { type Document, valueAt } from "@rehearse/bt-core";
import { copyBranches, pasteClip } from "../edits/clips.ts";
import type { Edit, Refusal } from "../edits/draft.ts";
import { extractSubtree } from "../edits/extract.ts";
import { changeType, rootFault, sizeFault, toggleDisabled } from "../edits/node-edits.ts";
import { type Choice, fitFault, typeChoice } from "../model/choices.ts";
import { ancestorsOf, capacityOf, type Graph, headsOf, nodeOf, readGraph, typeOf } from "../model/graph.ts";
import { newStep } from "./new-steps.ts";
import { Rework, withNode } from "./rework.ts";
import { emptyArm, faceOf, type Gap, gapBeside, isChain, type Step, sitesIn, TYPES, unitOf } from "./steps.ts";

/** The steps that are meant by a selection, each with its failure wires, in the order in which they run. */
export function unitsOf(graph: Graph, ids: readonly string[]): string[] {
  const sites = sitesIn(graph);
  const steps = ids.filter((id) => (sites.get(id)?.step?.form ?? "start") !== "start");
  return headsOf(
    graph,
    steps.map((id) => unitOf(sites, id)),
  );
}

function stepsOf(work: Rework, ids: readonly string[]): Step[] {
  return ids.flatMap((id) => work.step(id) ?? []);
}

/** Goes on from another edit. */
function after(graph: Graph, edit: Edit | Refusal, go: (work: Rework, edit: Edit) => Edit): Edit | Refusal {
  return typeof edit === "string" ? edit : go(new Rework(readGraph(graph.project, edit.document, graph.folded)), edit);
}

function settled(work: Rework, { document: _, ...outcome }: Edit): Edit {
  return work.finish(outcome);
}

function begin(graph: Graph, choice: Choice): { work: Rework; step: Step } | Refusal {
  const fault = fitFault(graph.project, graph.document.kind, choice.type) ?? sizeFault(graph, 4);
  if (fault) return fault;
  const made = withNode(graph, newStep(graph, choice));
  const work = new Rework(made.graph);
  const step = work.step(made.id) as Step;
  if (step.form === "lanes" && step.arms.length < 2) step.arms.push(emptyArm());
  return { work, step };
}

/** Without a gap it goes last. A failure wire goes on the step before the gap. */
export function insertStep(graph: Graph, choice: Choice, gap: Gap | undefined): Edit | Refusal {
  const begun = begin(graph, choice);
  if (typeof begun === "string") return begun;
  const { work, step } = begun;
  const { owner, arm, index } = gap ?? work.end;
  const previous = work.step(owner)?.arms[arm]?.steps[index - 1];
  work.move([step], { owner, arm, index });
  if (step.form === "wire" && previous) work.move([previous], { owner: step.id, arm: 0, index: 0 });
  return work.finish({ selection: [step.id] });
}

/** Why the steps cannot be taken as one. */
export function runFault(graph: Graph, ids: readonly string[], done: string): Refusal | undefined {
  const [first, ...rest] = unitsOf(graph, ids).map((id) => sitesIn(graph).get(id));
  if (!first) return rootFault(graph, ids, done) ?? "Select a step first.";
  const follow = rest.every(
    (site, count) =>
      site?.owner && site.owner === first.owner && site.arm === first.arm && site.index === first.index + count + 1,
  );
  return follow ? undefined : `Only steps that follow one another can be ${done} together.`;
}

/** The steps become the first arm of a new node. */
export function wrapSteps(graph: Graph, choice: Choice, ids: readonly string[]): Edit | Refusal {
  const begun = runFault(graph, ids, "wrapped") ?? begin(graph, choice);
  if (typeof begun === "string") return begun;
  const { work, step } = begun;
  const [first, ...rest] = stepsOf(work, unitsOf(graph, ids)) as [Step, ...Step[]];
  if (!step.arms[0]) return `${choice.title} holds no steps.`;
  for (const each of [step, ...rest]) work.replace(each);
  work.replace(first, step);
  step.arms[0].steps = [first, ...rest];
  return work.finish({ selection: [step.id] });
}

/** The nearest step, from this one outwards, that can take another lane. */
export function laneOwner(graph: Graph, id: string): string | undefined {
  const sites = sitesIn(graph);
  const { step, owner } = sites.get(unitOf(sites, id)) ?? {};
  const takes = (each: Step | undefined): boolean =>
    each?.form === "lanes" && each.arms.length < capacityOf(typeOf(graph, each.id));
  const own = step && faceOf(step);
  return takes(own) ? own?.id : owner && nodeOf(graph, owner.id).type === TYPES.fork ? owner.id : undefined;
}

export function addLane(graph: Graph, owner: string): Edit {
  const work = new Rework(graph);
  work.step(owner)?.arms.push(emptyArm());
  return work.finish();
}

/** Selects what stands last in a node, which is the empty arm that it has just been given. */
export function inLastArm(graph: Graph, edit: Edit | Refusal, owner?: string): Edit | Refusal {
  if (typeof edit === "string") return edit;
  const now = readGraph(graph.project, edit.document);
  return { ...edit, selection: nodeOf(now, owner ?? edit.selection?.[0] ?? "").children.slice(-1) };
}

/** Whether steps can go to a gap, which they cannot if it is inside one of them. */
export function canMove(graph: Graph, units: readonly string[], { owner }: Gap): boolean {
  return units.length > 0 && ![owner, ...ancestorsOf(graph, owner)].some((id) => units.includes(id));
}

export function moveSteps(graph: Graph, ids: readonly string[], gap: Gap): Edit | Refusal {
  const units = unitsOf(graph, ids);
  if (!canMove(graph, units, gap)) return rootFault(graph, ids, "moved") ?? "A step cannot be moved into itself.";
  const work = new Rework(graph);
  work.move(stepsOf(work, units), gap);
  return work.finish({ selection: ids });
}

/** The gap one place earlier or later. From the end of an arm, that is beside its owner. */
export function gapPast(graph: Graph, id: string, direction: -1 | 1): Gap | undefined {
  const sites = sitesIn(graph);
  const { step, owner, arm = 0, index = 0 } = sites.get(unitOf(sites, id)) ?? {};
  if (!step || !owner) return undefined;
  const neighbour = owner.arms[arm]?.steps[index + direction] ?? owner;
  return gapBeside(sites, neighbour.id, direction < 0 ? "before" : "after");
}

/** Removes an empty arm. What is then left of a failure wire or a fork with one lane is just its steps. */
function dropArm(work: Rework, owner: Step, filler: string): boolean {
  const index = owner.arms.findIndex((arm) => arm.filler === filler);
  const type = typeOf(work.graph, owner.id);
  const others = owner.arms.filter((_, each) => each !== index);
  if (owner.form === "wire" || (type?.type === TYPES.fork && others.length === 1)) {
    work.replace(owner, ...(owner.form === "wire" && index === 0 ? [] : others.flatMap(({ steps }) => steps)));
    return true;
  }
  const isFixed = type?.childRoles !== undefined && index < owner.arms.length - 1;
  if (isFixed || others.length < Math.max(type?.minChildren ?? 0, 1)) return false;
  owner.arms.splice(index, 1);
  return true;
}

/** What stays of a step that is deleted by itself: the steps in a frame, and those that a failure wire guards. */
function remainsOf({ form, arms }: Step): Step[] | undefined {
  return form === "frame" || form === "group" || form === "wire" ? (arms[0]?.steps ?? []) : undefined;
}

/** What to select once a node is gone, best first. */
function neighboursOf(work: Rework, id: string): string[] {
  const { step, owner, arm = 0, index = 0 } = work.sites.get(unitOf(work.sites, id)) ?? {};
  const beside = owner?.arms[arm]?.steps ?? [];
  const own = work.step(id);
  const near = [
    own && remainsOf(own)?.[0],
    beside[index - 1],
    beside[index + 1],
    owner,
    step ? undefined : owner?.arms[0]?.steps[0],
  ];
  return near.flatMap((each) => (each ? [each === owner ? each.id : faceOf(each).id] : []));
}

/** A split goes with its arms, and a step with its failure wires. With `whole`, nothing inside anything stays. */
export function deleteSteps(graph: Graph, ids: readonly string[], whole = false): Edit | Refusal {
  const work = new Rework(graph);
  const near = neighboursOf(work, ids[0] ?? "");
  let isChanged = false;
  for (const id of ids.toSorted((a, b) => ancestorsOf(graph, b).length - ancestorsOf(graph, a).length)) {
    const { step, owner } = work.sites.get(id) ?? {};
    if (!step) isChanged = (owner !== undefined && dropArm(work, owner, id)) || isChanged;
    if (!step || step.form === "start") continue;
    const remains = whole || graph.folded.has(id) ? undefined : remainsOf(step);
    if (remains) work.replace(step, ...remains);
    else work.replace(work.step(unitOf(work.sites, id)) as Step);
    isChanged = true;
  }
  if (!isChanged) return rootFault(graph, ids, "deleted") ?? "This arm is needed, and is already empty.";
  const { document } = work.finish();
  return { document, selection: near.filter((id) => valueAt(document, ["nodes", id]) !== undefined).slice(0, 1) };
}

export function disableSteps(graph: Graph, ids: readonly string[]): Edit | Refusal {
  const steps = ids.filter((id) => sitesIn(graph).get(id)?.step);
  return after(graph, toggleDisabled(graph, steps), (work) => {
    // A filler beside a step that runs again would now read as a step itself.
    const fillers = [...sitesIn(graph)].flatMap(([id, { step }]) => (step ? [] : [id]));
    for (const filler of stepsOf(work, fillers)) work.replace(filler);
    return work.finish();
  });
}

export function changeStepType(graph: Graph, id: string, choice: Choice): Edit | Refusal {
  return after(graph, changeType(graph, id, choice), settled);
}

export function copySteps(graph: Graph, ids: readonly string[]): Document {
  const units = unitsOf(graph, ids);
  return copyBranches(graph, units.length > 0 ? units : ids);
}

export function pasteSteps(graph: Graph, clip: Document, gap: Gap | undefined): Edit | Refusal {
  const { graph: rooted } = new Rework(graph);
  return after(graph, pasteClip(rooted, clip, { at: "free" }), (work, { selection = [], remark }) => {
    // A chain is no step, so its steps go in by themselves.
    const steps = stepsOf(work, selection).flatMap((step) => {
      const inner = isChain(work.graph, step.id) ? (step.arms[0]?.steps ?? []) : [step];
      work.replace(step, ...inner);
      return inner;
    });
    work.move(steps, gap ?? work.end);
    return work.finish({ selection: steps.map((step) => faceOf(step).id), remark });
  });
}

export function duplicateSteps(graph: Graph, ids: readonly string[]): Edit | Refusal {
  const last = unitsOf(graph, ids).at(-1);
  if (last === undefined) return rootFault(graph, ids, "duplicated") ?? "Select a step first.";
  return pasteSteps(graph, copySteps(graph, ids), gapBeside(sitesIn(graph), last, "after"));
}

/** Moves steps that follow one another into a new sequence, and calls it in their place. */
export function extractSteps(graph: Graph, ids: readonly string[], name: string): Edit | Refusal {
  const chain = graph.project.nodeTypes.get(TYPES.chain);
  const grouped = runFault(graph, ids, "extracted") ?? (chain ? wrapSteps(graph, typeChoice(chain), ids) : "");
  if (typeof grouped === "string") return grouped;
  const group = grouped.selection?.[0] ?? "";
  const edit = extractSubtree(readGraph(graph.project, grouped.document), group, name);
  if (typeof edit === "string" || !edit.created) return edit;
  const ungrouped = deleteSteps(readGraph(graph.project, edit.created), [group]);
  return typeof ungrouped === "string" ? ungrouped : after(graph, { ...edit, created: ungrouped.document }, settled);
}
