export * from "./collision.ts";
export * from "./level.ts";
