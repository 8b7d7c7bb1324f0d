export * from "./columns.ts";
export * from "./entities.ts";
export * from "./geometry.ts";
export * from "./host.ts";
export * from "./properties.ts";
export * from "./sides.ts";
export * from "./zone.ts";
