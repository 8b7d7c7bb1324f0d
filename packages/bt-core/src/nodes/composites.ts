import { Status } from "../basics/status.ts";
import { field } from "../fields/builders.ts";
import { type AnyContext, defineComposite, defineNode, type NodeDefinition } from "./define.ts";
import type { Host } from "./host.ts";
import { NO_CHILD, remember } from "./memory.ts";

const sequence: NodeDefinition = {
  ...defineNode<Host>("composite", {
    type: "sequence",
    help: "Runs its children in order, resuming at the running one. Fails when one fails, and succeeds after the last.",
    keywords: ["and", "all", "then"],
  }),
  goesOnAfter: Status.Success,
};

const selector: NodeDefinition = {
  ...defineNode<Host>("composite", {
    type: "selector",
    help: "Tries its children in order, resuming at the running one. Succeeds when one succeeds, and fails after the last.",
    keywords: ["fallback", "or", "any"],
  }),
  goesOnAfter: Status.Failure,
};

export function haltAllBut({ childCount, haltChild }: AnyContext<Host>, kept: number): void {
  for (let child = 0; child < childCount; child++) if (child !== kept) haltChild(child);
}

/** Between two decisions, the child that goes on unquestioned. Otherwise NO_CHILD. */
export function keptChild(context: AnyContext<Host>): number {
  if (context.decides) return NO_CHILD;
  for (let child = context.childCount - 1; child >= 0; child--) if (context.isRunning(child)) return child;
  return NO_CHILD;
}

/** The new child is ticked before the old one is halted. */
function tickFromFirst(context: AnyContext<Host>, goesOnAfter: Status): Status {
  const kept = keptChild(context);
  for (let child = Math.max(0, kept); child < context.childCount; child++) {
    const status = context.tickChild(child);
    if (status === Status.Running && child !== kept) haltAllBut(context, child);
    if (status !== goesOnAfter) return status;
  }
  return goesOnAfter;
}

const reactiveSequence = defineComposite({
  type: "reactiveSequence",
  help: "A sequence that starts from its first child on every tick, so an earlier child can interrupt a later one.",
  keywords: ["dynamic", "while"],
  tick: (context) => tickFromFirst(context, Status.Success),
});

const reactiveSelector = defineComposite({
  type: "reactiveSelector",
  help: "A selector that starts from its first child on every tick, so an earlier child can take over from a later one.",
  keywords: ["priority", "fallback", "dynamic", "interrupt"],
  tick: (context) => tickFromFirst(context, Status.Failure),
});

const resumingSequence = defineComposite({
  type: "resumingSequence",
  help: "A sequence that keeps its place after a failure or a halt. After a child that succeeds at once, it goes on at the next tick.",
  keywords: ["memory"],
  memory: { place: remember.child({ lifetime: "agent" }) },
  tick({ memory, childCount, tickChild, isRunning }) {
    for (let child = Math.max(0, memory.place); child < childCount; child++) {
      memory.place = child;
      const instant = !isRunning(child);
      const status = tickChild(child);
      if (status !== Status.Success) return status;
      if (instant && child + 1 < childCount) {
        memory.place = child + 1;
        return Status.Running;
      }
    }
    memory.place = -1;
    return Status.Success;
  },
});

const SUCCEEDED = 1;
const FAILED = 2;

const parallel = defineComposite({
  type: "parallel",
  help: "Ticks all its unfinished children. Succeeds once enough have succeeded, and fails once enough have failed or success is out of reach.",
  label: "Parallel: {successes} must succeed",
  keywords: ["together", "race"],
  params: {
    successes: field.count({ word: "all", min: 0, default: "all", ofChildren: true, help: "How many must succeed." }),
    failures: field.count({ word: "all", min: 0, default: 1, ofChildren: true, help: "How many failures fail it." }),
  },
  memory: { result: remember.perChild() },
  tick({ params, memory, childCount, tickChild }) {
    const successesNeeded = params.successes === "all" ? childCount : params.successes;
    const failuresNeeded = params.failures === "all" ? childCount : params.failures;
    let successes = 0;
    let failures = 0;
    for (let child = 0; child < childCount; child++) {
      if (memory.result.get(child) === SUCCEEDED) successes++;
      if (memory.result.get(child) === FAILED) failures++;
    }
    for (let child = 0; child < childCount; child++) {
      if (memory.result.get(child) === 0) {
        const status = tickChild(child);
        if (status === Status.Success) successes++;
        if (status === Status.Failure) failures++;
        if (status !== Status.Running) memory.result.set(child, status === Status.Success ? SUCCEEDED : FAILED);
      }
      if (successes >= successesNeeded) return Status.Success;
      if (failures >= failuresNeeded || childCount - failures < successesNeeded) return Status.Failure;
    }
    return Status.Running;
  },
});

const ifThenElse = defineComposite({
  type: "ifThenElse",
  title: "If, then, else",
  help: "Runs its first child to the end, then the second if it succeeded or the third if it failed. The first is not checked again meanwhile.",
  keywords: ["branch"],
  minChildren: 2,
  childRoles: ["if", "then", "else"],
  memory: { branch: remember.child() },
  tick(context) {
    const { memory, childCount, tickChild } = context;
    if (memory.branch < 1) {
      const answer = tickChild(0);
      if (answer === Status.Running) return answer;
      if (answer === Status.Failure && childCount < 3) return answer;
      memory.branch = answer === Status.Success ? 1 : 2;
      // A reload can put a new condition before one that is still running.
      haltAllBut(context, memory.branch);
    }
    return tickChild(memory.branch);
  },
});

const whileDoElse = defineComposite({
  type: "whileDoElse",
  title: "While, do, else",
  help: "Checks its first child on every tick, and runs the second while it succeeds or the third while it fails. It ends with the branch: it is not a loop.",
  minChildren: 2,
  childRoles: ["while", "do", "else"],
  tick(context) {
    const { childCount, tickChild, haltChild, isRunning } = context;
    const kept = keptChild(context);
    if (kept > 0 && !isRunning(0)) return tickChild(kept);
    const answer = tickChild(0);
    if (answer === Status.Running) return answer;
    if (childCount < 3) return answer === Status.Success ? tickChild(1) : answer;
    haltChild(answer === Status.Success ? 2 : 1);
    return tickChild(answer === Status.Success ? 1 : 2);
  },
});

export const composites: readonly NodeDefinition[] = [
  sequence,
  selector,
  reactiveSequence,
  reactiveSelector,
  resumingSequence,
  parallel,
  ifThenElse,
  whileDoElse,
];
