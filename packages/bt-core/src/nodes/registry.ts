import { quote } from "../basics/words.ts";
import { coreKinds } from "../documents/kinds.ts";
import { coreFunctions } from "../expressions/functions.ts";
import { machineFunctions } from "../machines/functions.ts";
import { machineNodes } from "../machines/nodes.ts";
import { orderFunctions, orderNodes } from "../orders/nodes.ts";
import { choosers } from "./choosers.ts";
import { composites } from "./composites.ts";
import { nodesKind } from "./declared.ts";
import { decorators } from "./decorators.ts";
import type { FunctionDefinition, NodeDefinition } from "./define.ts";
import type { Host } from "./host.ts";
import { leaves } from "./leaves.ts";
import type { DocumentKind, Manifest } from "./manifest.ts";

/** What one part of a game adds. */
export interface Feature<H = Host> {
  readonly kinds?: readonly DocumentKind[];
  readonly nodes?: readonly NodeDefinition<H>[];
  readonly functions?: readonly FunctionDefinition<H>[];
  /** What its nodes need of the host in a graph test, whose one agent is entity 0. */
  readonly testHost?: () => object;
}

export interface Registry<H = Host> {
  readonly manifest: Manifest;
  readonly nodes: ReadonlyMap<string, NodeDefinition<H>>;
  readonly functions: ReadonlyMap<string, FunctionDefinition<H>>;
  readonly testHost: () => object;
}

const core = {
  kinds: [...coreKinds, nodesKind],
  nodes: [...composites, ...choosers, ...decorators, ...leaves, ...machineNodes, ...orderNodes],
  functions: [...coreFunctions, ...machineFunctions, ...orderFunctions],
} satisfies Feature;

function indexBy<T>(items: readonly T[], what: string, nameOf: (item: T) => string): Map<string, T> {
  const index = new Map<string, T>();
  for (const item of items) {
    if (index.has(nameOf(item))) throw new Error(`The ${what} ${quote(nameOf(item))} is defined twice. Rename one.`);
    index.set(nameOf(item), item);
  }
  return index;
}

function combine<H>(features: readonly Feature<H>[]): Registry<H> {
  const kinds = features.flatMap((feature) => feature.kinds ?? []);
  const nodes = features.flatMap((feature) => feature.nodes ?? []);
  const functions = features.flatMap((feature) => feature.functions ?? []);
  return {
    manifest: {
      kinds: [...indexBy(kinds, "document kind", ({ kind }) => kind).values()],
      nodes: nodes.map(({ manifest }) => manifest),
      functions: functions.map(({ manifest }) => manifest),
    },
    nodes: indexBy(nodes, "node type", ({ manifest }) => manifest.type),
    functions: indexBy(functions, "function", ({ manifest }) => manifest.name),
    testHost: () => Object.assign({}, ...features.map(({ testHost }) => testHost?.())),
  };
}

/** The built-in kinds, nodes and functions, with those of a game's features. */
export function createRegistry<H extends Host = Host>(...features: readonly Feature<H>[]): Registry<H> {
  return combine<H>([core, ...features]);
}

export function extendRegistry<H>(registry: Registry<H>, feature: Feature<H>): Registry<H> {
  const { manifest, nodes, functions, testHost } = registry;
  return combine([
    { kinds: manifest.kinds, nodes: [...nodes.values()], functions: [...functions.values()], testHost },
    feature,
  ]);
}

export type Definition<H = Host> = NodeDefinition<H> | FunctionDefinition<H>;

/**
 * A registry with a project's own definitions. One that has the name of a built-in takes its place, so that no later
 * built-in can break a project.
 */
export function withDefinitions<H>(registry: Registry<H>, definitions: Iterable<Definition<H>>): Registry<H> {
  const all = [...new Set(definitions)];
  if (all.length === 0) return registry;
  const own = combine<H>([
    {
      nodes: all.filter((each): each is NodeDefinition<H> => !("call" in each)),
      functions: all.filter((each) => "call" in each),
    },
  ]);
  return combine<H>([
    {
      kinds: registry.manifest.kinds,
      nodes: [...new Map([...registry.nodes, ...own.nodes]).values()],
      functions: [...new Map([...registry.functions, ...own.functions]).values()],
      testHost: registry.testHost,
    },
  ]);
}
