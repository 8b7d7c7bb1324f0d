import type { Feature } from "@rehearse/bt-core";
import type { PhotographyHost } from "./album.ts";
import { photographyFunctions } from "./functions.ts";
import { photographyNodes } from "./nodes.ts";

export * from "./album.ts";
export * from "./views.ts";

export const photographyFeature: Feature<PhotographyHost> = {
  nodes: photographyNodes,
  functions: photographyFunctions,
};
