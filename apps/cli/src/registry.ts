import { createRegistry } from "@rehearse/bt-core";
export const gameRegistry = createRegistry();
