import { graphFrom } from "../graphs.fixture.ts";
import { treeOf } from "../trees.fixture.ts";

export const PARAMETERS = { target: { type: "entity" }, item: { type: "text" }, point: { type: "point" } };

/** A sequence whose start, "s", has the steps of an outline such as "a b:branch(c d)". */
export function sequenceOf(steps, patches = {}, more = {}) {
  return treeOf(`s:commandSequence(${steps})`, patches, { kind: "commands", ...more });
}

export function flowFrom(...outline) {
  return graphFrom(sequenceOf(...outline));
}

export function gap(owner, arm, index) {
  return { owner, arm, index };
}
