// `rehearse/core`. All that is exported here is promised for good.
export {
  type Document,
  type Entity,
  NONE,
  type Note,
  type Point,
  type ReloadReport,
  remember,
  Status,
  toTicks,
  type Value,
} from "@rehearse/bt-core";
export {
  type Definition,
  defineAction,
  defineComposite,
  defineCondition,
  defineDecorator,
  defineFunction,
  field,
} from "./defining/definers.ts";
export { createDirector, objectOf, parseDocument } from "./directing/create.ts";
export type { Director, DirectorOptions, Role, Snapshot } from "./directing/director.ts";
