import {
  type Breakpoint,
  type DocumentKey,
  type Entity,
  isStateType,
  type NodeEvent,
  type Project,
  partOf,
} from "@rehearse/bt-core";
import { onNode } from "../canvas/canvas-commands.ts";
import { useDebug } from "../state/debug-store.ts";
import { useGame } from "../state/game-store.ts";

export interface NodeAt {
  readonly document: DocumentKey;
  readonly node: string;
}

type Events = readonly (readonly [event: NodeEvent, word: string, verb: string])[];

const OF_STATE: Events = [
  ["start", "Entry", "is entered"],
  ["halt", "Exit", "is left"],
];
const OF_TRANSITION: Events = [["success", "Taken", "is taken"]];
const OF_CONDITION: Events = [
  ["success", "Success", "succeeds"],
  ["failure", "Failure", "fails"],
];
const OF_MIX: Events = [
  ["start", "Start", "starts"],
  ["failure", "No answer", "has no answer"],
  ["halt", "Halt", "is no longer asked"],
];
const OF_NODE: Events = [["start", "Start", "starts"], ...OF_CONDITION, ["halt", "Halt", "is halted"]];

/** What can happen to a node, the likeliest to be wanted first. */
export function eventsOf(project: Project, { document, node }: NodeAt): Events {
  const type = project.nodeTypes.get(project.shapeOf(document).nodes.get(node)?.type ?? "");
  if (!type) return OF_NODE;
  if (isStateType(type.type) && type.type !== "machine") return OF_STATE;
  if (partOf(type) === "transition") return OF_TRANSITION;
  if (project.kinds.get(project.documents.get(document)?.kind ?? "")?.mixes) return OF_MIX;
  return type.family === "condition" ? OF_CONDITION : OF_NODE;
}

/** Such as `"Attack" starts`. */
export function breakpointInWords(project: Project, breakpoint: Breakpoint): string {
  if (breakpoint.on === "expression") return `${breakpoint.expr} turns true`;
  const node = project.shapeOf(breakpoint.document).nodes.get(breakpoint.node);
  const verb = [...eventsOf(project, breakpoint), ...OF_NODE].find(([event]) => event === breakpoint.on)?.[2];
  return `${node ? `"${project.labelOf(node)}"` : "A deleted node"} ${verb}`;
}

export function isOn(breakpoint: Breakpoint, { document, node }: NodeAt): boolean {
  return breakpoint.on !== "expression" && breakpoint.document === document && breakpoint.node === node;
}

/** What the agents that have breakpoints of their own are called. */
export const agentLabels = new Map<Entity, string>();
let lastId = 0;

type Trigger = (NodeAt & { readonly on: NodeEvent }) | { readonly on: "expression"; readonly expr: string };

/** The entity of the watched agent, for a breakpoint that is to be its alone. */
export function watchedAlone(): Entity | undefined {
  const { agent } = useGame.getState();
  if (agent) agentLabels.set(agent.entity, agent.label);
  return agent?.entity;
}

export function addBreakpoint(trigger: Trigger, agent: Entity | undefined): void {
  useDebug.setState(({ breakpoints }) => ({ breakpoints: [...breakpoints, { ...trigger, agent, id: ++lastId }] }));
}

export function removeBreakpoints(goes: (breakpoint: Breakpoint) => boolean): void {
  useDebug.setState(({ breakpoints }) => ({ breakpoints: breakpoints.filter((each) => !goes(each)) }));
}

export function aimBreakpoints(which: (breakpoint: Breakpoint) => boolean, agent: Entity | undefined): void {
  useDebug.setState(({ breakpoints }) => ({
    breakpoints: breakpoints.map((each) => (which(each) ? { ...each, agent } : each)),
  }));
}

/** It is for the watched agent alone, if there is one. */
export const toggleBreakpoint = onNode("Set or clear a breakpoint", ["F9"], ({ key: document, project }, node) => {
  const at = { document, node };
  const [[on] = ["start" as const]] = eventsOf(project, at);
  if (useDebug.getState().breakpoints.some((each) => isOn(each, at))) removeBreakpoints((each) => isOn(each, at));
  else addBreakpoint({ ...at, on }, watchedAlone());
});
