export { Access } from "./access.ts";
export { checkWorldDocuments } from "./check.ts";
export type * from "./inputs.ts";
export { type Moment, momentsOf, toRecorded } from "./recorded.ts";
export * from "./registry.ts";
export { Stage, type WorldSnapshot } from "./stage.ts";
export type { Ending, EntityView, HudValue, ListedEntity } from "./views.ts";
export * from "./world.ts";
