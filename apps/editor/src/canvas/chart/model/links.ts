import { ancestorsOf, type Graph, shownAs } from "../../model/graph.ts";
import { childrenPlaying, statesOf, targetOf } from "./parts.ts";

/** A transition that is drawn as an arrow. An end that is folded away is the group that hides it. */
export interface Link {
  readonly id: string;
  readonly source: string;
  readonly target: string;
  /** The innermost group around the arrow, in which its label lies. None holds a link to a detached state. */
  readonly scope: string | undefined;
  /** The states directly in the scope that it leaves and enters. An end that is the scope itself has none. */
  readonly from: string | undefined;
  readonly to: string | undefined;
}

function linkOf(graph: Graph, id: string, owner: string): Link[] {
  const aim = targetOf(graph, id);
  if (aim === undefined) return [];
  const [source, target] = [shownAs(graph, owner), shownAs(graph, aim)];
  if (source === target) {
    return graph.folded.has(source)
      ? []
      : [{ id, source, target, scope: graph.above.get(source), from: source, to: source }];
  }
  const outwards = (state: string): string[] => [state, ...ancestorsOf(graph, state)];
  const [out, back] = [outwards(source), outwards(target)];
  const scope = out.find((state) => back.includes(state));
  const within = (line: string[]): string | undefined =>
    line[(scope === undefined ? line.length : line.indexOf(scope)) - 1];
  return [{ id, source, target, scope, from: within(out), to: within(back) }];
}

export function linksOf(graph: Graph): Link[] {
  return [...statesOf(graph)].flatMap((state) =>
    childrenPlaying(graph, state, "transition").flatMap((id) => linkOf(graph, id, state)),
  );
}

/** It belongs to a group and stays inside it, so it leaves whichever state of the group is active. */
export function isFromAny({ from }: Link): boolean {
  return from === undefined;
}
