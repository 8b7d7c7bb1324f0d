import { Status } from "../basics/status.ts";
import { toTicks } from "../basics/time.ts";
import { type Entity, toValue, type Value } from "../basics/values.ts";
import { compareText } from "../basics/words.ts";
import { type Declaration, type DocumentKey, type GraphNode, isExpression, splitKey } from "../documents/document.ts";
import { type JsonObject, objectOr, own } from "../documents/json.ts";
import { type Reader, whileAlive } from "../expressions/bind.ts";
import { curveOf } from "../expressions/curve.ts";
import { type Chart, readChart } from "../machines/chart.ts";
import { drive } from "../machines/driver.ts";
import { askingForCode } from "../nodes/declared.ts";
import type { NodeDefinition } from "../nodes/define.ts";
import { callFieldsOf, type NodeType } from "../nodes/manifest.ts";
import { mutedNodes } from "../project/muting.ts";
import { type Argument, Binder, type Workshop } from "./bind-params.ts";
import { createContext, placeCells } from "./contexts.ts";
import { linkNests } from "./nests.ts";
import { Probe } from "./probe.ts";
import {
  type Call,
  type CompiledNode,
  type CurveUse,
  type NodePlace,
  OP_BARE,
  OP_CHECK,
  OP_GENERAL,
  OP_SCAN,
  type Program,
} from "./program.ts";

interface Build extends Workshop {
  markCount: number;
  readonly blankMemory: number[];
  readonly curves: CurveUse[];
  readonly charts: Chart[];
  readonly keys: Map<string, Declaration>;
}

function neverCalled(): never {
  throw new Error("The node's definition has no tick().");
}

function opOf({ manifest, memory, check, start, end, goesOnAfter }: NodeDefinition): CompiledNode["op"] {
  if (check) return OP_CHECK;
  if (goesOnAfter) return OP_SCAN;
  const forgets = Object.values(memory).some(({ lifetime }) => lifetime === "run");
  return manifest.family === "action" && !start && !end && !forgets ? OP_BARE : OP_GENERAL;
}

const NO_STEPS: readonly CompiledNode[] = [];

/** Every node is made here with the same fields, so the interpreter sees one shape. */
function createNode(
  build: Build,
  definition: NodeDefinition,
  place: NodePlace,
  probeOf: CompiledNode["probeOf"],
  parent?: CompiledNode,
): CompiledNode {
  const { check, tick, start, end, tickForAll, afterThinking, goesOnAfter } = definition;
  // A condition never runs, so all share mark 0, which stays 0.
  const mark = check ? 0 : build.markCount++;
  if (goesOnAfter && parent?.op !== OP_SCAN) build.markCount++;
  return {
    // What a tick of a leaf reads comes first, so that it lies in one line of the cache.
    op: opOf(definition),
    context: null as unknown as CompiledNode["context"],
    check: check ?? neverCalled,
    tick: tick ?? neverCalled,
    onSuccess: undefined,
    onFailure: undefined,
    mark,
    steps: NO_STEPS,
    step: 0,
    children: [],
    probeOf,
    start,
    end,
    tickForAll,
    afterThinking,
    goesOnAfter: goesOnAfter ?? Status.Success,
    memory: 0,
    cells: [],
    forgotten: [],
    parent,
    index: parent?.children.length ?? 0,
    type: definition.manifest.type,
    place,
    callee: undefined,
  };
}

function allotMemory({ blankMemory }: Build, node: CompiledNode, definition: NodeDefinition): void {
  const forgotten: number[] = [];
  node.memory = blankMemory.length;
  node.cells = placeCells(definition, node.children.length);
  for (const _ of node.cells) blankMemory.push(0);
  for (const { offset, size, initial, lifetime } of node.cells) {
    for (let at = node.memory + offset; at < node.memory + offset + size; at++) {
      blankMemory[at] = initial;
      if (lifetime === "run") forgotten.push(at, initial);
    }
  }
  node.forgotten = forgotten;
}

function holdsExpression(entries: JsonObject): boolean {
  return Object.values(entries).some((stored) => isExpression(stored) || holdsExpression(objectOr(stored)));
}

function findCurves(build: Build, binder: Binder, place: NodePlace, entries: JsonObject, at: readonly string[]): void {
  for (const [name, stored] of Object.entries(entries)) {
    const path = [...at, name];
    if (!isExpression(stored)) findCurves(build, binder, place, objectOr(stored), path);
    else if (curveOf(stored)) build.curves.push({ place, path, read: binder.bind({ expr: stored.expr }, "number") });
  }
}

