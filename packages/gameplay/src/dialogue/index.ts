export * from "./dialogue.ts";
export * from "./nodes.ts";
