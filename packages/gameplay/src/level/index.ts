export * from "./box.ts";
export * from "./level.ts";
export * from "./plot.ts";
export * from "./rail-fields.ts";
