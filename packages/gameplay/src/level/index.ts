export * from "./collision.ts";
export * from "./level.ts";
export * from "./plot.ts";
