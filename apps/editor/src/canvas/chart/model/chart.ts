// Where everything on a statechart is. `layout` holds the corners of states and labels on the canvas. A group has the
// box that its content needs, so its own entry counts only while nothing inside it has one.
import type { Size, Spot } from "@rehearse/bt-core";
import {
  type Box,
  type Boxes,
  bottomOf,
  boundsOf,
  centreOf,
  grown,
  holds,
  rightOf,
  shifted,
} from "../../model/boxes.ts";
import { branchesOf, type Graph, storedSpot } from "../../model/graph.ts";
import { freeSpot } from "./free-spot.ts";
import { isFromAny, type Link, linksOf } from "./links.ts";
import { labelPanel, type Panel, statePanel } from "./panels.ts";
import { childrenPlaying, isGroup, isParallel, isState } from "./parts.ts";
import { ranked } from "./ranks.ts";

export interface Shape {
  readonly id: string;
  /** A branch that is in no state is loose. */
  readonly role: "state" | "group" | "label" | "loose";
  readonly box: Box;
  readonly panel: Panel;
  /** The group that it is drawn in. */
  readonly scope: string | undefined;
}

export interface Chart {
  /** Groups come before what lies in them. */
  readonly shapes: ReadonlyMap<string, Shape>;
  readonly links: readonly Link[];
}

/** A shape with all that lies in it, while it is being placed. */
interface Block extends Omit<Shape, "box" | "scope"> {
  box: Box;
  readonly isPlaced: boolean;
  readonly inner: readonly Block[];
}

interface Job {
  readonly graph: Graph;
  readonly links: readonly Link[];
  /** Whether states that cover one another are moved apart. */
  readonly settles: boolean;
}

const PADDING = { side: 26, sideOfRegions: 14, top: 14, bottom: 14 };
const GAP = { states: 26, roomy: 68, toLabel: 18, labels: 8 };
/** Of states and labels in one group. Ranking more would take seconds. */
const MOST_RANKED = 130;

function moveTo(block: Block, { x, y }: Spot): void {
  const by = { x: Math.round(x - block.box.x), y: Math.round(y - block.box.y) };
  for (const each of flatten([block])) each.box = shifted(each.box, by);
}

function flatten(blocks: readonly Block[]): Block[] {
  return blocks.flatMap((block) => [block, ...flatten(block.inner)]);
}

function sizeOf({ width, height }: Size): Size {
  return { width, height };
}

/** A folded group stands where its states begin. */
function placeOf(graph: Graph, id: string): Spot | undefined {
  const hidden = graph.folded.has(id) ? branchesOf(graph, [id]) : [];
  const spots = hidden.flatMap(
    (each) => (isState(graph, each) && !isGroup(graph, each) && storedSpot(graph, each)) || [],
  );
  return spots.length > 0 ? boundsOf(spots.map((spot) => ({ ...spot, width: 0, height: 0 }))) : storedSpot(graph, id);
}

function leaf(graph: Graph, id: string, role: Shape["role"], panel: Panel): Block {
  const spot = placeOf(graph, id);
  const box = { x: Math.round(spot?.x ?? 0), y: Math.round(spot?.y ?? 0), ...sizeOf(panel) };
  return { id, role, panel, box, isPlaced: spot !== undefined, inner: [] };
}

function placeRanked(states: readonly Block[], labels: ReadonlyMap<Link, Block>): void {
  const indexOf = (id: string | undefined): number => states.findIndex((state) => state.id === id);
  const ties = [...labels].map(([{ from, to }, { box }]) => ({
    ...sizeOf(box),
    from: indexOf(from ?? to),
    to: indexOf(to ?? from),
  }));
  const spots = ranked(
    states.map(({ box }) => sizeOf(box)),
    ties,
  );
  for (const [index, state] of states.entries()) moveTo(state, spots.states[index] as Spot);
  for (const [index, label] of [...labels.values()].entries()) moveTo(label, spots.labels[index] as Spot);
}

