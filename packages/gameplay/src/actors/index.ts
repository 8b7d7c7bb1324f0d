export * from "./actor.ts";
export * from "./look.ts";
