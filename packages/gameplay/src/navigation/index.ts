export { createWallHit, type WallHit } from "./barriers.ts";
export { checkLevel } from "./check.ts";
export * from "./landing.ts";
export { createPlace } from "./mesh.ts";
export * from "./navigation.ts";
export { navigationFeature } from "./nodes.ts";
export * from "./public.ts";
export { createWay, type Way, type WayStatus } from "./searching/ways.ts";
export { Terrain } from "./terrain.ts";
