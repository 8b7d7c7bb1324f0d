export * from "./effect.ts";
export * from "./effects.ts";
export * from "./nodes.ts";
