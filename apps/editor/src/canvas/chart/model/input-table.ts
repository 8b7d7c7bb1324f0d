// Which inputs reach the agent in each state, and why.

import { wordsOf } from "../../../fields/model/vocabulary.ts";
import { ancestorsOf, branchesOf, childrenOf, type Graph, nodeOf } from "../../model/graph.ts";
import { ALLOW_ABILITIES, abilityInputsOf } from "./ability-inputs.ts";
import { captionOf } from "./panels.ts";
import { childrenPlaying, forbiddenBy, isParallel, statesOf, targetOf } from "./parts.ts";

export interface InputCell {
  /**
   * It is "beside" where that depends on which state of another region is active, and "open" in a machine that lists
   * no input, and so restricts none.
   */
  readonly rule: "allowed" | "transition" | "inherited" | "beside" | "forbidden" | "closed" | "open";
  /** The state that says so. */
  readonly by: string | undefined;
  /** That state's nodes for the input. */
  readonly nodes: readonly string[];
  /** What the input does. */
  readonly effect: string;
}

export interface InputTable {
  readonly actions: readonly string[];
  readonly rows: readonly { readonly id: string; readonly depth: number; readonly cells: readonly InputCell[] }[];
}

/** A state's allowed inputs and its transitions on inputs, disabled ones too. */
export function listingsIn(graph: Graph, state: string): string[] {
  const transitions = childrenPlaying(graph, state, "transition");
  const onInput = transitions.filter((id) => nodeOf(graph, id).type === "inputTransition");
  return [...childrenPlaying(graph, state, "input"), ...onInput];
}

function actionOf(graph: Graph, id: string): string {
  const { action } = nodeOf(graph, id).params;
  return typeof action === "string" ? action : "";
}

/** A state's nodes that let an input through. */
function admittersIn(graph: Graph, state: string, action: string): string[] {
  const listings = listingsIn(graph, state).filter((id) => actionOf(graph, id) === action);
  const attachments = abilityInputsOf(graph).has(action) ? childrenPlaying(graph, state, "attachment") : [];
  return [...listings, ...attachments.filter((id) => nodeOf(graph, id).type === ALLOW_ABILITIES)];
}

function inForce(graph: Graph, id: string): boolean {
  const { live } = graph.shape;
  return live.has(id) && live.has(targetOf(graph, id) ?? id);
}

/** The states that are always active while this one is, itself first and then from the inside out. */
function companionsOf(graph: Graph, state: string): string[] {
  const withRegions = (id: string): string[] => [
    id,
    ...(isParallel(graph, id) ? childrenPlaying(graph, id, "state").flatMap(withRegions) : []),
  ];
  const all = [state, ...ancestorsOf(graph, state)].flatMap(withRegions);
  return [...new Set(all)].filter((id) => graph.shape.live.has(id));
}

/** The states of other regions, which may or may not be active while this one is. */
function neighboursOf(graph: Graph, state: string): string[] {
  const line = [state, ...ancestorsOf(graph, state)];
  const regions = line.slice(1).flatMap((id) => (isParallel(graph, id) ? childrenPlaying(graph, id, "state") : []));
  const others = regions.filter((id) => !line.includes(id));
  return branchesOf(graph, others, (_, id) => childrenPlaying(graph, id, "state"));
}

function effectOf(graph: Graph, id: string, action: string): string[] {
  if (nodeOf(graph, id).type === ALLOW_ABILITIES) return [`Use ${abilityInputsOf(graph).get(action)?.join(" or ")}`];
  const target = targetOf(graph, id);
  if (target !== undefined) return [`→ ${captionOf(graph, target)}`];
  const actions = childrenOf(graph, id).filter((child) => graph.shape.live.has(child));
  return actions.map((child) => captionOf(graph, child));
}

function cellOf(graph: Graph, state: string, action: string, restricts: boolean): InputCell {
  const companions = companionsOf(graph, state);
  const forbidder = companions.find((id) => forbiddenBy(graph, id).includes(action));
  if (forbidder !== undefined) return { rule: "forbidden", by: forbidder, nodes: [], effect: "" };
  const nodesIn = (by: string): string[] => admittersIn(graph, by, action).filter((id) => inForce(graph, id));
  const said = companions.map((by) => {
    const nodes = nodesIn(by);
    return { by, nodes, effect: nodes.flatMap((id) => effectOf(graph, id, action)).join(", ") };
  });
  const nearest = said.find(({ nodes }) => nodes.length > 0);
  const beside = nearest ? [] : neighboursOf(graph, state).filter((id) => nodesIn(id).length > 0);
  if (beside.length > 0) {
    const effect = `while ${beside.map((id) => captionOf(graph, id)).join(" or ")}`;
    return { rule: "beside", by: beside[0], nodes: beside.flatMap(nodesIn), effect };
  }
  if (!nearest) return { rule: restricts ? "closed" : "open", by: undefined, nodes: [], effect: "" };
  const isAllowed = nearest.nodes.some((id) => nodeOf(graph, id).type !== "inputTransition");
  const rule = nearest.by !== state ? "inherited" : isAllowed ? "allowed" : "transition";
  return { ...nearest, rule, effect: said.find(({ effect }) => effect)?.effect ?? "" };
}

/** The actions that the machine names, and those of the controls that go with it. */
export function actionsFor(graph: Graph): string[] {
  const named = [...statesOf(graph)].flatMap((state) => [
    ...listingsIn(graph, state).map((id) => actionOf(graph, id)),
    ...forbiddenBy(graph, state),
  ]);
  const declared = wordsOf(graph.project, graph.key, "action").map(({ label }) => label);
  return [...new Set([...declared, ...named])].filter(Boolean).sort();
}

export function inputTableOf(graph: Graph): InputTable {
  const states = [...statesOf(graph)].filter((id) => graph.shape.live.has(id));
  const restricts = states.some((state) => listingsIn(graph, state).some((id) => inForce(graph, id)));
  const abilities = abilityInputsOf(graph);
  const actions = actionsFor(graph).sort((a, b) => Number(abilities.has(a)) - Number(abilities.has(b)));
  const rows = states.map((id) => ({
    id,
    depth: ancestorsOf(graph, id).length,
    cells: actions.map((action) => cellOf(graph, id, action, restricts)),
  }));
  return { actions, rows };
}
