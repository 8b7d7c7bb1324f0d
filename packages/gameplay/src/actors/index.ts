export * from "./actor.ts";
export * from "./item-fields.ts";
export * from "./look.ts";
export * from "./payload-fields.ts";
export * from "./prop-fields.ts";
export * from "./stand-in.ts";
