import type { Feature, Field, Json, NodeDefinition } from "@rehearse/bt-core";
import { avoidanceBehaviours } from "./behaviours/avoidance.ts";
import { flockingBehaviours } from "./behaviours/flocking.ts";
import { goalBehaviours } from "./behaviours/goals.ts";
import { roamingBehaviours } from "./behaviours/roaming.ts";
import { turningBehaviours } from "./behaviours/turning.ts";
import type { SteeringHost } from "./bodies.ts";
import { BodyTable } from "./body-table.ts";
import { combiners } from "./graph/combiners.ts";
import { driveNodes, steeringKind } from "./graph/drive.ts";

const NODES = [
  ...driveNodes,
  ...combiners,
  ...goalBehaviours,
  ...roamingBehaviours,
  ...flockingBehaviours,
  ...avoidanceBehaviours,
  ...turningBehaviours,
];

/** Expressions of the game's own, so that a behaviour works as soon as it is added. Without one, the parameter is required. */
export type SteeringDefaults = Partial<Readonly<Record<"target" | "ward" | "home", string>>>;

function withDefaults(node: NodeDefinition<SteeringHost>, defaults: SteeringDefaults): NodeDefinition<SteeringHost> {
  const params: Record<string, Field> = { ...node.manifest.params };
  for (const [name, expr] of Object.entries(defaults)) {
    const param = params[name];
    if (param?.kind === "expression") params[name] = { ...param, required: false, default: { expr } as Json };
  }
  return { ...node, manifest: { ...node.manifest, params } };
}

function testHost(): SteeringHost {
  const bodies = new BodyTable();
  bodies.set(0, {});
  return { bodies };
}

/** The `steering` kind with its nodes, and the tree node that runs such a graph. */
export function steeringFeature(defaults: SteeringDefaults = {}): Feature<SteeringHost> {
  return { kinds: [steeringKind], nodes: NODES.map((node) => withDefaults(node, defaults)), testHost };
}
