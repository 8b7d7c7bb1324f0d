import type { Feature } from "@rehearse/bt-core";
import { itemFunctions } from "./functions.ts";
import type { ItemsHost } from "./host.ts";
import { inventoryNodes } from "./inventory-nodes.ts";
import { thingNodes } from "./thing-nodes.ts";

export * from "./check.ts";
export * from "./host.ts";
export * from "./inventories.ts";

export const itemsFeature: Feature<ItemsHost> = { nodes: [...thingNodes, ...inventoryNodes], functions: itemFunctions };
