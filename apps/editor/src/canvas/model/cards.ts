// What a node says on the canvas, and how much room that takes. Sizes are estimated, never measured, so that a layout
// needs no browser and is the same in every one.

import {
  curveOf,
  describeValue,
  type GraphNode,
  isExpression,
  isObject,
  type JsonObject,
  type NodeType,
  nodeSentence,
  objectOr,
  own,
  quote,
  type Size,
  valueAt,
} from "@rehearse/bt-core";
import {
  branchesOf,
  canSilence,
  childrenOf,
  type Graph,
  nodeOf,
  perChildNames,
  perChildNoun,
  typeOf,
} from "./graph.ts";

export interface Card extends Size {
  readonly label: string;
  readonly labelLines: number;
  /** Under the label: the sentence of a named node, the values that a call gives, or what is wrong with an unknown type. */
  readonly detail: string;
  readonly detailLines: number;
  readonly note: string;
  readonly noteLines: number;
  /** Some of its text is cut short. */
  readonly isClipped: boolean;
  /** How many nodes it hides. */
  readonly hidden: number;
}

const LINE = 16;
const FRAME = { width: 46, height: 16 };
/** Solo over mute, at the right of a card. */
const MIX_BUTTONS = { width: 24, height: 44 };
const WIDEST_TEXT = 168;
const LEAF_TEXT = 116;
const PARENT_NAME = 88;
const MOST_LINES = 3;
const NARROWEST_TEXT = 46;
export const SMALL_PRINT = 0.86;
const NOTE_WIDTH = 130;
/** In letters. A longer one is left to the inspector. */
const LONGEST_ARGUMENT = 24;

/** At the size of a label, and rather too much than too little. */
export function textWidth(text: string): number {
  let width = 0;
  for (const letter of text.slice(0, 200)) {
    if (" ijl.,:;'!|".includes(letter)) width += 3.6;
    else if ("ftrI()-/".includes(letter)) width += 5;
    else if (letter >= "\u2000" || "mwMW%@".includes(letter)) width += 12;
    else width += letter >= "a" && letter <= "z" ? 7.5 : 8.6;
  }
  return width;
}

export function labelOf(graph: Graph, id: string): string {
  const node = nodeOf(graph, id);
  return graph.shape.nodes.has(id) ? (node.name ?? nodeSentence(node, typeOf(graph, id))) : quote(id);
}

/** What tells two calls of one graph apart, such as "range 6". A value that is passed on by its own name does not. */
function argumentsInWords({ params }: GraphNode, type: NodeType): string {
  return Object.entries(type.params)
    .flatMap(([param, field]) =>
      Object.entries(field.kind === "arguments" ? objectOr(own(params, param)) : {}).flatMap(([name, value]) => {
        const text = describeValue(field, value);
        return text.length > LONGEST_ARGUMENT || (isExpression(value) && text === name) ? [] : `${name} ${text}`;
      }),
    )
    .join(", ");
}

function detailOf(graph: Graph, node: GraphNode): string {
  const type = typeOf(graph, node.id);
  if (!graph.shape.nodes.has(node.id)) return "Missing node";
  if (!type) return node.name ? `Unknown type ${node.type}` : "Unknown type";
  return node.name ? nodeSentence(node, type) : argumentsInWords(node, type);
}

interface Block {
  readonly width: number;
  readonly lines: number;
}

/** The room that text takes when it is broken between words to fit a width. */
export function wrap(text: string, limit: number, scale = 1): Block {
  const space = textWidth(" ") * scale;
  let [widest, lines] = [0, 0];
  for (const paragraph of text === "" ? [] : text.slice(0, 400).split("\n")) {
    let line = Infinity;
    for (const word of paragraph.split(" ")) {
      const width = textWidth(word) * scale;
      if (line + space + width <= limit) line += space + width;
      else {
        lines += Math.max(1, Math.ceil(width / WIDEST_TEXT));
        line = Math.min(width, WIDEST_TEXT);
      }
      widest = Math.max(widest, line);
    }
  }
  return { width: widest, lines };
}

