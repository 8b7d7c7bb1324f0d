export * from "./actions.ts";
export * from "./controls.ts";
export * from "./devices.ts";
export * from "./help.ts";
export * from "./key-codes.ts";
export * from "./nodes.ts";
export * from "./pad.ts";
export * from "./possession.ts";