/** In reading order, with room for labels around each. */
function placeInGrid(states: readonly Block[]): void {
  const columns = Math.ceil(Math.sqrt(states.length));
  const cell = grown(boundsOf(states.map(({ box }) => ({ ...box, x: 0, y: 0 }))), GAP.roomy);
  for (const [index, state] of states.entries()) {
    moveTo(state, { x: (index % columns) * (cell.width + GAP.roomy), y: Math.floor(index / columns) * cell.height });
  }
}

/** States keep their stored places as far as they can. A new one goes under the one before it. */
function placeStates(states: readonly Block[], settles: boolean): void {
  const done: Box[] = [];
  const settle = (state: Block, spot: Spot, gap: number): void => {
    const taken = done.map((box) => grown(box, gap));
    moveTo(state, freeSpot({ ...state.box, x: spot.x, y: spot.y }, taken));
  };
  for (const state of states
    .filter(({ isPlaced }) => isPlaced)
    .sort((a, b) => a.box.y - b.box.y || a.box.x - b.box.x)) {
    if (settles) settle(state, state.box, GAP.states);
    done.push(state.box);
  }
  for (const [index, state] of states.entries()) {
    if (state.isPlaced) continue;
    const elder = states[index - 1]?.box ?? boundsOf(done);
    settle(state, { x: centreOf(elder).x - state.box.width / 2, y: bottomOf(elder) + GAP.roomy }, GAP.roomy);
    done.push(state.box);
  }
}

/** Along one axis: the middle of the gap between two stretches, or of what they share. */
function between(start: number, end: number, otherStart: number, otherEnd: number): number {
  return (Math.max(start, otherStart) + Math.min(end, otherEnd)) / 2;
}

/** Where the middle of a label belongs, and whether others of the same two states go beside it or under it. */
function anchorOf(link: Link, boxOf: (id: string | undefined) => Box, label: Size): Spot & { inRow: boolean } {
  const [from, to] = [boxOf(link.from ?? link.to), boxOf(link.to ?? link.from)];
  const [source, target] = [boxOf(isFromAny(link) ? link.target : link.source), boxOf(link.to && link.target)];
  if (from === to) return { x: rightOf(from) + GAP.states + label.width / 2, y: centreOf(source).y, inRow: false };
  const inRow =
    Math.max(from.y - bottomOf(to), to.y - bottomOf(from)) >=
    Math.min(label.height + 2 * GAP.toLabel, Math.max(from.x - rightOf(to), to.x - rightOf(from)));
  const [a, b] = inRow ? [source, target] : [from, to];
  const [c, d] = inRow ? [from, to] : [source, target];
  return { x: between(a.x, rightOf(a), b.x, rightOf(b)), y: between(c.y, bottomOf(c), d.y, bottomOf(d)), inRow };
}

function placeLabels(states: readonly Block[], labels: ReadonlyMap<Link, Block>): void {
  const boxes = new Map<string | undefined, Box>(flatten(states).map(({ id, box }) => [id, box]));
  const boxOf = (id: string | undefined): Box => boxes.get(id) ?? boundsOf([]);
  const taken = states.map(({ box }) => grown(box, GAP.toLabel));
  const settle = (label: Block, { x, y }: Spot, weight?: Spot): void => {
    moveTo(label, freeSpot({ ...label.box, x: Math.round(x), y: Math.round(y) }, taken, weight));
    taken.push(grown(label.box, GAP.labels));
  };
  const bundles = new Map<string, [Link, Block][]>();
  for (const [link, label] of labels) {
    const key = JSON.stringify([link.source, link.target].sort());
    bundles.set(key, [...(bundles.get(key) ?? []), [link, label]]);
  }
  // The labels between two states make room together for a new one.
  const isPlaced = (bundle: [Link, Block][]): boolean => bundle.every(([, label]) => label.isPlaced);
  for (const [, label] of [...bundles.values()].filter(isPlaced).flat()) settle(label, label.box);
  for (const bundle of [...bundles.values()].filter((each) => !isPlaced(each))) {
    let passed = 0;
    for (const [link, label] of bundle) {
      const { x, y, inRow } = anchorOf(link, boxOf, label.box);
      const along = inRow ? "width" : "height";
      const offset = passed - bundle.reduce((sum, [, { box }]) => sum + box[along] + GAP.labels, -GAP.labels) / 2;
      // A label that does not fit between its states steps aside, sooner than go beyond one of them.
      if (inRow) settle(label, { x: x + offset, y: y - label.box.height / 2 }, { x: 1, y: 3 });
      else settle(label, { x: x - label.box.width / 2, y: y + offset }, { x: 3, y: 1 });
      passed += label.box[along] + GAP.labels;
    }
  }
}

