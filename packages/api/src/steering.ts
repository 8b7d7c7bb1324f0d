// `rehearse/steering`. All that is exported here is promised for good.
export { defineBehaviour, defineShape } from "./defining/steering-definers.ts";
export { type Body, type SteeringOptions, steering } from "./directing/steering.ts";
