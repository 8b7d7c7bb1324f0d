// The one owner of starting, ticking and ending a node: every start has exactly one end, children first.

import type { Status } from "../basics/status.ts";
import type { Frame } from "./frame.ts";
import { isNested } from "./nests.ts";
import type { Observer } from "./observers.ts";
import { type CompiledNode, OP_BARE, OP_CHECK, OP_SCAN } from "./program.ts";

export function isRunning(frame: Frame, node: CompiledNode): boolean {
  return frame.marks[frame.markBase + node.mark] !== 0;
}

export function forget(frame: Frame, node: CompiledNode): void {
  const { forgotten } = node;
  // Pairs of an offset and the value to put there.
  for (let index = 0; index < forgotten.length; index += 2) {
    frame.memory[frame.memoryBase + (forgotten[index] as number)] = forgotten[index + 1] as number;
  }
}

export function endNode(frame: Frame, node: CompiledNode, halted: boolean): void {
  const { children } = node;
  for (let index = 0; index < children.length; index++) haltNode(frame, children[index] as CompiledNode);
  if (node.end !== undefined) {
    try {
      node.end(node.context, halted);
    } catch (thrown) {
      frame.caught(node, thrown);
    }
  }
  if (node.forgotten.length !== 0) forget(frame, node);
  frame.marks[frame.markBase + node.mark] = 0;
}

export function haltNode(frame: Frame, node: CompiledNode): void {
  if (!isRunning(frame, node)) return;
  endNode(frame, node, true);
  frame.observer?.halted?.(node.place, frame.self);
}

function tickCheck(frame: Frame, node: CompiledNode): Status {
  try {
    return node.check(node.context) ? "success" : "failure";
  } catch (thrown) {
    return frame.caught(node, thrown);
  }
}

function noStatus(answer: unknown): Error {
  return new Error(`tick() returned ${String(answer)}, which is no status.`);
}

/** An action with nothing to do at its start or its end, and nothing to forget. */
function tickBare(frame: Frame, node: CompiledNode): Status {
  let status: Status;
  try {
    status = node.tick(node.context);
    if (status !== "running" && status !== "success" && status !== "failure") throw noStatus(status);
  } catch (thrown) {
    status = frame.caught(node, thrown);
  }
  frame.marks[frame.markBase + node.mark] = status === "running" ? 1 : 0;
  return status;
}

function tickGeneral(frame: Frame, node: CompiledNode): Status {
  let status: Status;
  try {
    if (!isRunning(frame, node)) {
      frame.marks[frame.markBase + node.mark] = 1;
      if (node.start !== undefined) node.start(node.context);
    }
    status = node.tick(node.context);
    if (status === "running") return status;
    if (status !== "success" && status !== "failure") throw noStatus(status);
  } catch (thrown) {
    status = frame.caught(node, thrown);
  }
  endNode(frame, node, false);
  return status;
}

function tickStep(frame: Frame, node: CompiledNode): Status {
  if (node.op === OP_CHECK) return tickCheck(frame, node);
  return node.op === OP_BARE ? tickBare(frame, node) : tickGeneral(frame, node);
}

/** Each sequence or selector above a running step keeps its place in its mark. */
function markAbove({ marks, markBase }: Frame, step: CompiledNode, top: CompiledNode, runs: boolean): void {
  for (let node = step; node !== top; node = node.parent as CompiledNode)
    marks[markBase + (node.parent as CompiledNode).mark] = runs ? node.index + 1 : 0;
}

/** Where a running nest goes on, by its marks. After a reload that may be a step which has not begun. */
function findStep({ marks, markBase }: Frame, top: CompiledNode): CompiledNode {
  let node = top;
  while (isNested(node)) node = node.children[(marks[markBase + node.mark] || 1) - 1] as CompiledNode;
  return node;
}

/** A whole nest of sequences and selectors, in one loop. It ends as its last step does. */
function tickScans(frame: Frame, top: CompiledNode): Status {
  const { marks, markBase } = frame;
  const { steps } = top;
  if (steps.length === 0) return top.goesOnAfter;
  const hint = markBase + top.mark + 1;
  let step = steps[steps.length - 1] as CompiledNode;
  let resumed = marks[hint - 1] !== 0;
  if (resumed) {
    step = steps[marks[hint] as number] ?? step;
    if (marks[markBase + step.mark] === 0) {
      step = findStep(frame, top);
      marks[hint] = step.step;
      markAbove(frame, step, top, true);
    }
  }
  for (;;) {
    const status = step.op === OP_SCAN ? step.goesOnAfter : tickStep(frame, step);
    if (status === "running") {
      if (resumed) return status;
      marks[hint] = step.step;
      markAbove(frame, step, top, true);
      return status;
    }
    if (resumed) markAbove(frame, step, top, false);
    resumed = false;
    const next = status === "success" ? step.onSuccess : step.onFailure;
    if (next === undefined) return status;
    step = next;
  }
}

/** One sequence or selector of such a nest, for an observer, who must see each. */
function tickScan(frame: Frame, node: CompiledNode): Status {
  const { children, goesOnAfter } = node;
  const at = frame.markBase + node.mark;
  let status = goesOnAfter;
  for (let mark = frame.marks[at] || 1; status === goesOnAfter && mark <= children.length; mark++) {
    frame.marks[at] = mark;
    status = tickNode(frame, children[mark - 1] as CompiledNode);
  }
  if (status !== "running") frame.marks[at] = 0;
  return status;
}

function tickObserved(frame: Frame, node: CompiledNode, observer: Observer): Status {
  observer.entering?.(node.place, frame.self, node.probeOf(node));
  if (!isRunning(frame, node)) observer.started?.(node.place, frame.self);
  frame.reason = undefined;
  const status = node.op === OP_SCAN ? tickScan(frame, node) : tickStep(frame, node);
  observer.ticked?.(node.place, frame.self, status, status === "failure" ? frame.reason : undefined);
  frame.reason = undefined;
  return status;
}

export function tickNode(frame: Frame, node: CompiledNode): Status {
  if (frame.observer !== null) return tickObserved(frame, node, frame.observer);
  return node.op === OP_SCAN ? tickScans(frame, node) : tickStep(frame, node);
}
