import type { Feature } from "@rehearse/bt-core";
import { patternsFeature } from "@rehearse/steering";
import { anchorNodes } from "./anchor-nodes.ts";
import { memberNodes } from "./member-nodes.ts";
import { squadProperties } from "./properties.ts";
import type { FormationsHost } from "./squads.ts";
import { ROLE_FIELDS } from "./weapons.ts";

export { checkFormation } from "./check.ts";
export { type FormationsHost, Squads, type SquadsSnapshot } from "./squads.ts";
export { runSquads } from "./system.ts";

const { kinds, nodes = [], functions = [] } = patternsFeature(ROLE_FIELDS);

export const formationsFeature: Feature<FormationsHost> = {
  kinds,
  nodes: [...anchorNodes, ...memberNodes, ...nodes],
  functions: [...squadProperties, ...functions],
};
