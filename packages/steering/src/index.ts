export type { Bodies, BodyColumns, Corner, SteeringHost, WallHit } from "./bodies.ts";
export * from "./body-table.ts";
export * from "./feature.ts";
export * from "./formations/index.ts";
export { pull, STEERING } from "./graph/answers.ts";
export { body as steeredBody } from "./graph/mix.ts";
export * from "./neighbours/grid.ts";
