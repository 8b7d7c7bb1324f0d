import type { Feature } from "@rehearse/bt-core";
import type { MovementHost } from "../movement/index.ts";

export class WorldBodies {
  constructor(readonly host: MovementHost) {}
}

export const worldSteeringFeature: Feature<MovementHost> = {};
