import type { Feature } from "@rehearse/bt-core";
import { propFunctions } from "./functions.ts";
import { propNodes } from "./nodes.ts";
import type { PropsHost } from "./props.ts";

export * from "./arms.ts";
export * from "./check.ts";
export { awaitsPhysics, loadPhysics, PhysicsNeeded, requirePhysics } from "./engine.ts";
export * from "./props.ts";
export { castBallAt, isLevelWith } from "./shapes.ts";
export { runProps } from "./system.ts";

export const propsFeature: Feature<PropsHost> = { nodes: propNodes, functions: propFunctions };
