// `rehearse/steering`. All that is exported here is promised for good.
export { defineBehaviour, defineShape } from "./defining/steering-definers.ts";
export type { Body, SteeringOptions } from "./directing/bodies.ts";
export { type SimpleBodies, simpleBodies, steering } from "./directing/steering.ts";
