import type { Feature } from "@rehearse/bt-core";
import type { EntityHost } from "../entities/index.ts";
import { senseFunctions } from "./functions.ts";
import { senseNodes } from "./nodes.ts";

export * from "./search.ts";

export const sensesFeature: Feature<EntityHost> = { nodes: senseNodes, functions: senseFunctions };