function expand(
  build: Build,
  document: DocumentKey,
  args: ReadonlyMap<string, Argument>,
  caller: CompiledNode | undefined,
): { call: Call; root: CompiledNode | undefined } {
  const { project, registry, frame } = build;
  const shape = project.shapeOf(document);
  const definitionOf = (type: string): NodeDefinition =>
    registry.nodes.get(type) ?? askingForCode(project.nodeTypes.get(type) as NodeType);
  const muted = project.kinds.get(splitKey(document).kind)?.mixes ? mutedNodes(shape) : undefined;
  const call: Call = { document, nodes: new Map() };
  const calls = caller ? [...caller.place.calls, caller.place.node] : [];
  const binder = new Binder(build, document, args, build.keys);

  // Made when first asked for, so that the nodes of a graph that nobody watches lie close together in memory.
  const probes = new Map<CompiledNode, Probe>();
  const probeOf = (node: CompiledNode): Probe => {
    const { type, params } = shape.nodes.get(node.place.node) as GraphNode;
    const probe = probes.get(node) ?? new Probe(node, definitionOf(type), params, binder);
    probes.set(node, probe);
    return probe;
  };
  const compileNode = (id: string, parent: CompiledNode | undefined): CompiledNode => {
    const source = shape.nodes.get(id) as GraphNode;
    const definition = definitionOf(source.type);
    const node = createNode(build, definition, { document, node: id, calls }, probeOf, parent);
    const children = source.children.filter((child) => shape.live.has(child));
    call.nodes.set(id, node);
    for (const child of children) node.children.push(compileNode(child, node));
    const calling = callFieldsOf(definition.manifest);
    if (calling) {
      const callee = project.resolve(calling.kind, own(source.params, calling.target)) as DocumentKey;
      const inner = expand(build, callee, binder.bindArguments(callee, own(source.params, calling.args ?? "")), node);
      node.callee = inner.call;
      if (inner.root) node.children.push(inner.root);
    }
    allotMemory(build, node, definition);
    const fields = definition.manifest.params;
    const params = Object.entries(fields).map(([name, field]) =>
      field.kind === "arguments" && !calling
        ? binder.bindValues(
            project.resolveSibling({ siblings: source.params, siblingFields: fields }, field.of),
            own(source.params, name),
          )
        : binder.bindParam(field, own(source.params, name), source, children),
    );
    findCurves(build, binder, node.place, source.params, []);
    node.context = createContext(frame, node, definition, params, {
      muted: muted?.has(id) ?? false,
      parameter: binder.valueOfParameter,
      roles: definition.manifest.childRoles ? source.children.map((child) => children.indexOf(child)) : [],
      varies: params.some(({ read }) => read) || holdsExpression(source.params),
    });
    return node;
  };

  const { root } = shape;
  const top = root !== undefined && shape.live.has(root) ? compileNode(root, caller) : undefined;
  if (top?.type === "machine") {
    const chart = readChart(top, project);
    build.charts.push(chart);
    drive(frame, chart, build.charts);
  }
  return { call, root: top };
}

function collectById(call: Call, into: CompiledNode[]): CompiledNode[] {
  for (const [, node] of [...call.nodes].sort(([a], [b]) => compareText(a, b))) {
    into.push(node);
    if (node.callee) collectById(node.callee, into);
  }
  return into;
}

/** Parameters that read the values of the agent's running order. */
function argumentsOfOrder({ project, frame }: Workshop, sequence: DocumentKey): Map<string, Argument> {
  const entries = [...project.parametersOf(sequence).values()].map((parameter): [string, Argument] => {
    const { name, type } = parameter;
    const fallback = toValue(type, parameter.default);
    const read = (): Value => frame.orders.argument(frame.slot, name, type) ?? fallback;
    return [name, { read: type === "entity" ? whileAlive(read as Reader<Entity>, frame.host) : read, cost: 0 }];
  });
  return new Map(entries);
}

/** Compiles a graph of a checked project, as an agent's own or as an order. */
export function compile(workshop: Workshop, graph: DocumentKey, asOrder = false): Program {
  const build: Build = {
    ...workshop,
    markCount: 1,
    blankMemory: [],
    curves: [],
    charts: [],
    keys: new Map(workshop.project.keysOf(graph)),
  };
  const { call, root } = expand(build, graph, asOrder ? argumentsOfOrder(workshop, graph) : new Map(), undefined);
  const nodes = collectById(call, []);
  linkNests(nodes);
  return {
    root,
    call,
    nodes,
    curves: build.curves,
    charts: build.charts,
    markCount: build.markCount,
    decisionTicks: Math.max(1, toTicks(Number(workshop.project.documents.get(graph)?.decideEvery) || 0)),
    blankMemory: Float64Array.from(build.blankMemory),
    keys: new Map([...build.keys].sort(([a], [b]) => compareText(a, b))),
  };
}
