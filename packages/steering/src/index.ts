export type { Bodies, BodyColumns, SteeringHost, WallHit } from "./bodies.ts";
export * from "./body-table.ts";
export * from "./feature.ts";
export * from "./formations/index.ts";
export * from "./neighbours/grid.ts";
