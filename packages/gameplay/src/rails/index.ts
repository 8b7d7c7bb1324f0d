import type { Feature } from "@rehearse/bt-core";
import { railFunctions } from "./functions.ts";
import { railNodes } from "./nodes.ts";
import type { RailsHost } from "./rails.ts";

export { boardNearby, enterRails } from "./boarding.ts";
export * from "./check.ts";
export * from "./public.ts";
export { isRiding, lookInPlay, Rails, type RailsHost, type RailsSnapshot } from "./rails.ts";
export { runRails } from "./riding.ts";

export const railsFeature: Feature<RailsHost> = { nodes: railNodes, functions: railFunctions };
