export * from "./actor.ts";
export * from "./look.ts";
export * from "./stand-in.ts";
