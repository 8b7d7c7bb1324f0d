import { chartBoxes } from "../chart/model/chart.ts";
import { flowOf } from "../sequence/flow-layout.ts";
import type { Box, Boxes } from "./boxes.ts";
import type { Graph } from "./graph.ts";

/** Gives the box of every node in sight, which is all that the camera, the minimap and the hover card need. */
type Layout = (graph: Graph) => Boxes;

const LAYOUTS = new Map<string, Layout>([
  ["commands", (graph) => flowOf(graph).boxes],
  ["machine", chartBoxes],
]);

/** The layout of a kind that is not drawn as a tree. A draft stores no places for such a kind unless it is told to. */
export function ownLayoutOf({ document }: Graph): Layout | undefined {
  return LAYOUTS.get(document.kind);
}

/** All that is drawn of a graph that reads from the top down, which the camera then shows from there. */
export function columnOf(graph: Graph): Box | undefined {
  return graph.document.kind === "commands" ? flowOf(graph).bounds : undefined;
}
