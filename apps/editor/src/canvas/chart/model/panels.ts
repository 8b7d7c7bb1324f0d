// The text of a state or of a transition's label: a title and rows, with sizes that are estimated as a card's are.

import { clamp, describeValue, nodeSentence, type Size, valueAt } from "@rehearse/bt-core";
import { type Box, bottomOf, boundsOf, rightOf } from "../../model/boxes.ts";
import { labelOf, SMALL_PRINT, textWidth, wireTags, wrap } from "../../model/cards.ts";
import { branchesOf, childrenOf, type Graph, nodeOf, shownChildrenOf, typeOf } from "../../model/graph.ts";
import { forbiddenBy, isState, isTransition, listedIn, partIn, targetOf } from "./parts.ts";

/** Its box is measured from the corner of the panel. */
export interface Row extends Box {
  /** The node that a click selects. */
  readonly id: string;
  /** Any but "node" says something more about the panel's own node. */
  readonly kind: "node" | "forbids" | "guard" | "note" | "folded";
  readonly text: string;
  readonly lines: number;
  readonly depth: number;
}

export interface Panel extends Size {
  readonly title: string;
  /** Of the title with its icons. */
  readonly head: Size;
  readonly badges: readonly string[];
  readonly rows: readonly Row[];
}

const LINE = 14;
const MOST_LINES = 3;
const INDENT = 12;
const EDGE = 4;
/** The icon and the padding. */
const ROW_FRAME = { width: 26, height: 4 };
const ROW_TEXT = 164;
const LABEL_TEXT = 124;
/** A label grows wider sooner than lose the end of its condition. */
const LABEL_WIDTHS = [LABEL_TEXT, 164, 204, 244];
const WIDEST_PAIR = 224;
const STATE_HEAD = { frame: 34, height: 28, least: 88, most: 220 };
const LABEL_FRAME = { width: 43, height: 8 };
const ANY_STATE = { width: 88, height: 13 };

/** The arrow says where a transition leads and the row's icon what it is, so these say only the rest. */
const SHORT_LABELS = new Map([
  ["eventTransition", "{event}"],
  ["inputTransition", "{action} {on}"],
  ["conditionTransition", "{when}"],
  ["timedTransition", "after {seconds}"],
  ["resultTransition", "on {result}"],
  ["onEntry", "entry"],
  ["onExit", "exit"],
]);

/** What a node is called on the chart. */
export function captionOf(graph: Graph, id: string): string {
  const node = nodeOf(graph, id);
  const type = typeOf(graph, id);
  if (node.name !== undefined || !type) return labelOf(graph, id);
  if (node.type === "machine") return String(graph.document.name ?? graph.document.id);
  if (node.type === "resultTransition" && node.params.result === "either") return "on any result";
  // "move up" would read as a direction.
  if (node.type === "inputTransition" && node.params.on === "up")
    return nodeSentence(node, { ...type, label: "{action} not held" });
  if (node.type === "conditionTransition" && (node.params.when ?? true) === true) {
    const isCheck = (child: string): boolean =>
      typeOf(graph, child)?.family === "condition" && !nodeOf(graph, child).disabled;
    return childrenOf(graph, id).some(isCheck) ? "when" : "always";
  }
  const input = (node.params.on ?? "pressed") === "pressed" ? "{action}" : "{action} {on}";
  const label = node.type === "allowInput" ? input : SHORT_LABELS.get(node.type);
  return label === undefined ? labelOf(graph, id) : nodeSentence(node, { ...type, label });
}

function guardOf(graph: Graph, id: string): string {
  const { type, params } = nodeOf(graph, id);
  const field = typeOf(graph, id)?.params.when;
  if (!field || type === "conditionTransition" || params.when === undefined || params.when === true) return "";
  return `if ${describeValue(field, params.when)}`;
}

function rowOf(id: string, kind: Row["kind"], text: string, depth: number, limit: number): Row {
  const block = wrap(text, limit, SMALL_PRINT);
  const lines = clamp(block.lines, 1, MOST_LINES);
  const size = { width: Math.ceil(block.width) + ROW_FRAME.width, height: lines * LINE + ROW_FRAME.height };
  return { id, kind, text, lines, depth, x: depth * INDENT, y: 0, ...size };
}

/** Rows that stay together, one under another. */
type Stack = readonly Row[];

function stacked(rows: readonly Row[]): Stack {
  let y = 0;
  return rows.map((row) => {
    y += row.height;
    return { ...row, y: y - row.height };
  });
}

/** `tag` is what a tree would write on the wire to the node, such as the "no" of a branch. */
function branchRows(graph: Graph, id: string, depth: number, limit: number, tag = ""): Row[] {
  const guard = isTransition(graph, id) ? guardOf(graph, id) : "";
  const text = [tag && `${tag}:`, captionOf(graph, id), guard, graph.folded.has(id) && "…"].filter(Boolean).join(" ");
  const tags = wireTags(graph, id);
  const below = shownChildrenOf(graph, id).flatMap((child) =>
    branchRows(graph, child, depth + 1, limit, tags.get(child)?.text),
  );
  return [rowOf(id, "node", text, depth, limit), ...below];
}

