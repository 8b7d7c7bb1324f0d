// What the table of a graph test shows: the nodes that can be stubbed, and what each step comes to.

import {
  type Document,
  type DocumentKey,
  isList,
  type Json,
  type JsonObject,
  messageOf,
  nodeLabel,
  objectOr,
  type Project,
  partOf,
  playGraphTest,
  type StepOutcome,
} from "@rehearse/bt-core";
import { useCode } from "../state/code-store.ts";

/** The table is worked out on the page, after each edit. */
const MOST_TICKS = 5000;

export interface Leaf {
  /** What the test calls it. */
  readonly stub: string;
  readonly label: string;
  readonly isCondition: boolean;
}

/** The leaves of the graph and of those that it calls, in the order in which they run, and then whatever else is stubbed. */
export function leavesOf(project: Project, graph: DocumentKey, stubs: JsonObject): Leaf[] {
  const leaves = new Map<string, Leaf>();
  for (const key of project.runningWith(graph)) {
    const { nodes, root, live } = project.shapeOf(key);
    const visit = (id: string): void => {
      const node = nodes.get(id);
      if (!node || !live.has(id)) return;
      const type = project.nodeTypes.get(node.type);
      const stub = Object.hasOwn(stubs, id) ? id : (node.name ?? id);
      const isLeaf = node.children.length === 0 && (!type || ["activity", "attachment"].includes(partOf(type)));
      if (isLeaf || Object.hasOwn(stubs, stub))
        leaves.set(stub, { stub, label: nodeLabel(node, type), isCondition: type?.family === "condition" });
      for (const child of node.children) if (project.shapeOf(key).parents.get(child) === id) visit(child);
    };
    visit(root ?? "");
  }
  return [
    ...leaves.values(),
    ...Object.keys(stubs).flatMap((stub) => (leaves.has(stub) ? [] : { stub, label: stub, isCondition: false })),
  ];
}

export function stepsOf(test: Document): readonly Json[] {
  return isList(test.steps) ? test.steps : [];
}

/** The outcomes of the test's steps and of some further ones, as far as it gets, and why it gets no further. */
export function outcomesOf(
  project: Project,
  test: Document,
  further: number,
): { outcomes: StepOutcome[]; fault?: string } {
  const steps = [...stepsOf(test), ...Array.from({ length: further }, () => ({ status: "running" }))];
  const outcomes: StepOutcome[] = [];
  if (steps.reduce<number>((sum, step) => sum + (Number(objectOr(step).times) || 1), 0) > MOST_TICKS)
    return { outcomes, fault: "It has too many ticks to show here. Run the test." };
  try {
    // A step that has no result yet is in error, and the table is how it gets one.
    const whole = steps.map((step) => ({ status: "running", ...objectOr(step) }));
    for (const outcome of steps.length > 0
      ? playGraphTest({ ...test, steps: whole }, project, useCode.getState().registry)
      : [])
      outcomes.push(outcome);
    return { outcomes };
  } catch (error) {
    return { outcomes, fault: messageOf(error) };
  }
}

/** A step that expects just what has happened. */
export function accepted(
  step: Json | undefined,
  { status, events, states }: StepOutcome,
  hasStubs: boolean,
): JsonObject {
  const { events: _, states: __, ...given } = objectOr(step);
  return {
    ...given,
    status,
    ...(hasStubs && { events: events as readonly Json[] }),
    ...(states.length > 0 && { states }),
  };
}
