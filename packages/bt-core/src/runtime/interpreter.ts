// The one owner of starting, ticking and ending a node: every start has exactly one end, children first.
import type { Status } from "../basics/status.ts";
import type { Frame, Observer } from "./frame.ts";
import { type CompiledNode, OP_CHECK, OP_SCAN } from "./program.ts";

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

function end(frame: Frame, node: CompiledNode, halted: boolean): void {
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
  end(frame, node, true);
  frame.observer?.halted?.(node.place, frame.self);
}

function tickCheck(frame: Frame, node: CompiledNode): Status {
  try {
    return node.check(node.context) ? "success" : "failure";
  } catch (thrown) {
    return frame.caught(node, thrown);
  }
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
    if (status !== "success" && status !== "failure") throw new Error(`tick() returned ${status}, which is no status.`);
  } catch (thrown) {
    status = frame.caught(node, thrown);
  }
  end(frame, node, false);
  return status;
}

/** Sequences and selectors are most of any tree, so they skip the context, and keep their place in their mark. */
function tickScan(frame: Frame, node: CompiledNode): Status {
  const { children, goesOnAfter } = node;
  const at = frame.markBase + node.mark;
  const mark = frame.marks[at] as number;
  for (let index = mark === 0 ? 0 : mark - 1; index < children.length; index++) {
    const status = tickNode(frame, children[index] as CompiledNode);
    if (status === goesOnAfter) continue;
    frame.marks[at] = status === "running" ? index + 1 : 0;
    return status;
  }
  frame.marks[at] = 0;
  return goesOnAfter;
}

function dispatch(frame: Frame, node: CompiledNode): Status {
  if (node.op === OP_CHECK) return tickCheck(frame, node);
  return node.op === OP_SCAN ? tickScan(frame, node) : tickGeneral(frame, node);
}

function tickObserved(frame: Frame, node: CompiledNode, observer: Observer): Status {
  if (!isRunning(frame, node)) observer.started?.(node.place, frame.self);
  frame.reason = undefined;
  const status = dispatch(frame, node);
  observer.ticked?.(node.place, frame.self, status, status === "failure" ? frame.reason : undefined);
  frame.reason = undefined;
  return status;
}

export function tickNode(frame: Frame, node: CompiledNode): Status {
  return frame.observer === null ? dispatch(frame, node) : tickObserved(frame, node, frame.observer);
}
