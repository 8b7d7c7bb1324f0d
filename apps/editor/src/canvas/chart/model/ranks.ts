// The automatic layout of what lies directly in one group. dagre ranks the states, with room for the labels between.

import { type EdgeLabel, Graph, type GraphLabel, layout, type NodeLabel } from "@dagrejs/dagre";
import type { Size, Spot } from "@rehearse/bt-core";
import { type Box, boundsOf } from "../../model/boxes.ts";
import { recalling } from "./recall.ts";

/** A label between two states, given by their places in the list. If they are the same, it lies beside that one. */
export interface Tie extends Size {
  readonly from: number;
  readonly to: number;
}

export interface Ranked {
  readonly states: readonly Spot[];
  readonly labels: readonly Spot[];
}

interface Style {
  readonly rankdir: "TB" | "LR";
  /** Where the labels lie that have only one state. */
  readonly side: "right" | "below";
  /** Another style is taken only if it is this much better, so that a small edit seldom turns the chart around. */
  readonly handicap: number;
}

const STYLES: readonly Style[] = [
  { rankdir: "TB", side: "right", handicap: 1 },
  { rankdir: "TB", side: "below", handicap: 1.08 },
  { rankdir: "LR", side: "below", handicap: 1.12 },
];
const GAPS = { nodesep: 28, edgesep: 12, ranksep: 44 };
const BESIDE = 32;
const BETWEEN = 22;
/** Of the pane in a small window. */
const ASPECT = 1.35;

/** How soon each state is reached from the first, along arrows either way. Arrows are ranked from sooner to later. */
function reachOrder(count: number, ties: readonly Tie[]): number[] {
  const reached = new Set<number>();
  for (let start = 0; start < count; start++) {
    const queue = reached.has(start) ? [] : [start];
    reached.add(start);
    for (const state of queue) {
      const onward = ties.filter(({ from }) => from === state).map(({ to }) => to);
      const back = ties.filter(({ to }) => to === state).map(({ from }) => from);
      for (const next of [...onward, ...back]) if (!reached.has(next) && reached.add(next)) queue.push(next);
    }
  }
  return [...reached];
}

/** A state with the labels that lie beside it, each from the corner of the whole. */
function cluster(state: Size, labels: readonly Tie[], side: Style["side"]): Size & { parts: Map<Size, Spot> } {
  const [along, across] = side === "right" ? (["height", "width"] as const) : (["width", "height"] as const);
  const run = labels.reduce((sum, label) => sum + label[along] + BETWEEN, -BETWEEN);
  const length = Math.max(run, state[along]);
  const spot = (a: number, b: number): Spot => (side === "right" ? { x: b, y: a } : { x: a, y: b });
  const parts = new Map<Size, Spot>([[state, spot((length - state[along]) / 2, 0)]]);
  let at = (length - run) / 2;
  for (const label of labels) {
    parts.set(label, spot(at, state[across] + BESIDE));
    at += label[along] + BETWEEN;
  }
  const { width, height } = boundsOf([...parts].map(([size, corner]) => ({ ...size, ...corner })));
  return { width, height, parts };
}

function rank(states: readonly Size[], ties: readonly Tie[], { rankdir, side }: Style): Box[] {
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>({ multigraph: true });
  graph.setGraph({ rankdir, rankalign: ties.length > 0 ? "center" : "top", ...GAPS });
  const order = reachOrder(states.length, ties);
  const clusters = states.map((state, index) => {
    const own = ties.filter(({ from, to }) => from === index && to === index);
    const { width, height, parts } = cluster(state, own, side);
    const node: NodeLabel = { width, height };
    graph.setNode(`s${index}`, node);
    return { node, parts };
  });
  const edges = new Map<Size, EdgeLabel>();
  for (const [index, tie] of ties.entries()) {
    if (tie.from === tie.to) continue;
    const [first, second] = [tie.from, tie.to].sort((a, b) => order.indexOf(a) - order.indexOf(b));
    const edge: EdgeLabel = { width: tie.width, height: tie.height, labelpos: "c" };
    graph.setEdge(`s${first}`, `s${second}`, edge, `t${index}`);
    edges.set(tie, edge);
  }
  layout(graph);
  const cornerOf = ({ x = 0, y = 0, width = 0, height = 0 }: Partial<Box>): Spot => ({
    x: x - width / 2,
    y: y - height / 2,
  });
  const corners = new Map([...edges].map(([tie, edge]) => [tie, cornerOf(edge)]));
  for (const { node, parts } of clusters) {
    const corner = cornerOf(node);
    for (const [part, { x, y }] of parts) corners.set(part, { x: corner.x + x, y: corner.y + y });
  }
  return [...states, ...ties].map((part) => {
    const { x = 0, y = 0 } = corners.get(part) ?? {};
    return { x: Math.round(x), y: Math.round(y), width: part.width, height: part.height };
  });
}

/** Of a few ways to lay them out, the one that fits a pane at the largest zoom. */
export const ranked = recalling((states: readonly Size[], ties: readonly Tie[]): Ranked => {
  const tries = STYLES.map((style) => {
    const boxes = rank(states, ties, style);
    const { width, height } = boundsOf(boxes);
    return { boxes, cost: (Math.max(width / ASPECT, height) + Math.sqrt(width * height) / 4) * style.handicap };
  });
  const { boxes } = tries.reduce((best, each) => (each.cost < best.cost ? each : best));
  return { states: boxes.slice(0, states.length), labels: boxes.slice(states.length) };
});