function measure(graph: Graph, id: string): Card {
  const node = nodeOf(graph, id);
  const label = labelOf(graph, id);
  const detail = detailOf(graph, node);
  const stored = valueAt(graph.document, ["nodes", id, "note"]);
  const note = typeof stored === "string" ? stored.trim() : "";
  const hidden = graph.folded.has(id) ? branchesOf(graph, [id]).length - 1 : 0;

  // A pane runs out of width long before height, and a parent's width pushes its whole branch to the right.
  const blockOf = (text: string, narrowest: number, scale = 1): Block => {
    const limits = [...(node.children.length > 0 ? [narrowest] : []), Math.max(narrowest, LEAF_TEXT)];
    const narrow = limits.map((limit) => wrap(text, limit, scale)).find(({ lines }) => lines <= 2);
    return narrow ?? wrap(text, WIDEST_TEXT, scale);
  };
  const detailBlock = blockOf(detail, PARENT_NAME, SMALL_PRINT);
  const noteWidth = Math.min(textWidth(note) * SMALL_PRINT, NOTE_WIDTH);
  const least = Math.max(hidden ? NOTE_WIDTH : NARROWEST_TEXT, detailBlock.width, noteWidth);
  const labelBlock = blockOf(label, Math.max(least, PARENT_NAME));
  // Widths go in steps, so that a tree keeps still while a number in a label is tuned.
  const width = Math.ceil((Math.max(least, labelBlock.width) + FRAME.width) / 8) * 8;
  const wanted = [labelBlock, detailBlock, wrap(note, width - FRAME.width, SMALL_PRINT)].map(({ lines }) => lines);
  const [labelLines = 0, detailLines = 0, noteLines = 0] = wanted.map((lines) => Math.min(lines, MOST_LINES));
  const height = FRAME.height + (labelLines + detailLines + noteLines + Number(hidden > 0)) * LINE;
  const buttons = canSilence(graph, id) ? MIX_BUTTONS : { width: 0, height: 0 };
  const size = { width: width + buttons.width, height: Math.max(height, buttons.height) };
  const isClipped = wanted.some((lines) => lines > MOST_LINES);
  return { label, labelLines, detail, detailLines, note, noteLines, isClipped, hidden, ...size };
}

/** By the stored node, which an edit shares with the version before it unless it changes that node. */
const measured = new WeakMap<JsonObject, { readonly type: NodeType | undefined; readonly card: Card }>();

export function cardOf(graph: Graph, id: string): Card {
  const stored = own(objectOr(graph.document.nodes), id);
  if (!isObject(stored) || graph.folded.has(id)) return measure(graph, id);
  const type = typeOf(graph, id);
  const known = measured.get(stored);
  if (known && known.type === type) return known.card;
  const card = measure(graph, id);
  measured.set(stored, { type, card });
  return card;
}

/** What stands on the wire to a child. */
export interface WireTag {
  /** Its place in the order of running, from 1. A disabled child is absent, and so has none. */
  readonly number: number | undefined;
  /** Its role, score or weight. */
  readonly text: string;
}

/** The types whose children keep their roles when one before them is disabled. */
const FIXED_ROLES = new Set(["branch", "onFailure"]);

/** `children` may be an order that a drag has not yet made real. */
export function wireTags(graph: Graph, id: string, children = nodeOf(graph, id).children): Map<string, WireTag> {
  const type = typeOf(graph, id);
  const { live } = graph.shape;
  const { params } = nodeOf(graph, id);
  const names = perChildNames(type);
  const isFixed = FIXED_ROLES.has(nodeOf(graph, id).type);
  const tags = new Map<string, WireTag>();
  let count = 0;
  for (const child of new Set(children)) {
    const runs = live.has(id) && graph.shape.nodes.has(child) ? live.has(child) : !nodeOf(graph, child).disabled;
    const role = runs ? type?.childRoles?.[isFixed ? tags.size : count] : undefined;
    const values = names.map((name) => {
      const field = type?.params[name];
      const value = own(objectOr(own(params, name)), child);
      // Its input would push the whole branch aside, and still be cut short.
      if (curveOf(value)) return "by a curve";
      const text = field?.kind === "perChild" ? describeValue(field.item, value) : "";
      // Among several values, one that is left at 0 only hides the others.
      if (names.length > 1 && value === undefined && text === "0") return "";
      // A bare number would be taken for the child's own, so it goes by its name: one of the "weights" is "weight 2".
      return isExpression(value) ? text : `${perChildNoun(name)} ${text}`;
    });
    if (runs) count++;
    const number = runs && type?.maxChildren !== 1 ? count : undefined;
    tags.set(child, { number, text: [role, ...values].filter(Boolean).join(" · ") });
  }
  return tags;
}

const WIRE_LENGTH = 44;
const WIDEST_TAG = 110;

/** The width of the widest tag on the wires to a node's children. */
export function tagRoom(graph: Graph, id: string): number {
  const type = typeOf(graph, id);
  if (childrenOf(graph, id).length === 0 || (!type?.childRoles && perChildNames(type).length === 0)) return 0;
  let widest = 0;
  for (const { text } of wireTags(graph, id).values()) {
    if (text) widest = Math.max(widest, Math.min(textWidth(text) * SMALL_PRINT + 12, WIDEST_TAG));
  }
  return Math.ceil(widest / 8) * 8;
}

/** The distance from a node to its children, which leaves room for the tags on the wires. */
export function gapAfter(graph: Graph, id: string): number {
  if (typeOf(graph, id)?.maxChildren === 1) return WIRE_LENGTH - 12;
  return WIRE_LENGTH + tagRoom(graph, id);
}
