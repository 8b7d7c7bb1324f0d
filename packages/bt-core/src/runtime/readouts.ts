import type { Registry } from "../nodes/registry.ts";
import type { Frame } from "./frame.ts";
import { isRunning } from "./interpreter.ts";
import type { CompiledNode, NodePlace, Program } from "./program.ts";

/** What a definition says of its state, such as the time left. */
export interface Readout extends NodePlace {
  /** Whether it is said by the node itself, or about it by its parent. */
  readonly on: "node" | "wire";
  readonly text: string;
  /** A strength from 0 to 1. */
  readonly level?: number;
  /** Whether the node that says it is running. */
  readonly running: boolean;
}

/** A readout that throws, as one that reads through none does, is no fault of the run. */
function ask(read: () => string | undefined): string | undefined {
  try {
    return read();
  } catch {
    return "?";
  }
}

/** The readouts of the agent under the cursor, which must be entered again before anything is ticked. */
export function takeReadouts(frame: Frame, program: Program, registry: Registry): Readout[] {
  // On a copy of the agent's memory, so that even a careless readout leaves it as it was.
  frame.memory = frame.memory.slice(frame.memoryBase, frame.memoryBase + program.blankMemory.length);
  frame.memoryBase = 0;
  const readouts: Readout[] = [];
  const take = (node: CompiledNode, about: CompiledNode, read: () => string | undefined): void => {
    const text = ask(read);
    const on = about === node ? "node" : "wire";
    const { document, node: id, calls } = about.place;
    if (text) readouts.push({ document, node: id, calls, on, text: String(text), running: isRunning(frame, node) });
  };
  for (const node of program.nodes) {
    const { readout, childReadout } = registry.nodes.get(node.type) ?? {};
    if (readout) take(node, node, () => readout(node.context));
    if (childReadout)
      for (const child of node.children) take(node, child, () => childReadout(node.context, child.index));
  }
  return readouts;
}
