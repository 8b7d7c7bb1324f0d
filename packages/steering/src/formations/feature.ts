import { type Feature, type Fields, field } from "@rehearse/bt-core";
import { formationKind } from "./kind.ts";
import { headCountFunction } from "./laying-out.ts";
import { shapes } from "./shapes.ts";
import { transforms } from "./transforms.ts";

/** The kind `formation` and its nodes, with a game's own fields for roles. The game adds a call node that holds one. */
export function patternsFeature(roleFields?: Fields): Feature {
  return { kinds: [formationKind(roleFields)], nodes: [...shapes, ...transforms], functions: [headCountFunction] };
}

/** The parameters that make a call node run a pattern, whose slots `layOut` then gives. */
export const PATTERN_PARAMS = {
  formation: field.document("formation", { required: true, joins: true, help: "The pattern." }),
  args: field.arguments({ of: "formation", label: "Parameters", help: "Values for the pattern's parameters." }),
};
