import type { Feature } from "@rehearse/bt-core";
import type { NavigationHost } from "../navigation/index.ts";
import { senseFunctions } from "./functions.ts";
import { senseNodes } from "./nodes.ts";

export * from "./search.ts";

export const sensesFeature: Feature<NavigationHost> = { nodes: senseNodes, functions: senseFunctions };