/** Places what lies directly in a group, or on the bare canvas. */
function contentOf(job: Job, scope: string | undefined, ids: readonly string[]): Block[] {
  const { graph } = job;
  const states = ids.map((id) =>
    isState(graph, id) ? blockOf(job, id) : leaf(graph, id, "loose", labelPanel(graph, id)),
  );
  const own = job.links.filter((link) => link.scope === scope);
  const labels = new Map(
    own.map((link) => [link, leaf(graph, link.id, "label", labelPanel(graph, link.id, isFromAny(link)))]),
  );
  if (states.some(({ isPlaced }) => isPlaced)) {
    placeStates(states, job.settles);
    placeLabels(states, labels);
  } else if (states.length + labels.size > MOST_RANKED) {
    placeInGrid(states);
    placeLabels(states, labels);
  } else if (states.length > 0) placeRanked(states, labels);
  return [...states, ...labels.values()];
}

function blockOf(job: Job, id: string): Block {
  const { graph } = job;
  const children = graph.folded.has(id) ? [] : childrenPlaying(graph, id, "state");
  if (children.length === 0) return leaf(graph, id, "state", statePanel(graph, id));
  const inner = contentOf(job, id, children);
  const content = boundsOf(inner.map(({ box }) => box));
  // Regions have no initial mark to make room for.
  const panel = statePanel(
    graph,
    id,
    content.width + 2 * (isParallel(graph, id) ? PADDING.sideOfRegions : PADDING.side),
  );
  const top = panel.height + PADDING.top;
  const x = Math.round(content.x - (panel.width - content.width) / 2);
  const box = { x, y: content.y - top, width: panel.width, height: top + content.height + PADDING.bottom };
  const isHeld = inner.some(({ role, isPlaced }) => role !== "label" && isPlaced);
  const spot = isHeld ? undefined : storedSpot(graph, id);
  const block: Block = { id, role: "group", panel, box, inner, isPlaced: isHeld || spot !== undefined };
  if (spot) moveTo(block, spot);
  return block;
}

/** A chart that does not settle lets states cover one another, as they do while one is being dragged. */
export function arrange(graph: Graph, settles = true): Chart {
  const links = linksOf(graph);
  const shapes = new Map<string, Shape>();
  const collect = (blocks: readonly Block[], scope: string | undefined): void => {
    for (const { id, role, box, panel, inner } of blocks) {
      shapes.set(id, { id, role, box, panel, scope });
      collect(inner, id);
    }
  };
  collect(contentOf({ graph, links, settles }, undefined, graph.tops), undefined);
  return { shapes, links };
}

const known = new WeakMap<Graph, Chart>();

export function chartOf(graph: Graph): Chart {
  const chart = known.get(graph) ?? arrange(graph);
  known.set(graph, chart);
  return chart;
}

/** The box of every shape, and of every row in it. */
export function chartBoxes(graph: Graph): Boxes {
  const boxes = new Map<string, Box>();
  for (const { id, box, panel } of chartOf(graph).shapes.values()) {
    boxes.set(id, box);
    for (const { id, kind, x, y, width, height } of panel.rows) {
      if (kind === "node") boxes.set(id, shifted({ x, y, width, height }, box));
    }
  }
  return boxes;
}

/** The innermost state at a spot, among those that pass the test. */
export function stateAt(graph: Graph, spot: Spot, passes: (id: string) => boolean = () => true): Shape | undefined {
  const shapes = [...chartOf(graph).shapes.values()];
  return shapes.findLast(({ id, box }) => isState(graph, id) && holds(box, spot) && passes(id));
}
