export type { Bodies, Body, Neighbours, SteeringHost, WallHit, Whom } from "./bodies.ts";
export * from "./feature.ts";
export * from "./formations/index.ts";
