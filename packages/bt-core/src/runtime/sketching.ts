import type { Registry } from "../nodes/registry.ts";
import type { Figure, Pen } from "../nodes/sketch.ts";
import { leafColors } from "../project/leaf-colors.ts";
import type { Project } from "../project/project.ts";
import type { Frame } from "./frame.ts";
import { isRunning } from "./interpreter.ts";
import type { CompiledNode, CurveUse, NodePlace, Program } from "./program.ts";
import type { Readout } from "./readouts.ts";

export type PlacedFigure = Figure & NodePlace & { readonly color: string };

/** Where the agent is on the curve of a parameter. `path` runs from the node's `params`. */
export interface CurveInput extends NodePlace {
  readonly path: readonly string[];
  readonly input: number;
}

export interface Sketch {
  readonly curves: CurveInput[];
  readonly figures: PlacedFigure[];
  readonly readouts: Readout[];
}

const PLAIN_COLOR = "#ffffff";

function penFor(node: CompiledNode, project: Project, { figures, readouts }: Sketch): Pen {
  const { place } = node;
  return {
    draw(figure) {
      const color = figure.color ?? leafColors(project, place.document).get(place.node) ?? PLAIN_COLOR;
      figures.push({ ...figure, ...place, color });
    },
    say: (text, level) => void readouts.push({ ...place, on: "node", text, level, running: true }),
    sayOf(child, text) {
      const about = node.children[child];
      if (about) readouts.push({ ...about.place, on: "wire", text, running: true });
    },
  };
}

function curveInput({ place, path, read }: CurveUse): CurveInput[] {
  try {
    const input = read() as number;
    return Number.isFinite(input) ? [{ ...place, path, input }] : [];
  } catch {
    return [];
  }
}

/**
 * Asks the running nodes of the agent under the cursor what they would draw. They work on a copy of its state, so they
 * can tick their children to find out. The cursor must be entered again before anything is ticked.
 */
export function takeSketch(frame: Frame, program: Program, registry: Registry, project: Project): Sketch {
  const sketch: Sketch = { figures: [], readouts: [], curves: program.curves.flatMap(curveInput) };
  const { randomStates } = frame.agents;
  const dice = randomStates[frame.slot] as number;
  frame.memory = frame.memory.slice(frame.memoryBase, frame.memoryBase + program.blankMemory.length);
  frame.marks = frame.marks.slice(frame.markBase, frame.markBase + program.markCount);
  frame.memoryBase = frame.markBase = 0;
  frame.observer = null;
  frame.batches.takeCursor();
  frame.penOf = (node) => penFor(node, project, sketch);
  const visit = (node: CompiledNode): void => {
    if (!isRunning(frame, node)) return;
    const draw = registry.nodes.get(node.type)?.sketch;
    try {
      if (draw) draw(node.context, penFor(node, project, sketch));
      else node.children.forEach(visit);
    } catch {
      // What reads through none has nothing to draw, and a real fault is reported when the node is ticked.
    }
  };
  if (program.root) visit(program.root);
  frame.penOf = null;
  randomStates[frame.slot] = dice;
  return sketch;
}
