import { ancestorsOf, childrenOf, type Graph, shownChildrenOf, siblingsOf } from "./graph.ts";

export type Direction = "parent" | "child" | "previous" | "next";

/** Where an arrow key leads. Past the last sibling it goes on to the nearest node of the neighbouring branch. */
export function walk(graph: Graph, id: string, direction: Direction): string | undefined {
  if (direction === "parent") return graph.above.get(id);
  if (direction === "child") return childrenOf(graph, id)[0];
  const step = direction === "next" ? 1 : -1;
  for (const [climbed, each] of [id, ...ancestorsOf(graph, id)].entries()) {
    const siblings = siblingsOf(graph, each);
    let found: string | undefined = siblings[siblings.indexOf(each) + step];
    if (found === undefined) continue;
    for (let depth = 0; depth < climbed; depth++) {
      found = shownChildrenOf(graph, found).at(step > 0 ? 0 : -1) ?? found;
    }
    return found;
  }
  return undefined;
}
