import type { Spot } from "@rehearse/bt-core";
import { type Box, bottomOf, boundsOf, centreOf, rightOf, shifted } from "../../model/boxes.ts";
import type { Graph } from "../../model/graph.ts";
import type { Chart, Shape } from "./chart.ts";
import { isFromAny, type Link } from "./links.ts";
import { isInitial } from "./parts.ts";
import { route, type Stretch, stretchOf } from "./router.ts";

/** A transition's line, which passes through its label. */
export interface Arrow {
  readonly id: string;
  /** From the source to the label. One that leaves any state of a group has none, and starts at its label. */
  readonly tail: readonly Spot[];
  readonly head: readonly Spot[];
}

/** The dot and arrow at the left of an initial state, from that state's corner. */
const INITIAL_MARK = { x: -18, y: 12, width: 18, height: 4 };
/** With more arrows than this, each ignores the others, which makes its search several times shorter. */
const MOST_KEPT_APART = 100;

function bordersOf(box: Box): Stretch[] {
  const [across, down] = [
    { ...box, height: 0 },
    { ...box, width: 0 },
  ];
  return [across, { ...across, y: bottomOf(box) }, down, { ...down, x: rightOf(box) }];
}

/** The words of a group, which an arrow into the group goes around. */
function wordsOf({ box, panel }: Shape): Box[] {
  const rows = panel.rows.length > 0 ? [shifted(boundsOf(panel.rows), box)] : [];
  return [{ ...box, ...panel.head }, ...rows];
}

/** Short arrows are routed first, so that they get the straight ways. No line crosses a state or a label. */
export function arrowsOf(graph: Graph, { shapes, links }: Chart): Arrow[] {
  const all = [...shapes.values()];
  const shapeOf = (id: string): Shape => shapes.get(id) as Shape;
  const marks = all.filter(({ id }) => isInitial(graph, id)).map(({ box }) => shifted(INITIAL_MARK, box));
  const lines = all.filter(({ role }) => role === "group").flatMap(({ box }) => bordersOf(box));

  const leg = (from: Shape, to: Shape, end = to.box, aim?: Spot): Spot[] => {
    const open = new Set<string | undefined>([undefined]);
    for (const { scope } of [from, to]) {
      for (let group = scope; !open.has(group); group = shapeOf(group as string).scope) open.add(group);
    }
    const met = all.filter((shape) => open.has(shape.scope) && shape !== from && shape !== to);
    const obstacles = met.flatMap((shape) => (open.has(shape.id) ? wordsOf(shape) : [shape.box]));
    const corners = route(from.box, end, { obstacles: [...obstacles, ...marks], lines, aim });
    const stretches = corners.slice(1).map((corner, index) => stretchOf(corners[index] as Spot, corner));
    if (links.length <= MOST_KEPT_APART)
      lines.push(...stretches.filter(({ width, height }) => width === 0 || height === 0));
    return corners;
  };
  const lengthOf = ({ source, target }: Link): number => {
    const [a, b] = [centreOf(shapeOf(source).box), centreOf(shapeOf(target).box)];
    return source === target ? Number.MAX_SAFE_INTEGER : Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
  };
  const arrowOf = (link: Link): Arrow => {
    const [source, label, target] = [shapeOf(link.source), shapeOf(link.id), shapeOf(link.target)];
    // From inside a group, an arrow to the group itself points at its heading.
    const end = link.to === undefined ? { ...target.box, height: target.panel.height } : target.box;
    const head = leg(label, target, end);
    // The two halves line up where they can, so that they read as one arrow behind its label.
    const [start, middle] = [head[0] as Spot, centreOf(label.box)];
    const aim = start.x === head[1]?.x ? { ...middle, x: start.x } : { ...middle, y: start.y };
    return { id: link.id, head, tail: isFromAny(link) ? [] : leg(source, label, label.box, aim) };
  };
  return links.toSorted((a, b) => lengthOf(a) - lengthOf(b)).map(arrowOf);
}
