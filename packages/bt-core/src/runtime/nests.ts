// Sequences and selectors are most of any tree. In a nest of them, which step comes after a success or a failure is
// known beforehand, so the interpreter goes from step to step without a walk up and down.
import { type CompiledNode, OP_SCAN } from "./program.ts";

/** Whether a node is a sequence or a selector with something in it. All else is a step. */
export function isNested({ op, children }: CompiledNode): boolean {
  return op === OP_SCAN && children.length > 0;
}

/** Links the steps below a node, from the last, and gives the first. Undefined stands for the end of the nest. */
function link(node: CompiledNode, onSuccess: Step, onFailure: Step, steps: CompiledNode[]): CompiledNode {
  if (!isNested(node)) {
    node.onSuccess = onSuccess;
    node.onFailure = onFailure;
    node.step = steps.push(node) - 1;
    return node;
  }
  const isSequence = node.goesOnAfter === "success";
  let next = isSequence ? onSuccess : onFailure;
  for (const child of node.children.toReversed())
    next = isSequence ? link(child, next, onFailure, steps) : link(child, onSuccess, next, steps);
  return next as CompiledNode;
}

type Step = CompiledNode | undefined;

/** Gives the top of each nest its steps, the first of them last. */
export function linkNests(nodes: readonly CompiledNode[]): void {
  for (const node of nodes) {
    if (!isNested(node) || node.parent?.op === OP_SCAN) continue;
    const steps: CompiledNode[] = [];
    link(node, undefined, undefined, steps);
    node.steps = steps;
  }
}