/** A list of one short action shares its line with its heading. */
function stackOf(graph: Graph, id: string, limit: number): Stack {
  const rows = branchRows(graph, id, 0, limit);
  const [head, only, ...more] = rows;
  const isPair = head && only && more.length === 0 && head.lines + only.lines === 2;
  if (!isPair || partIn(graph, id) === "activity" || head.width + only.width > WIDEST_PAIR) return stacked(rows);
  return [head, { ...only, x: head.width, depth: 0 }];
}

/** Fills as many columns as the width has room for. The last row of each line reaches to the end of its column. */
function pack(stacks: readonly Stack[], top: number, least: number): Pick<Panel, "rows" | "width" | "height"> {
  const sizes = stacks.map(boundsOf);
  const widest = Math.max(0, ...sizes.map(rightOf));
  // Widths go in steps, so that a chart keeps still while a number in a row is tuned.
  const width = Math.max(least, Math.ceil((widest + 2 * EDGE) / 8) * 8);
  const columns = Math.max(1, Math.floor((width - 2 * EDGE) / (widest + EDGE)));
  const span = columns === 1 && width < 2 * WIDEST_PAIR ? width - 2 * EDGE : widest + EDGE;
  const share = sizes.reduce((sum, { height }) => sum + height, 0) / columns;
  let [column, y] = [0, 0];
  const rows = stacks.flatMap((stack, index) => {
    if (y >= share) [column, y] = [column + 1, 0];
    const corner = { x: EDGE + column * span, y: top + EDGE + y };
    y += sizes[index]?.height ?? 0;
    return stack.map((row, at) => {
      const width = stack[at + 1]?.y === row.y ? row.width : span - row.x;
      return { ...row, x: corner.x + row.x, y: corner.y + row.y, width };
    });
  });
  return { rows, width, height: rows.length > 0 ? bottomOf(boundsOf(rows)) + EDGE : top };
}

function remarksOn(graph: Graph, id: string, limit: number): Stack[] {
  const note = valueAt(graph.document, ["nodes", id, "note"]);
  const hidden = graph.folded.has(id) ? branchesOf(graph, [id]).length - 1 : 0;
  return [
    ...(typeof note === "string" && note.trim() ? [[rowOf(id, "note", note.trim(), 0, limit)]] : []),
    ...(hidden > 0 ? [[rowOf(id, "folded", `${hidden === 1 ? "1 node" : `${hidden} nodes`} folded`, 0, limit)]] : []),
  ];
}

function badgesOf(graph: Graph, id: string): string[] {
  const { type, params } = nodeOf(graph, id);
  const history = params.history === "deep" ? "H*" : params.history === "shallow" && "H";
  const result = type === "finalState" && params.result === "failure" && "fails";
  return [history, params.once === true && "once", result].filter((badge) => badge !== false);
}

/** `least` is the width of the states inside it. */
export function statePanel(graph: Graph, id: string, least = 0): Panel {
  const [title, badges] = [captionOf(graph, id), badgesOf(graph, id)];
  const badgeRoom = badges.reduce((sum, badge) => sum + textWidth(badge) * SMALL_PRINT + 14, 0);
  const icon = nodeOf(graph, id).type === "state" ? 0 : 18;
  const wanted = Math.min(textWidth(title) * 1.04 + STATE_HEAD.frame, STATE_HEAD.most) + badgeRoom + icon;
  const head = { width: Math.ceil(Math.max(wanted, STATE_HEAD.least) / 8) * 8, height: STATE_HEAD.height };
  const isRow = (child: string): boolean => !isState(graph, child) && targetOf(graph, child) === undefined;
  const listed = graph.folded.has(id) ? [] : listedIn(graph, id).filter(isRow);
  const forbids = forbiddenBy(graph, id).join(", ");
  const stacks = [
    ...listed.map((child) => stackOf(graph, child, ROW_TEXT)),
    ...(forbids ? [[rowOf(id, "forbids", forbids, 0, ROW_TEXT)]] : []),
    ...remarksOn(graph, id, ROW_TEXT),
  ];
  return { title, head, badges, ...pack(stacks, head.height, Math.max(least, head.width)) };
}

/** For a transition, or for a branch that is in no state. `fromAny` leaves room to say that it leaves any state. */
export function labelPanel(graph: Graph, id: string, fromAny = false): Panel {
  const title = captionOf(graph, id);
  const guard = isTransition(graph, id) ? guardOf(graph, id) : "";
  const holdsAll = (width: number): boolean =>
    [title, guard].every((text) => wrap(text, width, SMALL_PRINT).lines <= MOST_LINES);
  const limit = LABEL_WIDTHS.find(holdsAll) ?? Math.max(...LABEL_WIDTHS);
  const block = wrap(title, limit, SMALL_PRINT);
  const extra = fromAny ? ANY_STATE : { width: 0, height: 0 };
  const head = {
    width: Math.ceil(Math.max(block.width + LABEL_FRAME.width, extra.width) / 4) * 4,
    height: clamp(block.lines, 1, MOST_LINES) * LINE + LABEL_FRAME.height + extra.height,
  };
  const stacks = [
    ...(guard ? [[rowOf(id, "guard", guard, 0, limit)]] : []),
    ...shownChildrenOf(graph, id).map((child) => stackOf(graph, child, limit)),
    ...remarksOn(graph, id, limit),
  ];
  const panel = pack(
    [stacked(stacks.flat())].filter((stack) => stack.length > 0),
    head.height - 1.5 * EDGE,
    head.width,
  );
  return { title, head, badges: [], ...panel, height: Math.max(panel.height, head.height) };
}
