import { type DocumentKey, splitKey } from "../documents/document.ts";
import type { Project } from "./project.ts";

/** Bright enough for a dark floor and dark enough for a white card. Neighbours in the list differ most. */
const PALETTE = [
  "#2f9bff",
  "#ff7a29",
  "#22c58b",
  "#f0509b",
  "#e0b000",
  "#a674ff",
  "#12b8d4",
  "#f0483e",
  "#84bd1e",
  "#c98a5b",
];

const NO_COLORS: ReadonlyMap<string, string> = new Map();

/**
 * A colour for each leaf of a graph that mixes, by which the canvas and the game's arrows are matched. They follow the
 * order of the wires, so the first ten always differ, and disabling a leaf changes no other's.
 */
export function leafColors(project: Project, key: DocumentKey): ReadonlyMap<string, string> {
  if (!project.kinds.get(splitKey(key).kind)?.mixes) return NO_COLORS;
  const { nodes, parents, root } = project.shapeOf(key);
  const colors = new Map<string, string>();
  for (const open = root === undefined ? [] : [root]; open.length > 0; ) {
    const id = open.pop() as string;
    const { children = [], type = "" } = nodes.get(id) ?? {};
    if (project.nodeTypes.get(type)?.maxChildren === 0) colors.set(id, PALETTE[colors.size % PALETTE.length] as string);
    for (const child of new Set(children.toReversed())) if (parents.get(child) === id) open.push(child);
  }
  return colors;
}
