export * from "./level.ts";
export * from "./plot.ts";
