// A machine's compiled nodes, sorted into states. A state is active while its node is marked as running.
import type { ParamsOf } from "../nodes/context.ts";
import type { NodeType } from "../nodes/manifest.ts";
import type { MemoryOf } from "../nodes/memory.ts";
import type { Project } from "../project/project.ts";
import type { CompiledNode } from "../runtime/program.ts";
import type {
  INPUT_MEMORY,
  INPUT_PARAMS,
  STATE_MEMORY,
  STATE_PARAMS,
  TRANSITION_MEMORY,
  TRANSITION_PARAMS,
} from "./nodes.ts";
import { type Part, partOf, TRIGGERS } from "./parts.ts";

/** Each type has only some of the parameters. */
interface View<Params, Cells> {
  readonly node: CompiledNode;
  readonly params: ParamsOf<Params>;
  readonly memory: MemoryOf<Cells>;
}

export interface State extends View<typeof STATE_PARAMS, typeof STATE_MEMORY> {
  /** Its name, or else its id. */
  readonly name: string;
  readonly parent: State | undefined;
  readonly parallel: boolean;
  readonly final: boolean;
  readonly substates: readonly State[];
  readonly entry: readonly CompiledNode[];
  readonly exit: readonly CompiledNode[];
  readonly attachments: readonly CompiledNode[];
  readonly activities: readonly CompiledNode[];
  readonly transitions: Transition[];
  /** The inputs that have something to do. */
  readonly handlers: Handler[];
  /** Its transitions and handlers, in the order of their priority. */
  readonly reactions: Reaction[];
}

export interface Transition extends View<typeof TRANSITION_PARAMS, typeof TRANSITION_MEMORY> {
  readonly trigger: (typeof TRIGGERS)[keyof typeof TRIGGERS];
  readonly source: State;
  readonly target: State | undefined;
  readonly guards: readonly CompiledNode[];
  readonly actions: readonly CompiledNode[];
}

export interface Handler extends View<typeof INPUT_PARAMS, typeof INPUT_MEMORY> {
  readonly trigger: "handler";
  readonly source: State;
  /** The states inside its own that give the same input something to do. */
  readonly overriders: State[];
}

export type Reaction = Transition | Handler;

/** A press or a release, which a machine takes as it does an event. */
export interface Edge {
  readonly action: string;
  readonly on: "pressed" | "released";
}

export interface Chart {
  readonly root: State;
  /** Outer states first. */
  readonly states: readonly State[];
  /** Those that any state reacts to, sorted by action. */
  readonly edges: readonly Edge[];
  /** By action, the states that list it and those that forbid it. */
  readonly allowing: ReadonlyMap<string, readonly State[]>;
  readonly forbidding: ReadonlyMap<string, readonly State[]>;
}

type Types = ReadonlyMap<string, NodeType>;

function viewOf<Params, Cells>(node: CompiledNode): View<Params, Cells> {
  const { params, memory } = node.context as unknown as View<Params, Cells>;
  return { node, params, memory };
}

/** Whether a state lies strictly inside another. */
export function isInside(inner: State | undefined, outer: State): boolean {
  let around = inner?.parent;
  while (around !== undefined && around !== outer) around = around.parent;
  return around !== undefined;
}

function addState(node: CompiledNode, parent: State | undefined, project: Project, all: State[]): State {
  const parts = (part: Part): CompiledNode[] =>
    node.children.filter(({ type }) => partOf(project.nodeTypes.get(type) as NodeType) === part);
  const substates: State[] = [];
  const state: State = {
    ...viewOf<typeof STATE_PARAMS, typeof STATE_MEMORY>(node),
    name: project.shapeOf(node.place.document).nodes.get(node.place.node)?.name ?? node.place.node,
    parent,
    parallel: node.type === "parallelState",
    final: node.type === "finalState",
    substates,
    entry: parts("entry"),
    exit: parts("exit"),
    attachments: parts("attachment"),
    activities: parts("activity"),
    transitions: [],
    handlers: [],
    reactions: [],
  };
  all.push(state);
  for (const child of parts("state")) substates.push(addState(child, state, project, all));
  return state;
}

/** Undefined if its target is disabled, which makes it absent too. */
function readTransition(
  node: CompiledNode,
  source: State,
  states: ReadonlyMap<string, State>,
  types: Types,
): Transition | undefined {
  const view = viewOf<typeof TRANSITION_PARAMS, typeof TRANSITION_MEMORY>(node);
  const target = states.get(view.params.to);
  if (!target && view.params.to !== "") return undefined;
  const isGuard = ({ type }: CompiledNode): boolean => types.get(type)?.family === "condition";
  return {
    ...view,
    trigger: TRIGGERS[node.type as keyof typeof TRIGGERS],
    source,
    target,
    guards: node.children.filter(isGuard),
    actions: node.children.filter((child) => !isGuard(child)),
  };
}

function addHandler(node: CompiledNode, source: State): void {
  const view = viewOf<typeof INPUT_PARAMS, typeof INPUT_MEMORY>(node);
  const handler: Handler = { ...view, trigger: "handler", source, overriders: [] };
  source.handlers.push(handler);
  source.reactions.push(handler);
  for (let outer = source.parent; outer; outer = outer.parent) {
    for (const { params, overriders } of outer.handlers)
      if (params.action === view.params.action) overriders.push(source);
  }
}

function list(lists: Map<string, State[]>, action: string, state: State): void {
  const others = lists.get(action);
  if (others) others.push(state);
  else lists.set(action, [state]);
}

/** `root` is the compiled root of a checked machine. */
export function readChart(root: CompiledNode, project: Project): Chart {
  const types = project.nodeTypes;
  const states: State[] = [];
  const top = addState(root, undefined, project, states);
  const byId = new Map(states.map((state) => [state.node.place.node, state]));
  const allowing = new Map<string, State[]>();
  const forbidding = new Map<string, State[]>();
  for (const state of states) {
    for (const action of state.params.forbids ?? []) list(forbidding, action, state);
    for (const node of state.node.children) {
      const part = partOf(types.get(node.type) as NodeType);
      const transition = part === "transition" ? readTransition(node, state, byId, types) : undefined;
      if (transition) {
        state.transitions.push(transition);
        state.reactions.push(transition);
      }
      if (part === "input" && node.children.length > 0) addHandler(node, state);
      if (part === "input" || transition?.trigger === "input")
        list(allowing, viewOf<typeof INPUT_PARAMS, unknown>(node).params.action, state);
    }
  }
  const wanted = new Set(
    states.flatMap(({ reactions }) => reactions.map(({ params }) => `${params.on} ${params.action}`)),
  );
  const edges = [...allowing.keys()]
    .sort()
    .flatMap((action): Edge[] => [
      { action, on: "released" },
      { action, on: "pressed" },
    ])
    .filter(({ action, on }) => wanted.has(`${on} ${action}`));
  return { root: top, states, edges, allowing, forbidding };
}
