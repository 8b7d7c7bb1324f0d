export * from "./actions.ts";
export * from "./controls.ts";
export * from "./devices.ts";
export * from "./key-codes.ts";
export * from "./nodes.ts";
