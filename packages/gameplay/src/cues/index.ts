export * from "./check.ts";
export * from "./cue.ts";
export * from "./nodes.ts";
export * from "./playing.ts";
