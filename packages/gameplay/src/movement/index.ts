import type { Feature } from "@rehearse/bt-core";
import { defineProperty } from "../entities/index.ts";
import { airFunctions, jump } from "./air-nodes.ts";
import { moveInArc } from "./arc-nodes.ts";
import type { MovementHost } from "./motion.ts";
import { movementNodes } from "./nodes.ts";
import { keepFacing, teleport } from "./placing-nodes.ts";

export { groundTrack } from "./arcs.ts";
export { climbOf, endFall, GRAVITY, isInAir } from "./falling.ts";
export { approach, claiming, release, sketchPath, speed } from "./going.ts";
export * from "./motion.ts";
export * from "./pushing.ts";
export * from "./systems.ts";

export const movementFeature: Feature<MovementHost> = {
  nodes: [...movementNodes, keepFacing, moveInArc, jump, teleport],
  functions: [
    ...airFunctions,
    defineProperty(
      "speed",
      "number",
      "How fast it last moved, in metres a second. Being pushed does not count.",
      ({ motion }: MovementHost, slot) => motion.drive.speed[slot],
    ),
  ],
};
