import { createRegistry, definersFor, FORMAT, Project, Runtime, Status } from "@rehearse/bt-core";
import { layOut, PATTERN_PARAMS, patternsFeature } from "./index.ts";

export const node = (type: string, params = {}, ...children) => ({ type, params, children });

/** A node's id is its type, with a number from the second of that type on. */
export function formation(root, fields = {}) {
  const nodes = {};
  const add = ({ type, params, children }) => {
    let id = type;
    for (let count = 2; id in nodes; count++) id = `${type}${count}`;
    nodes[id] = {};
    nodes[id] = { type, params, children: children.map(add) };
    return id;
  };
  return { format: FORMAT, kind: "formation", id: "shape", root: add(root), nodes, ...fields };
}

/** All that a game of plain objects needs in order to use patterns. */
const hold = definersFor().defineCall({
  type: "hold",
  help: "Lays out the pattern for the host's head count.",
  params: PATTERN_PARAMS,
  tick({ host, tickChild }) {
    host.slots = layOut(host.headCount, tickChild, host.clear);
    return host.slots ? Status.Running : Status.Failure;
  },
});

const registry = createRegistry(patternsFeature(), { nodes: [hold] });

export const projectOf = (...documents) => new Project(documents, registry.manifest);

/** A running game, and the slots that its next tick gives for a head count. */
export function plainGame(root, fields = {}) {
  const host = { headCount: 0, clear: 0, slots: undefined };
  const nodes = { hold: { type: "hold", params: { formation: "shape" } } };
  const tree = { format: FORMAT, kind: "tree", id: "lead", root: "hold", nodes };
  const runtime = new Runtime({ registry, host, documents: [tree, formation(root, fields)] });
  runtime.assign(0, { graph: "lead" });
  const slotsFor = (headCount: number, clear = 0) => {
    Object.assign(host, { headCount, clear });
    runtime.step();
    return host.slots;
  };
  return { runtime, slotsFor };
}

export const slotsOf = (root, headCount: number, clear = 0) => plainGame(root).slotsFor(headCount, clear);

export const rounded = (value: number) => Math.round(value * 1000) / 1000 + 0;

/** [ahead, right] of each, to the millimetre. */
export const places = (slots) => slots.map(({ ahead, right }) => [rounded(ahead), rounded(right)]);
