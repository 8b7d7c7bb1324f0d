export * from "./box.ts";
export * from "./level.ts";
export * from "./plot.ts";
export * from "./rail-fields.ts";
export * from "./tile-fields.ts";
export * from "./tile-painting.ts";
export * from "./tiles.ts";
