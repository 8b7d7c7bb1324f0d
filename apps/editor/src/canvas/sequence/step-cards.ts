// What the cards of a flow say. They are wider than a tree's, since a flow runs out of height first.
import { isExpression, nodeSentence, readDeclarations } from "@rehearse/bt-core";
import { type Card, cardOf, SMALL_PRINT, wrap } from "../model/cards.ts";
import { type Graph, nodeOf } from "../model/graph.ts";
import { type Form, TYPES } from "./steps.ts";

export const WIDEST_CARD = 240;
const FRAME = { width: 46, height: 14 };
const LINE = 16;
const MOST_LINES = { label: 3, detail: 3, note: 3, start: 6 };

type Words = Pick<Card, "label" | "detail">;

function startWords(graph: Graph, id: string): Words {
  const { name, params } = nodeOf(graph, id);
  const names = [...readDeclarations(graph.document, "parameters").keys()];
  const requires = isExpression(params.requires) ? params.requires.expr : params.requires === false && "false";
  const lines = [
    names.length > 0 && `with ${names.join(", ")}`,
    requires && `only if ${requires}`,
    params.interruptible === false && "cannot be interrupted",
    typeof params.timeLimit === "number" && `within ${params.timeLimit} s`,
  ];
  return { label: name ?? "Start", detail: lines.filter(Boolean).join("\n") };
}

/** A root of another type reads as its title, with its sentence below. */
function ownWords(graph: Graph, id: string): Words {
  const node = nodeOf(graph, id);
  const type = graph.project.nodeTypes.get(node.type);
  return { label: node.name ?? type?.title ?? "", detail: nodeSentence(node, type).replaceAll("; ", "\n") };
}

function wordsOf(graph: Graph, id: string, form: Form | "filler", card: Card): Words {
  const { name, type, params } = nodeOf(graph, id);
  if (form === "start") return graph.project.nodeTypes.get(type)?.root ? ownWords(graph, id) : startWords(graph, id);
  if (form === "filler") return { label: "Do nothing", detail: "" };
  if (form === "group") return { label: name ?? "Group", detail: "" };
  if (form === "wire") return { label: name ?? card.label, detail: "" };
  const isPlainFork = type === TYPES.fork && Object.keys(params).length === 0;
  return isPlainFork ? { label: name ?? "Side by side", detail: "" } : card;
}

export function stepCardOf(graph: Graph, id: string, form: Form | "filler"): Card {
  const card = cardOf(graph, id);
  const { label, detail } = wordsOf(graph, id, form, card);
  const room = WIDEST_CARD - FRAME.width;
  const blocks = [wrap(label, room), wrap(detail, room, SMALL_PRINT), wrap(card.note, room, SMALL_PRINT)];
  const most = [MOST_LINES.label, form === "start" ? MOST_LINES.start : MOST_LINES.detail, MOST_LINES.note];
  const [labelLines = 0, detailLines = 0, noteLines = 0] = blocks.map(({ lines }, index) =>
    Math.min(lines, most[index] ?? 0),
  );
  const text = Math.max(card.hidden > 0 ? 96 : 56, ...blocks.map(({ width }) => width));
  // Widths go in steps, so that the flow keeps still while a number is tuned.
  const width = Math.min(Math.ceil((text + FRAME.width) / 16) * 16, WIDEST_CARD);
  const height = FRAME.height + (labelLines + detailLines + noteLines + Number(card.hidden > 0)) * LINE;
  return { ...card, label, detail, labelLines, detailLines, noteLines, width, height };
}
