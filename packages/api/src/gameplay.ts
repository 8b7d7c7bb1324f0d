// `rehearse/gameplay`. All that is exported here is promised for good.
export { createWorld, worldOf } from "./playing/create.ts";
export type { Input, Thing, World, WorldAccess, WorldOptions } from "./playing/world.ts";
