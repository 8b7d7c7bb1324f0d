import { createPoint, type Feature, setPoint } from "@rehearse/bt-core";
import { type SteeringHost, steeringFeature } from "@rehearse/steering";
import { defineProperty } from "../entities/index.ts";
import type { MovementHost } from "../movement/index.ts";

export * from "./bodies.ts";

const result = createPoint();

const home = defineProperty("home", "point", "Where it appeared.", ({ entities: { body } }, slot) =>
  setPoint(result, body.homeX[slot], body.homeY[slot], body.homeZ[slot]),
);

export const worldSteeringFeature: Feature<MovementHost & SteeringHost> = {
  ...steeringFeature({ target: "player()", ward: "self.home", home: "self.home" }),
  functions: [home],
};
